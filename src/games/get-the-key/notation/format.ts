import { formatDice } from '../../../core/dice.js';
import type { Action } from '../actions.js';
import { formatCell } from '../map.js';

/** Players go by seat number, which no name can be mistaken for. */
export function format(action: Action): string {
  switch (action.type) {
    case 'order':
      return `order ${action.totals.join(' ')}`;
    case 'place':
    case 'move':
      return `${action.type} ${formatCell(action.cell)}`;
    case 'draw':
      return `draw ${action.cards.join(' ')}`;
    case 'roll':
      return `roll ${formatDice(action.dice)}`;
    case 'play':
      return `play ${action.card}`;
    case 'shield':
      return `shield ${action.seat + 1} ${action.card}`;
    case 'end':
    case 'reshuffle':
      return action.type;
    case 'win':
      return `win ${action.seat + 1}`;
    case 'set-energy':
      return `set ${action.seat + 1} energy ${action.energy}`;
    case 'set-cell':
    case 'set-start':
    case 'set-key':
      return `set ${action.seat + 1} ${action.type.slice('set-'.length)} ${action.cell ? formatCell(action.cell) : 'none'}`;
    case 'set-hand':
      return `set ${action.seat + 1} hand ${action.cards.join(' ') || 'none'}`;
    case 'set-discard':
      return `set discard ${action.cards.join(' ') || 'none'}`;
    case 'set-steps':
      return `set steps ${action.steps}`;
    case 'set-turn':
      return `set turn ${action.seat + 1}`;
  }
}
