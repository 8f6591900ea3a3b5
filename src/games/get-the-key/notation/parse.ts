import { looksLikeDice, parseDice, parseRoll } from '../../../core/dice.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { quoted } from '../../../core/text.js';
import {
  alone,
  type Parsed,
  parseAfterPlayer,
  parsePlayer,
  parseSet,
  parseWhole,
  splitCommand,
} from '../../../referee/grammar.js';
import { type Action, GOALS, HIGHEST_TYPED, ORDER_TOTALS } from '../actions.js';
import { type Card, cardType } from '../cards.js';
import { DICE_IN_ROLL } from '../dice.js';
import type { Cell } from '../map.js';
import { playerAt, type State } from '../state.js';
import { leadingCard, parseCards } from './card-names.js';

type Actions = Parsed<readonly Action[]>;

const CELL = /^[([]? ?(\d{1,6}) ?[ ,;.] ?(\d{1,6}) ?[)\]]?$/;
const END = /^(e|end|done|next)$/;
export const ROLL_NEEDS = `A roll is ${DICE_IN_ROLL} dice with the movement die last`;

function parseCell(typed: string): Parsed<Cell> {
  const [, column, row] = CELL.exec(typed.replace(/^(to|at|on) /, '')) ?? [];
  if (column === undefined)
    return err(`A cell is written column,row, such as 11,6${typed && `, not ${quoted(typed)}`}.`);
  return ok([Number(column), Number(row)]);
}

function someCards(typed: string, { rules }: State): Parsed<Card[]> {
  return typed === '' ? err('Name a card, such as A7.') : parseCards(typed, rules.deck);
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
  const { players, rules } = state;
  const cardsOrNone = (value: string): Parsed<Card[]> =>
    parseCards(/^(none|empty)$/.test(value) ? '' : value, rules.deck);
  return parseSet<Action>(typed, players, {
    example: `set ${players[0]?.name} energy 5`,
    table: {
      discard: (value) => map(cardsOrNone(value), (cards) => ({ type: 'set-discard', cards })),
      steps: (value) => map(parseWhole(value, 'Steps', 0, HIGHEST_TYPED), (steps) => ({ type: 'set-steps', steps })),
      turn: (value) => map(parsePlayer(value, players), (player) => ({ type: 'set-turn', player })),
    },
    player: {
      energy: (player, value) =>
        map(parseWhole(value, 'Energy', 0, HIGHEST_TYPED), (energy) => ({ type: 'set-energy', player, energy })),
      cell: (player, value) => map(parseCell(value), (cell) => ({ type: 'set-cell', player, cell })),
      start: (player, value) => map(parseCell(value), (cell) => ({ type: 'set-start', player, cell })),
      key: (player, value) =>
        map<Cell | null, Action, string>(value === 'none' ? ok(null) : parseCell(value), (cell) => ({
          type: 'set-key',
          player,
          cell,
        })),
      hand(player, value) {
        const count = /^(\d{1,6})( cards?)?$/.exec(value)?.[1];
        if (count !== undefined) return ok({ type: 'set-held', player, count: Number(count) });
        return map(cardsOrNone(value), (cards) => ({ type: 'set-hand', player, cards }));
      },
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
  const other = state.players.find((player) => player !== mover && !player.away)?.name;
  return `Whose ${card} is unclear while the push can still be answered. Type "shield ${other} ${card}" for a pushed player, or "play ${card}" for ${mover.name}'s own.`;
}

/** Short forms in a row, up to a whole turn: `44223 a7 11,6 e`. */
function parseRun(line: string, state: State): Actions | undefined {
  const actions: Action[] = [];
  for (let text = line.replace(/((?:^| )\d{1,3}) ?, ?(?=\d)/g, '$1,'); text !== ''; ) {
    const word = text.split(' ', 1)[0] ?? '';
    const isEnd = END.test(word);
    // A card titled Next or Done needs `play`.
    const card = isEnd && text === word ? undefined : leadingCard(text, state.rules.deck);
    let next: Actions;
    if (card) {
      if (!card.ok) return card;
      if (cardType(card.value.card) === 'shield' && shieldsOpen(state, actions))
        return err(unclearShield(state, card.value.card));
      next = ok([{ type: 'play', card: card.value.card }]);
    } else if (isEnd) next = ok([{ type: 'end' }]);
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
  if (phase === 'draw' && leadingCard(line, state.rules.deck))
    return map(someCards(line, state), (cards) => [{ type: 'draw', cards }]);
  return parseRun(line, state);
}

function parseShield(line: string, rest: string, state: State): Actions | undefined {
  // "shield 2 advance 7" is a draw spelled out, and "shield 2 S7" is still seat 2's shield.
  if (state.phase === 'draw' && parseCards(line).ok && !/^\d+ [apsx]\d/.test(rest)) return parseBare(line, state);
  const named = parseAfterPlayer<readonly Action[]>(rest, state.players, (player, after) =>
    map(someCards(/^\d+$/.test(after) ? `s${after}` : after, state), (cards) =>
      cards.map((card) => ({ type: 'shield', player, card })),
    ),
  );
  if (named.ok) return named;
  // With no player, "shield 3" and "shield S3" are just the card.
  if (leadingCard(line)?.ok && !/^\d+ ./.test(rest)) return parseBare(line, state);
  return leadingCard(rest, state.rules.deck) ? parseBare(rest, state) : named;
}

function parseMove(typed: string): Actions {
  const goal = GOALS.find((word) => word === typed.replace(/^(to|towards?) (the |a )?/, ''));
  return goal ? ok([{ type: 'head', goal }]) : map(parseCell(typed), (cell) => [{ type: 'move', cell }]);
}

function parseCommand(line: string, state: State): Actions | undefined {
  const [word, rest] = splitCommand(line);
  switch (word) {
    case 'order':
      return parseOrder(rest);
    case 'place':
      return map(parseCell(rest), (cell) => [{ type: word, cell }]);
    case 'move':
      return parseMove(rest);
    case 'draw':
      return map(someCards(rest, state), (cards) => [{ type: 'draw', cards }]);
    case 'roll':
      return parseRollAction(rest);
    case 'play':
    case 'discard':
      return map(someCards(rest, state), (cards) => cards.map((card) => ({ type: word, card })));
    case 'shield':
      return parseShield(line, rest, state);
    case 'e':
    case 'end':
    case 'done':
    case 'next':
      return alone(word, rest.replace(/^(turn|player)$/, ''), [{ type: 'end' }]);
    case 'win':
      return map(parsePlayer(rest, state.players), (player) => [{ type: 'win', player }]);
    case 'reshuffle':
      return alone(word, rest, [{ type: 'reshuffle' }]);
    case 'set':
      return map(parseCorrection(rest, state), (action) => [action]);
    default:
      return parseBare(line, state);
  }
}

export function parse(line: string, state: State): Actions | undefined {
  const actions = parseCommand(line, state);
  // A title may start with a command's word, as Shield Wall does.
  const isTitle = !actions?.ok && leadingCard(line, state.rules.deck)?.ok && !leadingCard(line);
  return isTitle ? parseBare(line, state) : actions;
}
