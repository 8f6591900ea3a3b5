import type { PlayerId } from '../../core/players/seating.js';
import type { Viewer } from '../../referee/lines/reply.js';
import type { Playthrough } from '../../referee/saves/file.js';

/** A seat that a device holds, and the secret by which that device is known. */
export interface HeldSeat {
  readonly player: PlayerId;
  readonly token: string;
}

/** The seat tokens that a device shows, the likeliest first. Any that holds no seat is passed over. */
export type Tokens = readonly string[];

/** While a bot plays a held seat, its holder sees no more than anybody else. */
export function viewerOf({ game, history }: Playthrough, seats: readonly HeldSeat[], tokens: Tokens): Viewer {
  const people = game.seating(history.state).filter(({ bot }) => bot === null);
  const held = seats.filter(({ player }) => people.some(({ id }) => id === player));
  const [own] = tokens.flatMap((token) => held.filter((seat) => seat.token === token));
  return { own: own?.player, held: held.map(({ player }) => player) };
}

/** In the next game, each device has the seat of the person with the same name. */
export function carriedOver(seats: readonly HeldSeat[], from: Playthrough, to: Playthrough): HeldSeat[] {
  const before = from.game.seating(from.history.state);
  return seats.flatMap(({ player, token }) => {
    const was = before.find(({ id }) => id === player);
    const now = to.game.seating(to.history.state).find(({ name }) => name === was?.name);
    return now ? [{ player: now.id, token }] : [];
  });
}
