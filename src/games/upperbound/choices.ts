import { type Choice, pickOf } from '../../core/choices.js';
import { range } from '../../core/lists.js';
import { idsAt, type PlayerId } from '../../core/players/seating.js';
import { type Action, SIGNS } from './actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from './dice.js';
import { dueSeat, type State, swapChoices } from './state.js';
import { startBlackjack } from './ties.js';

/** How many dice each kind of throw may have. */
export const THROWS = { target: [DICE_IN_TARGET], roll: [DICE_IN_ROLL], hit: range(1, DICE_IN_ROLL) };

/** The player due, or everybody in a tie. */
function duePlayers(state: State): PlayerId[] {
  const due = dueSeat(state);
  return idsAt(state.race.players, state.stage.phase === 'tie' ? state.stage.tied : due === null ? [] : [due]);
}

export function choices(state: State): Choice<Action>[] {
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
    case 'roll':
      return [throwing(stage.phase)];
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
  // A swap names the player swapped with, not the one who chose it.
  return ('player' in action && action.type !== 'swap') || action.type === 'set-winners' ? [] : duePlayers(state);
}
