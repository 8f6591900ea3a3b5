import { parseRoll, type SeenDice } from '../../../core/dice.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { fold, quoted } from '../../../core/words/text.js';
import { type Parsed, parseWhole } from '../../../referee/grammar.js';
import { type Action, ORDER_TOTALS } from '../actions.js';
import type { Card } from '../cards.js';
import { DICE_IN_ROLL, lacksMovement } from '../dice.js';
import type { Cell } from '../map/grid.js';
import type { State } from '../state.js';
import { parseCards } from './card-names.js';

export type Actions = Parsed<readonly Action[]>;

export const CELL = /^[([]? ?(\d{1,6}) ?[ ,;.] ?(\d{1,6}) ?[)\]]?$/;
export const ROLL_NEEDS = `A roll is ${DICE_IN_ROLL} dice with the movement die last`;

export function parseCell(typed: string): Parsed<Cell> {
  const [, column, row] = CELL.exec(typed.replace(/^(to|at|on) /, '')) ?? [];
  if (column === undefined)
    return err(`A cell is written column,row, such as 11,6${typed && `, not ${quoted(typed)}`}.`);
  return ok([Number(column), Number(row)]);
}

export function someCards(typed: string, { rules }: State): Parsed<Card[]> {
  return typed === '' ? err('Name a card, such as A7.') : parseCards(typed, rules.deck);
}

/** Five dice, of which any may be `x`. */
export function parseSeenRoll(typed: string): Parsed<SeenDice> {
  const text = fold(typed).replaceAll('×', 'x');
  const faces = parseRoll(text.replaceAll('x', '1'), [DICE_IN_ROLL], ROLL_NEEDS);
  if (!faces.ok) return faces;
  const marks = text.match(/[\dx⚀-⚅]/g) ?? [];
  const dice = faces.value.map((face, die) => (marks[die] === 'x' ? null : face));
  return lacksMovement(dice) ? err('With a match the movement die counts, so give its face, as in 44xx3.') : ok(dice);
}

export function parseRollAction(typed: string): Actions {
  return map(parseSeenRoll(typed), (dice) => [{ type: 'roll', dice }]);
}

export function parseOrder(typed: string): Actions {
  const words = typed.match(/[^\s,;/()[\]]+/g);
  if (words === null) return err('Give a five-dice total for each player: order 17 21 9');
  const totals = collect(words, (word) => parseWhole(word, 'A total of five dice', ORDER_TOTALS.min, ORDER_TOTALS.max));
  return map(totals, (value) => [{ type: 'order', totals: value }]);
}
