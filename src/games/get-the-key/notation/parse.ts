import { idsAt, type PlayerId } from '../../../core/players/seating.js';
import { err, map, ok } from '../../../core/result.js';
import {
  alone,
  type Parsed,
  parseAfterPlayer,
  parsePlayer,
  parseSet,
  parseWhole,
  splitCommand,
} from '../../../referee/grammar.js';
import { parseWinners } from '../../../referee/seating.js';
import { type Action, GOALS, HIGHEST_TYPED } from '../actions.js';
import { type Card, cardType } from '../cards.js';
import { asksOf, refereedEffects } from '../effects/carry-out.js';
import type { Cell } from '../map/grid.js';
import { awaitedSeats } from '../play/cards.js';
import { playerAt, type State } from '../state.js';
import { leadingCard, parseCards } from './card-names.js';
import { leadingCells, wholePlay } from './plays.js';
import { parseBare } from './short-forms.js';
import { type Actions, parseCell, parseOrder, parseRollAction, someCards } from './values.js';

function parseCorrection(typed: string, state: State): Parsed<Action> {
  const { players, rules } = state;
  const cardsOrNone = (value: string): Parsed<Card[]> =>
    parseCards(/^(none|empty)$/.test(value) ? '' : value, rules.deck);
  return parseSet<Action>(typed, players, {
    example: `set ${players[0]?.name} energy 5`,
    table: {
      discard: (value) => map(cardsOrNone(value), (cards) => ({ type: 'set-discard', cards })),
      key(value) {
        const cells = leadingCells(value);
        if (cells?.rest === '') return ok({ type: 'set-key-cell', from: cells.from, to: cells.to });
        return err("Give the key's cell and then its new one, as in set key 11,6 13,5.");
      },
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

/** Several cards, or one with what it asks for. */
function parsePlay(typed: string, state: State): Actions {
  const cards = someCards(typed, state);
  const first = leadingCard(typed, state.rules.deck);
  const one = first?.ok ? wholePlay(first.value.card, first.value.rest, state) : undefined;
  // A rival's name may look like a card.
  const asksRival = first?.ok && asksOf(refereedEffects(state, first.value.card)).rival;
  if (one?.ok && (asksRival || !cards.ok)) return ok([one.value]);
  if (cards.ok) return ok(cards.value.map((card) => ({ type: 'play', card })));
  const isNamed =
    first?.ok && cardType(first.value.card) === 'special' && !leadingCard(first.value.rest, state.rules.deck);
  return one && !one.ok && isNamed ? one : cards;
}

/** With no name it is the asker's own, or else that of everybody who is awaited. */
function parsePass(typed: string, state: State, viewer: PlayerId | undefined): Actions {
  if (!/^[.!]?$/.test(typed)) return map(parsePlayer(typed, state.players), (player) => [{ type: 'pass', player }]);
  const awaited = viewer === undefined ? idsAt(state.players, awaitedSeats(state)) : [viewer];
  const anybody = state.players.find(({ bot }) => bot === null) ?? playerAt(state, state.mover);
  return ok((awaited.length > 0 ? awaited : [anybody.id]).map((player) => ({ type: 'pass', player })));
}

function parseWin(typed: string, { players, board }: State): Actions {
  return map(parseWinners(typed, players), (winners) => {
    const [player] = winners;
    // Without the board a lone winner is the game's usual end, and no correction.
    return [
      !board && winners.length === 1 && player !== undefined
        ? { type: 'win', player }
        : { type: 'set-winners', players: winners },
    ];
  });
}

function parseMove(typed: string): Actions {
  const goal = GOALS.find((word) => word === typed.replace(/^(to|towards?) (the |a )?/, ''));
  return goal ? ok([{ type: 'head', goal }]) : map(parseCell(typed), (cell) => [{ type: 'move', cell }]);
}

function parseCommand(line: string, state: State, viewer: PlayerId | undefined): Actions | undefined {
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
      return parsePlay(rest, state);
    case 'discard':
      return map(someCards(rest, state), (cards) => cards.map((card) => ({ type: word, card })));
    case 'shield':
      return parseShield(line, rest, state);
    case 'e':
    case 'end':
    case 'done':
    case 'next':
      return alone(word, rest.replace(/^(turn|player)$/, ''), [{ type: 'end' }]);
    case 'pass':
      return parsePass(rest, state, viewer);
    case 'win':
      return parseWin(rest, state);
    case 'reshuffle':
      return alone(word, rest, [{ type: 'reshuffle' }]);
    case 'set':
      return map(parseCorrection(rest, state), (action) => [action]);
    default:
      return parseBare(line, state);
  }
}

export function parse(line: string, state: State, viewer?: PlayerId): Actions | undefined {
  const actions = parseCommand(line, state, viewer);
  // A title may start with a command's word, as Shield Wall does.
  const isTitle = !actions?.ok && leadingCard(line, state.rules.deck)?.ok && !leadingCard(line);
  return isTitle ? parseBare(line, state) : actions;
}
