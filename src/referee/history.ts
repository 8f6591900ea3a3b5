import type { Game, GameTypes, Step } from '../core/game.js';
import { err, ok, type Result } from '../core/result.js';

/** One accepted line, as the journal keeps it. `time` is ISO 8601; `id` is a web command's own. */
export type Row<Action = GameTypes['action']> = { readonly time: string; readonly id?: string } & Entry<Action>;

export type Entry<Action = GameTypes['action']> =
  | { readonly type: 'line'; readonly line: string; readonly actions: readonly Action[] }
  | { readonly type: 'undo' | 'redo' }
  | { readonly type: 'note'; readonly text: string };

/** A line that changed the game. */
export interface Move<T extends GameTypes = GameTypes> {
  readonly line: string;
  readonly time: string;
  readonly actions: readonly T['action'][];
  readonly before: T['state'];
  readonly after: T['state'];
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
  /** The line that it made, took back or put back. */
  readonly move: Move<T> | undefined;
  readonly after: T['state'];
  readonly rowCount: number;
}

export interface Refused<T extends GameTypes> {
  readonly refusal: T['refusal'];
  /** The state that refused it, which is part-way through a line of several actions. */
  readonly state: T['state'];
}

/** Applies a line's actions, all or none. */
export function applyAll<T extends GameTypes>(
  game: Game<T>,
  before: T['state'],
  actions: readonly T['action'][],
): Result<Step<T>[], Refused<T>> {
  const steps: Step<T>[] = [];
  let state = before;
  for (const action of actions) {
    const step = game.apply(state, action);
    if (!step.ok) return err({ refusal: step.error, state });
    steps.push(step.value);
    state = step.value.state;
  }
  return ok(steps);
}

/** A game so far. States share their unchanged parts, so keeping every one costs little. */
export class History<T extends GameTypes = GameTypes> {
  /** The moves in effect, oldest first. */
  readonly moves: Move<T>[] = [];
  /** Moves taken back and not yet replaced; the last is the next to redo. */
  readonly undone: Move<T>[] = [];
  readonly notes: Note[] = [];
  /** By the id of the command. */
  readonly receipts = new Map<string, Receipt<T>>();
  /** Every row so far, undos and notes included. */
  rowCount = 0;
  undoCount = 0;

  constructor(
    readonly game: Game<T>,
    readonly first: T['state'],
  ) {}

  get state(): T['state'] {
    return this.moves.at(-1)?.after ?? this.first;
  }

  /** Takes a row, live or replayed. False, with nothing changed, if the row can't follow those before it. */
  record(row: Row<T['action']>): boolean {
    if (!this.take(row)) return false;
    this.rowCount++;
    if (row.id !== undefined) {
      const move = (row.type === 'undo' ? this.undone : this.moves).at(-1);
      this.receipts.set(row.id, { row, move, after: this.state, rowCount: this.rowCount });
    }
    return true;
  }

  private take(row: Row<T['action']>): boolean {
    switch (row.type) {
      case 'line': {
        const before = this.state;
        const steps = applyAll(this.game, before, row.actions);
        const after = steps.ok ? steps.value.at(-1)?.state : undefined;
        if (after === undefined) return false;
        this.moves.push({ line: row.line, time: row.time, actions: row.actions, before, after });
        this.undone.length = 0;
        return true;
      }
      case 'undo':
        if (this.moves.length > 0) this.undoCount++;
        return shift(this.moves, this.undone);
      case 'redo':
        return shift(this.undone, this.moves);
      case 'note':
        this.notes.push({ text: row.text, time: row.time, position: this.moves.length });
        return true;
    }
  }
}

function shift<Item>(from: Item[], to: Item[]): boolean {
  const item = from.pop();
  if (item !== undefined) to.push(item);
  return item !== undefined;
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
