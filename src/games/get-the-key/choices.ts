import { type Choice, pickOf } from '../../core/choices.js';
import { range } from '../../core/lists.js';
import { idsAt, type PlayerId } from '../../core/players/seating.js';
import { remembered } from '../../core/remembered.js';
import { type Action, ORDER_TOTALS, type Play } from './actions.js';
import { type Card, cardType, distinctCards } from './cards.js';
import { DICE_IN_ROLL } from './dice.js';
import { asksOf, refereedEffects } from './effects/carry-out.js';
import { possibleShifts } from './effects/shifts.js';
import type { Cell } from './map/grid.js';
import { cellsWithin } from './map/ways.js';
import { awaitedSeats, play } from './play/cards.js';
import { wholeDraw } from './play/hands.js';
import { checkStart, orderGroup } from './play/setup.js';
import { cardCost } from './rules/rulebook.js';
import { drawPileSize, dueSeat, knowsHand, mayDiscard, playerAt, type State } from './state.js';

/** The cards that a seat might hold, as far as the referee can tell, without copies. */
export function candidateCards(state: State, seat: number): Card[] {
  const { hand, held } = playerAt(state, seat);
  return held === 0 ? [] : distinctCards(knowsHand(state, seat) ? hand : state.stock);
}

function affordableCards(state: State, seat: number): Card[] {
  const { energy } = playerAt(state, seat);
  return candidateCards(state, seat).filter((card) => cardCost(state.rules, card) <= energy);
}

/** Every way in which the mover can play a card that they hold and can pay for. */
export function playsOf(state: State, card: Card): Play[] {
  const { rival, reach } = asksOf(refereedEffects(state, card));
  if (!rival && reach === undefined) return [{ type: 'play', card }];
  const rivals = rival ? state.players.map(({ id }) => ({ rival: id })) : [{}];
  const shifts = reach === undefined ? [{}] : possibleShifts(state, reach);
  return rivals
    .flatMap((named) => shifts.map((cells): Play => ({ type: 'play', card, ...named, ...cells })))
    .filter((action) => play(state, action).ok);
}

const startRows = remembered(({ columns, rows }: State['rules']) =>
  [1, rows].flatMap((row) => range(1, columns).map((column): Cell => [column, row])),
);

export function freeStarts(state: State, seat: number): Cell[] {
  // Only a cell in a column where somebody starts can be refused.
  const taken = state.players.map(({ start }) => start?.[0] ?? 0);
  return startRows(state.rules).filter((cell) => !taken.includes(cell[0]) || !checkStart(state, seat, cell));
}

function orderChoices(state: State): Choice<Action>[] {
  const seats = orderGroup(state);
  if (seats === undefined) return [];
  return [
    {
      kind: 'each',
      type: 'order',
      ...(state.untouched && { role: 'optional' }),
      dice: DICE_IN_ROLL,
      by: idsAt(state.players, seats),
      values: range(ORDER_TOTALS.min, ORDER_TOTALS.max).map(String),
      action: (totals) => ({ type: 'order', totals: totals.map(Number) }),
    },
  ];
}

export function shieldChoices(state: State): Choice<Action>[] {
  if (state.push === null) return [];
  return state.players.flatMap(({ id: player, away }, seat) => {
    if (away || !state.push?.victims.includes(seat)) return [];
    const shields = affordableCards(state, seat).filter((card) => cardType(card) === 'shield');
    return pickOf<Action>(
      [player],
      shields.map((card) => ({ type: 'shield', player, card })),
      'optional',
    );
  });
}

function dueChoices(state: State, seat: number): Choice<Action>[] {
  const { id, cell: from } = playerAt(state, seat);
  const among = <Item>(items: readonly Item[], action: (item: Item) => Action): Choice<Action>[] =>
    pickOf([id], items.map(action));
  switch (state.phase) {
    case 'place':
      return among(freeStarts(state, seat), (cell) => ({ type: 'place', cell }));
    case 'draw': {
      const pile = drawPileSize(state) > 0 ? state.stock : state.discard;
      const actions = distinctCards(pile).map((card): Action => ({ type: 'draw', cards: [card] }));
      const role = state.hands === 'dealt' ? 'automatic' : undefined;
      return [
        { kind: 'draw', type: 'draw', by: [id], role, actions, deal: (chance) => wholeDraw(state, seat, chance) },
      ];
    }
    case 'roll':
      return [
        { kind: 'dice', type: 'roll', by: [id], counts: [DICE_IN_ROLL], action: (dice) => ({ type: 'roll', dice }) },
      ];
    case 'act':
      return [
        ...pickOf<Action>(
          [id],
          affordableCards(state, seat).flatMap((card) => playsOf(state, card)),
        ),
        ...among(mayDiscard(state) ? candidateCards(state, seat) : [], (card) => ({ type: 'discard', card })),
        ...among(from ? cellsWithin(state.rules, from, state.steps) : [], (cell) => ({ type: 'move', cell })),
        ...pickOf<Action>([id], [{ type: 'end' }]),
      ];
    case 'order':
    case 'over':
      return [];
  }
}

function winChoices({ board, players }: State): Choice<Action>[] {
  const present = board ? [] : players.filter(({ away }) => !away);
  return present.flatMap(({ id }) => pickOf<Action>([id], [{ type: 'win', player: id }], 'optional'));
}

export function choices(state: State): Choice<Action>[] {
  if (state.phase === 'over') return [];
  const due = dueChoices(state, dueSeat(state) ?? state.mover);
  const passes = idsAt(state.players, awaitedSeats(state)).flatMap((player) =>
    pickOf<Action>([player], [{ type: 'pass', player }], 'awaited'),
  );
  return [...shieldChoices(state), ...passes, ...due, ...orderChoices(state), ...winChoices(state)];
}

export function actors(state: State, action: Action): PlayerId[] {
  if (action.type === 'order') return idsAt(state.players, orderGroup(state) ?? []);
  const isAnybodys =
    'player' in action || ['set-discard', 'set-key-cell', 'set-winners', 'reshuffle'].includes(action.type);
  return isAnybodys ? [] : idsAt(state.players, [dueSeat(state) ?? state.mover]);
}
