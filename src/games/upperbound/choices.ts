import { type Choice, pickOf } from '../../core/choices.js';
import type { Dice } from '../../core/dice.js';
import { at, range } from '../../core/lists.js';
import { idsAt, type PlayerId, seatOf } from '../../core/players/seating.js';
import { type Action, isRolling, SIGNS } from './actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from './dice.js';
import { dueSeat, openRollOf, type StageOf, type State, swapChoices } from './state.js';
import { startBlackjack } from './ties.js';

/** How many dice each kind of throw may have. */
export const THROWS = { target: [DICE_IN_TARGET], roll: [DICE_IN_ROLL], hit: range(1, DICE_IN_ROLL) };

/** The player due, or everybody in a tie. */
function duePlayers(state: State): PlayerId[] {
  const due = dueSeat(state);
  return idsAt(state.race.players, state.stage.phase === 'tie' ? state.stage.tied : due === null ? [] : [due]);
}

/** What one seat has yet to do about its three dice. Only a player who is not due is named. */
function rollChoices({ race }: State, stage: StageOf<'roll'>, seat: number): Choice<Action>[] {
  const { id, away } = at(race.players, seat);
  const [by, whose] = [[id], seat === stage.due ? {} : { player: id }];
  const open = openRollOf(stage, seat);
  if (away || stage.rolls[seat]) return [];
  if (open?.again !== undefined)
    return [
      {
        kind: 'dice',
        type: 'die',
        by,
        role: 'automatic',
        counts: [1],
        action: (dice) => ({ type: 'die', dice, ...whose }),
      },
    ];
  if (open) {
    const rerolls = [...new Set(open.dice)].map((face): Action => ({ type: 'reroll', face, ...whose }));
    return [...pickOf<Action>(by, [{ type: 'keep', ...whose }]), ...pickOf(by, rerolls)];
  }
  const rolled = race.rules.reroll === 'one' ? (dice: Dice): Action => ({ type: 'throw', dice, ...whose }) : undefined;
  return [
    {
      kind: 'dice',
      type: 'roll',
      by,
      counts: THROWS.roll,
      action: (dice) => ({ type: 'roll', dice, ...whose }),
      rolled,
    },
  ];
}

export function choices(state: State, viewer?: PlayerId): Choice<Action>[] {
  const { race, stage } = state;
  const by = duePlayers(state);
  const throwing = (type: keyof typeof THROWS): Choice<Action> => ({
    kind: 'dice',
    type,
    by,
    counts: THROWS[type],
    action: (dice) => ({ type, dice }),
  });
  switch (stage.phase) {
    case 'target':
      return [throwing(stage.phase)];
    case 'roll': {
      const own = viewer === undefined ? -1 : seatOf(race.players, viewer);
      const seats = new Set([stage.due, ...stage.open.map(({ seat }) => seat), ...(own < 0 ? [] : [own])]);
      return [...seats].flatMap((seat) => rollChoices(state, stage, seat));
    }
    case 'tie':
      return [
        {
          kind: 'each',
          type: 'rps',
          by,
          values: SIGNS,
          action: (values) => ({
            type: 'rps',
            signs: values.flatMap((value) => SIGNS.filter((sign) => sign === value)),
          }),
        },
        ...pickOf<Action>(
          by,
          by.map((player) => ({ type: 'winner', player })),
        ),
        ...pickOf<Action>(by, startBlackjack(race, stage).ok ? [{ type: 'blackjack' }] : []),
      ];
    case 'blackjack':
      return [throwing('hit'), ...pickOf<Action>(by, [{ type: 'stand' }])];
    case 'swap': {
      const ahead = idsAt(race.players, swapChoices(race, dueSeat(state) ?? 0));
      return [
        ...pickOf<Action>(
          by,
          ahead.map((player) => ({ type: 'swap', player })),
        ),
        ...pickOf<Action>(by, [{ type: 'pass' }]),
      ];
    }
    case 'over':
      return [];
  }
}

export function actors(state: State, action: Action): PlayerId[] {
  if (isRolling(action)) return action.player === undefined ? duePlayers(state) : [action.player];
  // A swap names the player swapped with, not the one who chose it.
  return ('player' in action && action.type !== 'swap') || action.type === 'set-winners' ? [] : duePlayers(state);
}
