import type { Work } from '../../core/bots.js';
import type { Dice } from '../../core/dice.js';
import type { GameTypes, RefusalCode } from '../../core/game.js';
import type { PlayerId } from '../../core/players/seating.js';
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

/** What some lines add to their answer. */
export interface Extras {
  readonly options?: readonly Option[];
  /** The dice that the referee rolled for this line, in order. */
  readonly dice?: Dice;
  readonly hand?: readonly string[];
  /** The line that the best bot would give. */
  readonly hint?: string;
}

export type Reply =
  | ({
      /** `moved` changed the game; `told` is prose and `shown` a layout, and neither did. */
      readonly kind: 'moved' | 'told' | 'shown' | 'quit';
      readonly lines: readonly string[];
    } & Extras)
  | {
      readonly kind: 'refused';
      readonly code: RefusalCode;
      readonly lines: readonly string[];
      /** For a refused fix: the one line that would go through. */
      readonly offer?: readonly string[];
    };

export interface Viewer {
  /** The seat that this device holds. */
  readonly own?: PlayerId;
  /** All the seats that any device holds. */
  readonly held: readonly PlayerId[];
}

export interface Context {
  /** Columns that `board` may fill. */
  readonly width?: number;
  /** A web command's id, kept with its row. */
  readonly id?: string;
  /** On the page nobody types, so no reply says what to type. */
  readonly voice?: 'typed' | 'page';
  /** Who is asking, where devices have taken seats. Without it, every person's seat is the asker's to use. */
  readonly viewer?: Viewer;
  /** The line is only being tried, so a change to the past is told as what will happen. */
  readonly isPreview?: boolean;
}

/** What a line would do: its reply, and the row to keep if it changes anything. */
export interface Plan {
  readonly reply: Reply;
  readonly entry?: Entry;
  /** In place of the reply, for a line that takes thought to answer. */
  think?(): Work<Reply>;
}

export function refused(code: RefusalCode, ...lines: readonly string[]): Plan {
  return { reply: { kind: 'refused', code, lines } };
}

/** Advice on what to type, for those who do. */
export function ifTyped({ voice }: Context, ...advice: readonly (string | undefined)[]): string[] {
  return voice === 'page' ? [] : advice.filter((line) => line !== undefined);
}

/** A reply as scripts get it. */
export interface Answer<T extends GameTypes = GameTypes> extends Extras {
  readonly ok: boolean;
  readonly code?: RefusalCode;
  readonly say: string;
  readonly state: T['view'];
  readonly offer?: readonly string[];
}

/** The reply with what is due next, and the game as it stands after it. */
export function toAnswer<T extends GameTypes>(
  {
    game,
    notation,
    history: { state: after },
  }: Pick<Table<T>, 'game' | 'notation'> & { readonly history: { readonly state: T['state'] } },
  reply: Reply,
  viewer?: Viewer,
): Answer<T> {
  const state = game.view(after, viewer?.own);
  const lines = reply.kind === 'moved' ? [...reply.lines, notation.due(after)] : reply.lines;
  const say = lines.join(reply.kind === 'shown' ? '\n' : ' ');
  if (reply.kind === 'refused')
    return { ok: false, code: reply.code, say, state, ...(reply.offer && { offer: reply.offer }) };
  const { kind: _kind, lines: _lines, ...extras } = reply;
  return { ok: true, say, state, ...extras };
}
