import { looksLikeDice, parseDice, parseRoll } from '../../../core/dice.js';
import { parseSeat } from '../../../core/players.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { quoted } from '../../../core/text.js';
import { alone, type Parsed, parseAfterPlayer, parseSet, parseWhole, splitCommand } from '../../../referee/grammar.js';
import { type Action, HIGHEST_TYPED, ORDER_TOTALS } from '../actions.js';
import { type Card, cardType } from '../cards.js';
import { DICE_IN_ROLL } from '../dice.js';
import type { Cell } from '../map.js';
import { namesOf, playerAt, type State } from '../state.js';
import { leadingCard, parseCards } from './card-names.js';

type Actions = Parsed<readonly Action[]>;

const CELL = /^[([]? ?(\d{1,6}) ?[ ,;.] ?(\d{1,6}) ?[)\]]?$/;
export const ROLL_NEEDS = `A roll is ${DICE_IN_ROLL} dice with the movement die last`;

function parseCell(typed: string): Parsed<Cell> {
  const [, column, row] = CELL.exec(typed.replace(/^(to|at|on) /, '')) ?? [];
  if (column === undefined)
    return err(`A cell is written column,row, such as 11,6${typed && `, not ${quoted(typed)}`}.`);
  return ok([Number(column), Number(row)]);
}

function someCards(typed: string): Parsed<Card[]> {
  return typed === '' ? err('Name a card, such as A7.') : parseCards(typed);
}

function parseRollAction(typed: string): Actions {
  return map(parseRoll(typed, [DICE_IN_ROLL], ROLL_NEEDS), (dice) => [{ type: 'roll', dice }]);
}

function parseOrder(typed: string): Actions {
  const words = typed.match(/[^\s,;/()[\]]+/g);
  if (words === null) return err('Give a five-dice total for each player: order 17 21 9');
  const totals = collect(words, (word) => parseWhole(word, 'A total of five dice', ORDER_TOTALS.min, ORDER_TOTALS.max));
  return map(totals, (value) => [{ type: 'order', totals: value }]);
}

function parseCorrection(typed: string, state: State): Parsed<Action> {
  const names = namesOf(state);
  const cardsOrNone = (value: string): Parsed<Card[]> => parseCards(/^(none|empty)$/.test(value) ? '' : value);
  return parseSet<Action>(typed, names, {
    example: `set ${names[0]} energy 5`,
    table: {
      discard: (value) => map(cardsOrNone(value), (cards) => ({ type: 'set-discard', cards })),
      steps: (value) => map(parseWhole(value, 'Steps', 0, HIGHEST_TYPED), (steps) => ({ type: 'set-steps', steps })),
      turn: (value) => map(parseSeat(value, names), (seat) => ({ type: 'set-turn', seat })),
    },
    player: {
      energy: (seat, value) =>
        map(parseWhole(value, 'Energy', 0, HIGHEST_TYPED), (energy) => ({ type: 'set-energy', seat, energy })),
      cell: (seat, value) => map(parseCell(value), (cell) => ({ type: 'set-cell', seat, cell })),
      start: (seat, value) => map(parseCell(value), (cell) => ({ type: 'set-start', seat, cell })),
      key: (seat, value) =>
        map<Cell | null, Action, string>(value === 'none' ? ok(null) : parseCell(value), (cell) => ({
          type: 'set-key',
          seat,
          cell,
        })),
      hand: (seat, value) => map(cardsOrNone(value), (cards) => ({ type: 'set-hand', seat, cards })),
    },
  });
}

/** Whether another player could still answer a push, once the line so far is played. */
function shieldsOpen(state: State, earlier: readonly Action[]): boolean {
  const last = earlier.at(-1);
  return last ? last.type === 'play' && cardType(last.card) === 'push' : state.push !== null;
}

function unclearShield(state: State, card: Card): string {
  const mover = playerAt(state, state.mover);
  const other = state.players.find((player) => player !== mover)?.name;
  return `Whose ${card} is unclear while the push can still be answered. Type "shield ${other} ${card}" for a pushed player, or "play ${card}" for ${mover.name}'s own.`;
}

/** Short forms in a row, up to a whole turn: `44223 a7 11,6 e`. */
function parseRun(line: string, state: State): Actions | undefined {
  const actions: Action[] = [];
  for (let text = line.replace(/(?<=(^| )\d{1,3}) ?, ?(?=\d)/g, ','); text !== ''; ) {
    const word = text.split(' ', 1)[0] ?? '';
    const card = leadingCard(text);
    let next: Actions;
    if (card) {
      if (!card.ok) return card;
      if (cardType(card.value.card) === 'shield' && shieldsOpen(state, actions))
        return err(unclearShield(state, card.value.card));
      next = ok([{ type: 'play', card: card.value.card }]);
    } else if (/^(e|end)$/.test(word)) next = ok([{ type: 'end' }]);
    else if (/^\d+,\d+$/.test(word)) next = map(parseCell(word), (cell) => [{ type: 'move', cell }]);
    else if (actions.length === 0 && /^\d{3,}$/.test(word)) next = parseRollAction(word);
    else return actions.length === 0 ? undefined : err(`${quoted(word)} is not a card, a cell or e for end.`);
    if (!next.ok) return next;
    actions.push(...next.value);
    text = card?.ok ? card.value.rest : text.slice(word.length + 1);
  }
  return actions.length > 0 ? ok(actions) : undefined;
}

/** Bare dice, cards and cells mean whatever is due. */
function parseBare(line: string, state: State): Actions | undefined {
  const { phase } = state;
  if (phase === 'order' && looksLikeDice(line)) return parseOrder(line);
  const dice = parseDice(line);
  const isCell = CELL.test(line) && (line.includes(',') || phase !== 'roll');
  const isRoll = dice.ok && dice.value.length === DICE_IN_ROLL;
  if (isCell && !(isRoll && (phase === 'roll' || !line.includes(',')))) {
    return map(parseCell(line), (cell) => [{ type: phase === 'place' ? 'place' : 'move', cell }]);
  }
  if (!isRoll && state.untouched && /\d\d \d/.test(line) && parseOrder(line).ok) {
    return err(`${ROLL_NEEDS}. If those are the totals for turn order, type: order ${line}`);
  }
  if (isRoll || (looksLikeDice(line) && !/^\d{5} \d+,\d+/.test(line))) return parseRollAction(line);
  if (phase === 'draw' && leadingCard(line)) return map(parseCards(line), (cards) => [{ type: 'draw', cards }]);
  return parseRun(line, state);
}

function parseShield(line: string, rest: string, state: State): Actions | undefined {
  // "shield 2 advance 7" is a draw spelled out, and "shield 2 S7" is still seat 2's shield.
  if (state.phase === 'draw' && parseCards(line).ok && !/^\d+ [aps]\d/.test(rest)) return parseBare(line, state);
  const named = parseAfterPlayer<readonly Action[]>(rest, namesOf(state), (seat, after) =>
    map(someCards(/^\d+$/.test(after) ? `s${after}` : after), (cards) =>
      cards.map((card) => ({ type: 'shield', seat, card })),
    ),
  );
  if (named.ok) return named;
  // With no player, "shield 3" and "shield S3" are just the card.
  if (leadingCard(line)?.ok && !/^\d+ ./.test(rest)) return parseBare(line, state);
  return leadingCard(rest) ? parseBare(rest, state) : named;
}

export function parse(line: string, state: State): Actions | undefined {
  const [word, rest] = splitCommand(line);
  switch (word) {
    case 'order':
      return parseOrder(rest);
    case 'place':
    case 'move':
      return map(parseCell(rest), (cell) => [{ type: word, cell }]);
    case 'draw':
      return map(someCards(rest), (cards) => [{ type: 'draw', cards }]);
    case 'roll':
      return parseRollAction(rest);
    case 'play':
      return map(someCards(rest), (cards) => cards.map((card) => ({ type: 'play', card })));
    case 'shield':
      return parseShield(line, rest, state);
    case 'e':
    case 'end':
      return alone(word, rest.replace(/^turn$/, ''), [{ type: 'end' }]);
    case 'win':
      return map(parseSeat(rest, namesOf(state)), (seat) => [{ type: 'win', seat }]);
    case 'reshuffle':
      return alone(word, rest, [{ type: 'reshuffle' }]);
    case 'set':
      return map(parseCorrection(rest, state), (action) => [action]);
    default:
      return parseBare(line, state);
  }
}
