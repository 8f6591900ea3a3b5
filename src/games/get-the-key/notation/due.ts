import { at } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { counted, listed } from '../../../core/words/phrases.js';
import { cardType } from '../cards.js';
import { candidateCards, shieldChoices } from '../choices.js';
import { leftToTheTable } from '../effects/house-rules.js';
import { formatCell } from '../map/grid.js';
import { wayLength } from '../map/ways.js';
import { awaitedSeats } from '../play/cards.js';
import { cardCost } from '../rules/rulebook.js';
import { cardsLacking, drawPileSize, dueSeat, goalOf, keysOnMap, mayDiscard, playerAt, type State } from '../state.js';

function affordable(state: State): string {
  const { energy, held } = playerAt(state, state.mover);
  if (held === 0) return 'no cards left';
  const cards = candidateCards(state, state.mover).filter((card) => cardCost(state.rules, card) <= energy);
  if (cards.length === 0) return 'can afford no card';
  if (state.hands === 'open') return `can afford ${listed(cards, 'or')}`;
  const { rules } = state;
  const costs = rules.deck.map(({ value, cost = value }) => cost);
  if (energy >= Math.max(...costs)) return 'can afford any card';
  const values = cards.filter((card) => rules.shield !== 'free' || cardType(card) !== 'shield');
  const free = rules.shield === 'free' ? ['any shield'] : [];
  const limit = `cards ${rules.deck.some(({ value, cost = value }) => cost !== value) ? 'costing ' : ''}up to ${energy}`;
  return `can afford ${listed([...(values.length > 0 ? [limit] : []), ...free])}`;
}

function goalWords(state: State): string {
  const player = playerAt(state, state.mover);
  const goal = goalOf(state.rules, player, keysOnMap(state));
  if (player.cell === null) return '';
  if (goal === null) return ' No key lies on the map.';
  const steps = wayLength(state.rules, player.cell, goal);
  const what = `${player.key ? 'Home' : 'The nearest key'}, ${formatCell(goal)},`;
  return steps === 0 ? ` ${what} is right here: move to it.` : ` ${what} is ${counted(steps, 'step')} away.`;
}

/** The people's seats that the open push still hits, and that may have a shield they can pay for. */
export function possibleShielders(state: State): number[] {
  return shieldChoices(state)
    .map(({ by }) => seatOf(state.players, at(by, 0)))
    .filter((seat) => (state.push?.amounts[seat] ?? 0) > 0 && playerAt(state, seat).bot === null);
}

function awaitedNames(state: State): string {
  return listed(awaitedSeats(state).map((seat) => playerAt(state, seat).name));
}

function actWords(state: State): string {
  const { name, energy } = playerAt(state, state.mover);
  if (awaitedNames(state)) return `${awaitedNames(state)} may shield against ${name}'s push, or pass.`;
  const shielders = possibleShielders(state).map((seat) => playerAt(state, seat).name);
  const shields = shielders.length > 0 ? `${listed(shielders)} may shield now. ` : '';
  const options = `${listed(['Play', ...(mayDiscard(state) ? ['discard'] : []), ...(state.board && state.steps > 0 ? ['move'] : []), 'end'], 'or')}.`;
  return `${shields}${name} has ${counted(state.steps, 'step')} and ${energy} energy, and ${affordable(state).replace(/^no/, 'has no')}.${goalWords(state)} ${options}`;
}

function dueName(state: State): string {
  return playerAt(state, dueSeat(state) ?? state.mover).name;
}

export function due(state: State): string {
  const name = dueName(state);
  const theirs = state.untouched ? listed(leftToTheTable(state).map((rule) => rule.name)) : '';
  const order = state.untouched
    ? ` (Or first give the totals rolled for turn order.)${theirs && ` With no board, the table carries out ${theirs}.`}`
    : '';
  switch (state.phase) {
    case 'order':
      return `${listed((state.ties[0] ?? []).map((seat) => playerAt(state, seat).name))} roll five dice again for order.`;
    case 'place':
      return `${name} chooses a start cell in row 1 or row ${state.rules.rows}.${order}`;
    case 'draw': {
      const [lacking, pile] = [cardsLacking(state, dueSeat(state) ?? 0), drawPileSize(state)];
      const shuffle = pile < lacking ? ` Shuffle the discards ${pile === 0 ? 'first' : 'when the pile runs out'}.` : '';
      return `${name} draws ${counted(lacking, 'card')}.${shuffle}${order}`;
    }
    case 'roll':
      return `${name} to roll: five dice, the movement die last.${order}`;
    case 'act':
      return actWords(state);
    case 'over':
      return `The game is over: ${listed(state.winners.map((seat) => playerAt(state, seat).name))} ${state.winners.length > 1 ? 'have' : 'has'} won.`;
  }
}

export function prompt(state: State): string {
  if (state.phase === 'over') return 'Game over';
  if (state.phase === 'order') return 'Tie for order';
  if (awaitedNames(state)) return `${awaitedNames(state)} to shield or pass`;
  return `${dueName(state)} to ${state.phase === 'act' ? `act (${counted(state.steps, 'step')})` : state.phase}`;
}
