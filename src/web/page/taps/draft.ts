import type { Face, SeenDice } from '../../../core/dice.js';
import { range } from '../../../core/lists.js';
import type { DicePad, DicePattern } from '../../../referee/panel.js';

/** A roll as far as it has been entered. */
export interface Draft {
  /** Which of the pad's patterns the rows are for. Without one, each die has a row. */
  readonly pattern?: number;
  /** One for each row that is set, from the first. */
  readonly faces: readonly Face[];
}

export function emptyDraft({ patterns }: DicePad, isEveryDie: boolean): Draft {
  return { pattern: isEveryDie ? undefined : patterns?.findIndex(({ rows }) => rows.length > 0), faces: [] };
}

export function patternOf({ patterns, count, apart }: DicePad, { pattern }: Draft): DicePattern {
  const dice = range(0, count - 1);
  const rows = dice.map((die) => (die === count - 1 && apart ? apart : `Die ${die + 1}`));
  return patterns?.[pattern ?? -1] ?? { label: 'Every die', rows, dice };
}

/** Rows wake in order. Two rows of a pattern never hold one face, since those dice would make another pattern. */
export function isAwake(pad: DicePad, draft: Draft, row: number, face: Face): boolean {
  const isMatched = draft.pattern !== undefined && row < patternOf(pad, draft).rows.length - 1;
  return row <= draft.faces.length && !(isMatched && draft.faces.some((set, other) => other !== row && set === face));
}

export function withFace(draft: Draft, row: number, face: Face): Draft {
  return { ...draft, faces: [...draft.faces.slice(0, row), face, ...draft.faces.slice(row + 1)] };
}

/** The whole roll, once every row is set. */
export function rollOf(pad: DicePad, draft: Draft): SeenDice | undefined {
  const { rows, dice } = patternOf(pad, draft);
  return draft.faces.length < rows.length ? undefined : dice.map((row) => draft.faces[row ?? -1] ?? null);
}
