import type { Feedback } from '../../core/feedback.js';
import type { Game, GameTypes } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { type Move, playLine, type Version } from './replay.js';
import type { Row } from './rows.js';

/** One line of the log, before and after a change. A new line has no `was`. */
interface Edit<T extends GameTypes> {
  readonly index: number;
  readonly was?: Version<T>;
  readonly now: Version<T>;
}

/** One step of undo and redo: a new line, or a fix with the later lines that it cut short, and all that followed unasked. */
export interface Change<T extends GameTypes = GameTypes> {
  /** As typed. */
  readonly line: string;
  readonly isFix: boolean;
  /** In the order of the log. */
  readonly edits: readonly Edit<T>[];
}

export interface Note {
  readonly text: string;
  readonly time: string;
  /** How many moves came before it. */
  readonly position: number;
}

/**
 * A game so far. Rows only edit the list of lines, and the lines are played when a state is wanted. So a save is
 * played once, however many fixes it holds.
 */
export class History<T extends GameTypes = GameTypes> {
  /** Every row so far, undos and notes included. */
  readonly rows: Row<T['action']>[] = [];
  /** The lines and fixes in effect; the last is the next to undo. */
  readonly done: Change<T>[] = [];
  /** Those taken back and not yet replaced; the last is the next to redo. */
  readonly undone: Change<T>[] = [];
  readonly notes: Note[] = [];
  /** One for each person who answered. */
  readonly feedback: Feedback[] = [];
  /** By a web command's id: the index of its row, so that a command sent again gets the same answer. */
  readonly receipts = new Map<string, number>();
  /** Lines and fixes taken back so far. */
  undoCount = 0;
  /** The seed that a row keeps, if one does. */
  seed: number | undefined;
  private lines: Version<T>[] = [];
  /** The first so many of `lines`, with their states. These share their unchanged parts, so they cost little. */
  private played: Move<T>[] = [];

  constructor(
    readonly game: Game<T>,
    readonly first: T['state'],
  ) {}

  get rowCount(): number {
    return this.rows.length;
  }

  /** The moves in effect, oldest first. */
  get moves(): readonly Move<T>[] {
    const { lines, played } = this;
    while (played.length < lines.length) {
      const move = playLine(this.game, at(lines, played.length), played.at(-1)?.after ?? this.first);
      if (!move.ok) break;
      played.push(move.value);
    }
    return played;
  }

  get state(): T['state'] {
    return this.moves.at(-1)?.after ?? this.first;
  }

  /** False if the engine refuses a line in effect, which only an edited save can bring about. */
  get isPlayable(): boolean {
    return this.moves.length === this.lines.length;
  }

  /** The game as it was after the first so many rows. */
  upTo(rowCount: number): History<T> {
    const earlier = new History(this.game, this.first);
    for (const row of this.rows.slice(0, rowCount)) earlier.record(row);
    return earlier;
  }

  /** The game as it would be with some changes taken back or put back. Nothing changes here. */
  trial(type: 'undo' | 'redo', changes: readonly Change<T>[]): Pick<History<T>, 'moves' | 'state' | 'isPlayable'> {
    const other = new History(this.game, this.first);
    other.lines = this.lines.slice();
    other.played = this.played.slice();
    for (const change of changes) other.layAll(change, type === 'undo');
    return other;
  }

  /** What an undo or a redo would take back or put back, in that order. Undefined if there are not so many. */
  nextTo(type: 'undo' | 'redo', count = 1): readonly Change<T>[] | undefined {
    const stack = type === 'undo' ? this.done : this.undone;
    return count <= stack.length ? stack.slice(-count).reverse() : undefined;
  }

  /** Takes a row, live or from a save. False, with nothing changed, if it names a line or a change that isn't there. */
  record(row: Row<T['action']>): boolean {
    const changes = this.changesOf(row);
    if (changes === undefined) return false;
    if (row.type === 'note') this.notes.push({ text: row.text, time: row.time, position: this.lines.length });
    if (row.type === 'feedback') this.feedback.push(row.answers);
    this.seed ??= row.seed;
    for (const change of changes) {
      if (row.type === 'undo') this.takeBack(change);
      else if (row.type === 'line' && row.follows) this.extend(change);
      else this.make(change, row.type === 'redo');
    }
    if (row.id !== undefined) this.receipts.set(row.id, this.rows.length);
    this.rows.push(row);
    return true;
  }

  private changesOf(row: Row<T['action']>): readonly Change<T>[] | undefined {
    switch (row.type) {
      case 'line': {
        const { line, time, actions, by } = row;
        const edits = [{ index: this.lines.length, now: { line, time, actions, by } }];
        return actions.length > 0 ? [{ line, isFix: false, edits }] : undefined;
      }
      case 'fix': {
        const edits: Edit<T>[] = [];
        for (const { number, line, actions } of [row, ...(row.later ?? [])]) {
          const was = this.lines[number - 1];
          if (was === undefined || number - 1 <= (edits.at(-1)?.index ?? -1)) return undefined;
          const cause = number === row.number ? undefined : row.number;
          edits.push({
            index: number - 1,
            was,
            now: { line, time: was.time, actions, by: cause && was.by ? was.by : undefined, was, cause },
          });
        }
        return [{ line: `fix ${row.number} ${row.line}${row.later ? ' anyway' : ''}`, isFix: true, edits }];
      }
      case 'undo':
      case 'redo':
        return this.nextTo(row.type, row.count);
      case 'note':
      case 'feedback':
        return [];
    }
  }

  private make(change: Change<T>, isRedo: boolean): void {
    this.layAll(change, false);
    this.done.push(change);
    this.undone.length = isRedo ? this.undone.length - 1 : 0;
  }

  /** What follows from the opening, such as the first deal, belongs to no change, and is never undone. */
  private extend(change: Change<T>): void {
    this.layAll(change, false);
    this.undone.length = 0;
    const last = this.done.pop();
    if (last) this.done.push({ ...last, edits: last.edits.concat(change.edits) });
  }

  private takeBack(change: Change<T>): void {
    this.layAll(change, true);
    this.done.pop();
    this.undone.push(change);
    this.undoCount++;
  }

  private layAll({ edits }: Change<T>, isUndo: boolean): void {
    for (const { index, was, now } of isUndo ? edits.toReversed() : edits) {
      const version = isUndo ? was : now;
      if (version) this.lines[index] = version;
      else this.lines.length = index;
      this.played.length = Math.min(this.played.length, index);
    }
  }
}

/** How many steps of undo take each line back, by its number. None takes back a line of the opening. */
export function undosTo({ done }: Pick<History, 'done'>): Map<number, number> {
  return new Map(
    done.flatMap(({ edits }, place) =>
      edits.flatMap(({ index, was }) => (was ? [] : [[index + 1, done.length - place] as const])),
    ),
  );
}

/** The moves in effect and the notes, in the order they were made. A note outlives the move it followed. */
export function* timeline<T extends GameTypes>({ moves, notes }: History<T>): Generator<Move<T> | Note> {
  let next = 0;
  for (const [index, move] of moves.entries()) {
    for (let note = notes[next]; note && (note.position <= index || note.time < move.time); note = notes[++next])
      yield note;
    yield move;
  }
  yield* notes.slice(next);
}
