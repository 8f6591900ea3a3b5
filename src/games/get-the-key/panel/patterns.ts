import type { DicePattern } from '../../../referee/panel.js';

const MOVE = 'Move die';

/** The four plain dice as a player sees them. Without a match the movement die doesn't matter. */
export const ROLL_PATTERNS: readonly DicePattern[] = [
  { label: 'No match', rows: [], dice: [null, null, null, null, null] },
  { label: 'A pair', rows: ['Pair of', MOVE], dice: [0, 0, null, null, 1] },
  { label: 'Two pairs', rows: ['Pair of', 'and pair of', MOVE], dice: [0, 0, 1, 1, 2] },
  { label: 'Three alike', rows: ['Three of', MOVE], dice: [0, 0, 0, null, 1] },
  { label: 'Four alike', rows: ['Four of', MOVE], dice: [0, 0, 0, 0, 1] },
];
