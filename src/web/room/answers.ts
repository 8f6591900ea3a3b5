import { type Reply, toAnswer, type Viewer } from '../../referee/lines/reply.js';
import { answerAgain, openingAgain } from '../../referee/lines/submit.js';
import type { Outcome } from '../protocol.js';
import type { Seated } from './host.js';
import { newsOf } from './origin.js';

/** Answers are remembered for this many changes. Those that made a row can also be worked out from the history. */
const REMEMBERED = 2000;

export type RoomAnswer = Outcome & { readonly revision: number };

interface Remembered {
  answer(viewer: Viewer): RoomAnswer | undefined;
  /** That of the game in which it was given. */
  readonly history?: Seated['history'];
}

function answerAt(table: Seated, reply: Reply): (viewer: Viewer) => RoomAnswer {
  const { game, notation, base, history } = table;
  const then = { game, notation, history: { state: history.state } };
  const revision = base + history.rowCount;
  return (viewer) => ({ ...toAnswer(then, reply, viewer), revision });
}

/** What each id was answered. An answer is made anew for whoever asks again, so an id gives no way into a hand. */
export class Answers {
  private readonly byId = new Map<string, Remembered>();

  /** A reply that changed nothing may tell of a hand, so it is given again only to the same viewer. */
  keep(id: string, table: Seated, reply: Reply, viewer: Viewer, isPublic: boolean): RoomAnswer {
    const answer = answerAt(table, reply);
    const { game, history } = table;
    const isOwn = (asker: Viewer): boolean => asker.own === viewer.own && String(asker.held) === String(viewer.held);
    const isOpen = isPublic || !game.secrets?.areKept(history.state);
    this.remember(id, (asker) => (isOpen || isOwn(asker) ? answer(asker) : undefined), history);
    return answer(viewer);
  }

  /** For an answer that tells nothing of the game. */
  keepPlain(id: string, outcome: Outcome, revision: number): RoomAnswer {
    const answer = { ...outcome, revision };
    this.remember(id, () => answer);
    return answer;
  }

  recall(id: string, table: Seated | undefined, viewer: Viewer): RoomAnswer | undefined {
    const known = this.byId.get(id);
    // A seat in this game is none in the game before it.
    if (known) return known.answer(known.history === table?.history ? viewer : { held: [] });
    if (table === undefined) return undefined;
    if (table.origin?.request === id) {
      const { reply, then } = openingAgain(table);
      const lines = [newsOf(table, false), ...reply.lines];
      return answerAt({ ...table, ...then }, { kind: 'moved', lines })(viewer);
    }
    const index = table.history.receipts.get(id);
    if (index === undefined) return undefined;
    const { reply, then } = answerAgain(table, index);
    return answerAt({ ...table, ...then }, reply)(viewer);
  }

  private remember(id: string, answer: Remembered['answer'], history?: Seated['history']): void {
    this.byId.set(id, { answer, history });
    const [oldest] = this.byId.keys();
    if (this.byId.size > REMEMBERED && oldest !== undefined) this.byId.delete(oldest);
  }
}
