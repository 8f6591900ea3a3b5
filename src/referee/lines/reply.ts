import type { GameTypes, RefusalCode } from '../../core/game.js';
import type { Entry } from '../history/rows.js';
import type { Table } from '../table.js';

/** One entry of `options`. */
export interface Option {
  /** Names. Empty for somebody who is not yet playing. */
  readonly by: readonly string[];
  /** Each is accepted as it stands. */
  readonly lines: readonly string[];
  /** Whether the lines only stand for others like them: any dice, totals, signs or new name. */
  readonly example: boolean;
}

export type Reply =
  | {
      /** `moved` changed the game; `told` is prose and `shown` a layout, and neither did. */
      readonly kind: 'moved' | 'told' | 'shown' | 'quit';
      readonly lines: readonly string[];
      readonly options?: readonly Option[];
    }
  | {
      readonly kind: 'refused';
      readonly code: RefusalCode;
      readonly lines: readonly string[];
      /** For a refused fix: the one line that would go through. */
      readonly offer?: readonly string[];
    };

export interface Context {
  /** Columns that `board` may fill. */
  readonly width?: number;
  /** A web command's id, kept with its row. */
  readonly id?: string;
  /** On the page nobody types, so no reply says what to type. */
  readonly voice?: 'typed' | 'page';
  /** The line is only being tried, so a change to the past is told as what will happen. */
  readonly isPreview?: boolean;
}

/** What a line would do: its reply, and the row to keep if it changes anything. */
export interface Plan {
  readonly reply: Reply;
  readonly entry?: Entry;
}

export function refused(code: RefusalCode, ...lines: readonly string[]): Plan {
  return { reply: { kind: 'refused', code, lines } };
}

/** Advice on what to type, for those who do. */
export function ifTyped({ voice }: Context, ...advice: readonly (string | undefined)[]): string[] {
  return voice === 'page' ? [] : advice.filter((line) => line !== undefined);
}

/** A reply as scripts get it. */
export interface Answer<T extends GameTypes = GameTypes> {
  readonly ok: boolean;
  readonly code?: RefusalCode;
  readonly say: string;
  readonly state: T['view'];
  readonly options?: readonly Option[];
  readonly offer?: readonly string[];
}

/** The reply with what is due next, and the game as it stands after it. */
export function toAnswer<T extends GameTypes>(
  { game, notation, history }: Table<T>,
  reply: Reply,
  after = history.state,
): Answer<T> {
  const state = game.view(after);
  const lines = reply.kind === 'moved' ? [...reply.lines, notation.due(after)] : reply.lines;
  const say = lines.join(reply.kind === 'shown' ? '\n' : ' ');
  return reply.kind === 'refused'
    ? { ok: false, code: reply.code, say, state, ...(reply.offer && { offer: reply.offer }) }
    : { ok: true, say, state, ...(reply.options && { options: reply.options }) };
}
