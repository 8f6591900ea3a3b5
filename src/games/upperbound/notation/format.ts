import { formatDice } from '../../../core/dice.js';
import { isSeating } from '../../../core/players/seating.js';
import { formatSeating, formatWinners, nameOf } from '../../../referee/seating.js';
import type { Action } from '../actions.js';
import type { State } from '../state.js';

export function format(action: Action, { race }: State): string {
  if (isSeating(action)) return formatSeating(action, race.players);
  const name = 'player' in action && action.player !== undefined ? nameOf(race.players, action.player) : '';
  const whose = name && ` ${name}`;
  switch (action.type) {
    case 'roll':
    case 'throw':
    case 'die':
      return `${action.type}${whose} ${formatDice(action.dice)}`;
    case 'reroll':
      return `reroll${whose} ${action.face}`;
    case 'keep':
      return `keep${whose}`;
    case 'target':
    case 'hit':
      return `${action.type} ${formatDice(action.dice)}`;
    case 'rps':
      return `rps ${action.signs.join(' ')}`;
    case 'winner':
    case 'swap':
      return `${action.type} ${name}`;
    case 'blackjack':
    case 'stand':
    case 'pass':
      return action.type;
    case 'set-space':
      return `set ${name} space ${action.space}`;
    case 'set-winners':
      return formatWinners(action.players, race.players);
    case 'set-lead':
      return `set lead ${name}`;
  }
}
