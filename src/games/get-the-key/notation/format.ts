import { formatDice } from '../../../core/dice.js';
import { isSeating } from '../../../core/players/seating.js';
import { formatSeating, formatWinners, nameOf } from '../../../referee/seating.js';
import type { Action } from '../actions.js';
import { formatCell } from '../map/grid.js';
import type { State } from '../state.js';

export function format(action: Action, { players, hands }: State): string {
  if (isSeating(action)) return formatSeating(action, players);
  const name = 'player' in action ? nameOf(players, action.player) : '';
  switch (action.type) {
    case 'order':
      return `order ${action.totals.join(' ')}`;
    case 'place':
    case 'move':
      return `${action.type} ${formatCell(action.cell)}`;
    case 'draw':
      return hands === 'dealt' ? 'deal' : `draw ${action.cards.join(' ')}`;
    case 'roll':
      return `roll ${formatDice(action.dice)}`;
    case 'play': {
      const { card, rival, from, to } = action;
      const cells = from && to ? [formatCell(from), formatCell(to)] : [];
      return ['play', card, ...(rival === undefined ? [] : [nameOf(players, rival)]), ...cells].join(' ');
    }
    case 'set-key-cell':
      return `set key ${formatCell(action.from)} ${formatCell(action.to)}`;
    case 'set-winners':
      return formatWinners(action.players, players);
    case 'discard':
      return `${action.type} ${action.card}`;
    case 'shield':
      return `shield ${name} ${action.card}`;
    case 'head':
      return `move ${action.goal}`;
    case 'end':
    case 'reshuffle':
      return action.type;
    case 'win':
    case 'pass':
      return `${action.type} ${name}`;
    case 'set-energy':
      return `set ${name} energy ${action.energy}`;
    case 'set-cell':
    case 'set-start':
    case 'set-key':
      return `set ${name} ${action.type.slice('set-'.length)} ${action.cell ? formatCell(action.cell) : 'none'}`;
    case 'set-hand':
      return `set ${name} hand ${action.cards.join(' ') || 'none'}`;
    case 'set-held':
      return `set ${name} hand ${action.count}`;
    case 'set-discard':
      return `set discard ${action.cards.join(' ') || 'none'}`;
    case 'set-steps':
      return `set steps ${action.steps}`;
    case 'set-turn':
      return `set turn ${name}`;
  }
}
