import type { Connection } from '../protocol.js';
import type { Room } from './room.js';

/** For a page that has the room beside it, with no network between them. It is the only device, so it takes no seat. */
export function directConnection(room: Room): Connection {
  return {
    follow(receive, report) {
      room.listen(() => receive(room.snapshot()));
      receive(room.snapshot());
      report('live');
    },
    ask: async (name, ...about) => Reflect.apply(room.questions[name], undefined, about),
    send: async (change) => ({ ...(await room.inTurn(room.changing(change))), snapshot: room.snapshot() }),
    board: () => room.board(),
  };
}
