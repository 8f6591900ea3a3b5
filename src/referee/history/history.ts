import type { Feedback } from '../../core/feedback.js';
import type { Game, GameTypes } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { err, ok, type Result } from '../../core/result.js';
import { applyAll, type Clash, type Move, replay } from './replay.js';
import type { Line, Row } from './rows.js';

/** One step of undo and redo: from the index `from` on, the moves `old` gave way to `fresh`. A new line has no `old`. */
export interface Change<T extends GameTypes = GameTypes> {
  /** As typed. */
  readonly line: string;
  readonly from: number;
  readonly old: readonly Move<T>[];
  readonly fresh: readonly Move<T>[];
}

export interface Note {
  readonly text: string;
  readonly time: string;
  /** How many moves came before it. */
  readonly position: number;
}

/** What a row did, kept for rows with an id so that a command sent again gets the same answer. */
export interface Receipt<T extends GameTypes = GameTypes> {
  readonly row: Row<T['action']>;
  /** What it made, took back or put back, in that order. */
  readonly changes: readonly Change<T>[];
  readonly after: T['state'];
  readonly rowCount: number;
}

const NO_MOVES = [] as const;

/** A game so far. States share their unchanged parts, so keeping every one costs little. */
export class History<T extends GameTypes = GameTypes> {
  /** The moves in effect, oldest first. */
  readonly moves: Move<T>[] = [];
  /** The lines and fixes in effect; the last is the next to undo. */
  readonly done: Change<T>[] = [];
  /** Those taken back and not yet replaced; the last is the next to redo. */
  readonly undone: Change<T>[] = [];
  readonly notes: Note[] = [];
  /** One for each person who answered. */
  readonly feedback: Feedback[] = [];
  /** By the id of the command. */
  readonly receipts = new Map<string, Receipt<T>>();
  /** Every row so far, undos and notes included. */
  rowCount = 0;
  /** Lines and fixes taken back so far. */
  undoCount = 0;

  constructor(
    readonly game: Game<T>,
    readonly first: T['state'],
  ) {}

  get state(): T['state'] {
    return this.moves.at(-1)?.after ?? this.first;
  }

  /** What replacing the move at an index would do. Nothing changes. */
  tryFix(index: number, { line, actions }: Line<T['action']>): Result<Change<T>, Clash<T>> {
    const old = this.moves.slice(index);
    const was = at(old, 0);
    const { before, time } = was;
    const steps = applyAll(this.game, before, actions);
    if (!steps.ok) return err({ index, before, ...steps.error });
    const fresh: Move<T>[] = [{ line, time, actions, before, after: steps.value.at(-1)?.state ?? before, was }];
    for (let later = 1; later < old.length; later++) {
      const replayed = replay(this.game, at(old, later), index + later, at(fresh, later - 1).after);
      if (!replayed.ok) return replayed;
      fresh.push(replayed.value);
    }
    return ok({ line: `fix ${index + 1} ${line}`, from: index, old, fresh });
  }

  /** What a row would make, take back or put back. Undefined if it can't follow those before it. */
  changesOf(row: Row<T['action']>): readonly Change<T>[] | undefined {
    switch (row.type) {
      case 'line': {
        const { line, time, actions } = row;
        const before = this.state;
        const steps = applyAll(this.game, before, actions);
        const after = steps.ok ? steps.value.at(-1)?.state : undefined;
        if (after === undefined) return undefined;
        return [{ line, from: this.moves.length, old: NO_MOVES, fresh: [{ line, time, actions, before, after }] }];
      }
      case 'fix': {
        const change = row.number <= this.moves.length ? this.tryFix(row.number - 1, row) : undefined;
        return change?.ok ? [change.value] : undefined;
      }
      case 'undo':
      case 'redo': {
        const { count = 1 } = row;
        const stack = row.type === 'undo' ? this.done : this.undone;
        return count <= stack.length ? stack.slice(-count).reverse() : undefined;
      }
      case 'note':
      case 'feedback':
        return [];
    }
  }

  /** Takes a row, live or replayed. False, with nothing changed, if the row can't follow those before it. */
  record(row: Row<T['action']>, changes = this.changesOf(row)): boolean {
    if (changes === undefined) return false;
    if (row.type === 'note') this.notes.push({ text: row.text, time: row.time, position: this.moves.length });
    if (row.type === 'feedback') this.feedback.push(row.answers);
    for (const change of changes) {
      if (row.type === 'undo') this.takeBack(change);
      else this.make(change, row.type === 'redo');
    }
    this.rowCount++;
    if (row.id !== undefined) this.receipts.set(row.id, { row, changes, after: this.state, rowCount: this.rowCount });
    return true;
  }

  private make(change: Change<T>, isRedo: boolean): void {
    this.lay(change.from, change.fresh);
    this.done.push(change);
    this.undone.length = isRedo ? this.undone.length - 1 : 0;
  }

  private takeBack(change: Change<T>): void {
    this.lay(change.from, change.old);
    this.done.pop();
    this.undone.push(change);
    this.undoCount++;
  }

  private lay(from: number, moves: readonly Move<T>[]): void {
    this.moves.length = from;
    for (const move of moves) this.moves.push(move);
  }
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
