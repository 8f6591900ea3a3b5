import { counted, listed } from '../../../core/words/phrases.js';
import { explainSeating } from '../../../referee/seating.js';
import type { Action } from '../actions.js';
import { playsOf } from '../choices.js';
import { rowFor } from '../effects/table.js';
import { distance, formatCell, formatCells } from '../map/grid.js';
import { cellsApart, wayLength } from '../map/ways.js';
import type { Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { keysOnMap, playerAt, type State } from '../state.js';
import { due } from './due.js';
import { format } from './format.js';

function whyNotDue(state: State, action: Action['type']): string {
  if (action === 'order') return 'The roll for order must come before anything else.';
  if (action === 'draw' && state.hands === 'hidden') return "Hands are hidden, so draws aren't typed.";
  if (action === 'draw' && state.hands === 'dealt') return "The referee deals, so draws aren't typed.";
  if (action === 'place' && !state.board) return 'This game has no board, so nobody is placed.';
  if (action === 'place' && state.rules.start === 'corners') return 'The corner starts are fixed.';
  if (action === 'roll' && state.phase === 'act') return 'The dice are already rolled.';
  if (action === 'leave') return 'Players can leave once set-up is over, while a roll or a turn is under way.';
  if (action === 'join' || action === 'return') return 'Players can join only between turns, before the next roll.';
  return action.startsWith('set-') || action === 'reshuffle'
    ? "That can't be corrected yet."
    : `It is not time to ${action}.`;
}

export function explain(refusal: Refusal, state: State): string {
  const { rules } = state;
  const player = playerAt(state, ('seat' in refusal ? refusal.seat : undefined) ?? state.mover);
  const { name } = player;
  switch (refusal.why) {
    case 'order-count':
      return `Give ${refusal.seats.length} totals, for ${listed(refusal.seats.map((seat) => playerAt(state, seat).name))}.`;
    case 'over':
      return due(state);
    case 'not-due':
      return `${whyNotDue(state, refusal.action)} ${due(state)}`;
    case 'no-push':
      return 'No push is open: a shield must come straight after the push it answers.';
    case 'needs-board':
      return 'This game has no board, so positions are up to the table.';
    case 'needs-no-board':
      return 'With the board, a player wins by moving to their start cell with a key.';
    case 'own-push':
      return `The push is ${name}'s own, so it doesn't move ${name}. To be rid of a shield, play it.`;
    case 'no-discard':
      return 'These rules have no free discard: a card leaves a hand only when it is paid for.';
    case 'has-discarded':
      return `${name} has already discarded a card in this turn.`;
    case 'rock':
      return `${formatCell(refusal.cell)} is a rock, which nobody enters.`;
    case 'has-key':
      return `${name} already carries a key, and is heading home.`;
    case 'no-key-left':
      return 'No key lies on the map, so there is none to head for.';
    case 'no-key-there':
      return `No key lies on ${formatCell(refusal.cell)}. The keys on the map: ${formatCells(keysOnMap(state))}.`;
    case 'key-there':
      return `Another key lies on ${formatCell(refusal.cell)}, or was picked up there.`;
    case 'not-hit':
      return `The push doesn't hit ${name}, and only those who are hit may shield.`;
    case 'needs-rival':
      return `${refusal.card} needs a rival: choose whom it is played on.`;
    case 'needless-rival':
      return `${refusal.card} takes no rival.`;
    case 'own-rival':
      return `${refusal.card} is ${name}'s own card: choose a rival.`;
    case 'needs-cells':
      return `${refusal.card} moves a key: choose the key, and the cell that it goes to.`;
    case 'needless-cells':
      return `${refusal.card} takes no cells.`;
    case 'obstacle': {
      const { effect, reason, cell } = refusal;
      return rowFor(effect).reasons?.[reason]?.(name, cell ? formatCell(cell) : '', effect) ?? reason;
    }
    case 'not-awaited':
      return `No bot's push is waiting for that answer. ${due(state)}`;
    case 'no-bots':
      return `A bot can't take a seat at this table: it needs ${state.board ? 'hands that are dealt or open, so that the referee knows its cards' : 'the board, to see where the pawns are'}.`;
    case 'dealt':
      return 'The referee dealt the cards and knows where each one is, so hands and discards are not corrected.';
    case 'needs-cards':
      return 'Hands are open, so name the cards.';
    case 'not-a-shield':
      return `${refusal.card} is not a shield.`;
    case 'hand-too-large':
      return `${name} has room for only ${counted(refusal.room, 'card')}: a hand holds ${rules.handSize}.`;
    case 'key-carried':
      return `${name} carries the key from ${formatCell(refusal.cell)}. Correct that first.`;
    case 'cards-short':
      return `That leaves the hands ${counted(refusal.missing, 'card')} short. Correct the hands or the discards first.`;
    case 'not-in-deck':
      return `The deck has no ${refusal.card}.`;
    case 'discarded':
      return `${refusal.card} is in the discard pile.${state.hands === 'hidden' ? " The referee can't see hands, but it counts cards." : ''}`;
    case 'no-copy-left':
      return `The deck has no further copy of ${refusal.card}.`;
    case 'not-held':
      return `${name} doesn't hold ${refusal.card}.${state.hands === 'open' ? ` The hand is ${listed(player.hand) || 'empty'}.` : ''}`;
    case 'held':
      return `${refusal.card} is in ${name}'s hand.`;
    case 'empty-hand':
      return `${name}'s hand is empty until the end of the turn.`;
    case 'cost':
      return `${refusal.card} costs ${cardCost(rules, refusal.card)} energy and ${name} has ${player.energy}.`;
    case 'off-map':
      return `${formatCell(refusal.cell)} is off the map, which has columns 1 to ${rules.columns} and rows 1 to ${rules.rows}.`;
    case 'not-a-start':
      return `${formatCell(refusal.cell)} is not a start cell. Choose row 1 or row ${rules.rows}, in columns 1 to ${rules.columns}.`;
    case 'not-a-key':
      return `No key comes from ${formatCell(refusal.cell)}. This game's keys come from ${formatCells(state.keys)}.`;
    case 'start-taken':
      return `${formatCell(refusal.cell)} is ${name}'s start. Choose another.`;
    case 'steps': {
      const { from, cell } = refusal;
      const [steps, cells] = [wayLength(rules, from, cell), cellsApart(rules, from, cell)];
      const why =
        steps > cells ? ', with what the marked cells cost,' : cells > distance(from, cell) ? ', round the rocks,' : '';
      return `${formatCell(cell)} is ${counted(steps, 'step')} from ${formatCell(from)}${why} and ${name} has ${state.steps}.`;
    }
    default:
      return explainSeating(refusal, state.players);
  }
}

export function hint(refusal: Refusal, state: State): string | undefined {
  const { name } = playerAt(state, ('seat' in refusal ? refusal.seat : undefined) ?? state.mover);
  switch (refusal.why) {
    case 'not-due':
      return refusal.action === 'roll' && state.phase === 'act' ? 'Type e to end the turn.' : undefined;
    case 'needs-board':
      return 'Type win and a name when someone gets home.';
    case 'needs-rival':
    case 'needs-cells': {
      const [example] = playsOf(state, refusal.card);
      return example && `For example: ${format(example, state)}`;
    }
    case 'key-carried':
      return `Type: set ${name} key none`;
    case 'has-key':
      return 'Type move home.';
    case 'not-held':
      return state.hands === 'dealt' ? 'Type hand to see it.' : undefined;
    case 'away':
      return `When they are back, type: join ${name}`;
    case 'discarded':
      return state.hands === 'hidden' ? 'If the table differs, use set discard or reshuffle.' : undefined;
    default:
      return undefined;
  }
}
