import { parseRoll } from '../../../core/dice.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { quoted } from '../../../core/words/text.js';
import { type Parsed, parseWhole } from '../../../referee/grammar.js';
import { type Action, ORDER_TOTALS } from '../actions.js';
import type { Card } from '../cards.js';
import { DICE_IN_ROLL } from '../dice.js';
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

export function parseRollAction(typed: string): Actions {
  return map(parseRoll(typed, [DICE_IN_ROLL], ROLL_NEEDS), (dice) => [{ type: 'roll', dice }]);
}

export function parseOrder(typed: string): Actions {
  const words = typed.match(/[^\s,;/()[\]]+/g);
  if (words === null) return err('Give a five-dice total for each player: order 17 21 9');
  const totals = collect(words, (word) => parseWhole(word, 'A total of five dice', ORDER_TOTALS.min, ORDER_TOTALS.max));
  return map(totals, (value) => [{ type: 'order', totals: value }]);
}
