import { at } from '../../../core/lists.js';
import type { Button, CardGroup, Cards, Pause, Screen } from '../../../referee/panel.js';
import type { Action } from '../actions.js';
import { CARD_TYPES, type Card, type CardType, cardType, cardValue, deckCards, distinctCards } from '../cards.js';
import { playsOf } from '../choices.js';
import { getTheKey } from '../game.js';
import { formatCell, sameCell } from '../map/grid.js';
import { explain } from '../notation/explain.js';
import { format } from '../notation/format.js';
import { cardLabel, specialText } from '../notation/wording.js';
import type { Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { mayDiscard, playerAt, type State } from '../state.js';
import { CARD_COLOURS } from './look.js';
import { specialQuestion, specialWords } from './specials.js';

const TITLES: Readonly<Record<CardType, string>> = {
  advance: 'Advance',
  push: 'Push back',
  shield: 'Shield',
  special: 'Special',
};

function wholeDeck(state: State): Card[] {
  return distinctCards(deckCards(state.rules.deck));
}

/** With hidden hands any card might be held, and each keeps its place whether or not it can be played. */
function cardsOf(state: State, seat: number): Card[] {
  return state.hands === 'open' ? distinctCards(playerAt(state, seat).hand) : wholeDeck(state);
}

/** A card that is not among the choices is dimmed, with the engine's reason. */
function cardButtons(state: State, cards: readonly Card[], action: (card: Card) => Action): Button[] {
  return cards.map((card) => {
    const meant = action(card);
    const cost = cardCost(state.rules, card);
    const isPaid = meant.type === 'play' || meant.type === 'shield';
    const isSpecial = cardType(card) === 'special';
    const tried = getTheKey.apply(state, meant);
    const obstacle = tried.ok ? undefined : whyNot(state, card, tried.error);
    return {
      label: card,
      icon: cardType(card),
      line: format(meant, state),
      ...(isSpecial && specialWords(state, card)),
      ...(isPaid &&
        (isSpecial || cost !== cardValue(card)) && {
          price: { words: `for ${cost} energy`, short: String(cost), icon: 'energy' },
        }),
      ...(obstacle && { refusal: obstacle }),
      ...(isSpecial && meant.type === 'play' && !obstacle && { opens: specialQuestion(state, card) }),
    };
  });
}

/** A card that only lacks its rival or its cells can be played, if any will do. */
function whyNot(state: State, card: Card, refusal: Refusal): string | undefined {
  if (refusal.why !== 'needs-rival' && refusal.why !== 'needs-cells') return explain(refusal, state);
  const { name, energy } = playerAt(state, state.mover);
  if (cardCost(state.rules, card) > energy)
    return explain({ code: 'not-enough-energy', why: 'cost', card, seat: state.mover }, state);
  if (playsOf(state, card).length > 0) return undefined;
  return `${name} has no way to carry out ${cardLabel(state.rules, card)} now. ${specialText(state.rules, card)}`;
}

function byType(buttons: readonly Button[]): Cards {
  const groups = CARD_TYPES.map((type) => ({
    title: TITLES[type],
    icon: type,
    colour: CARD_COLOURS[type],
    buttons: buttons.filter(({ icon }) => icon === type),
  }));
  return { kind: 'cards', groups: groups.filter((group) => group.buttons.length > 0) };
}

export function cardsToPlay(state: State): Cards {
  const { name } = playerAt(state, state.mover);
  const others = state.push ? ' To answer the push, go back and tap who shields.' : '';
  const caution = `This is ${name}’s own card, and shields nobody: it only frees the hand.${others}`;
  const buttons = cardButtons(state, cardsOf(state, state.mover), (card) => ({ type: 'play', card }));
  return byType(buttons.map((button) => (button.icon === 'shield' ? { ...button, caution } : button)));
}

export function cardsToDraw(state: State): Cards {
  return byType(cardButtons(state, wholeDeck(state), (card) => ({ type: 'draw', cards: [card] })));
}

export function freeDiscard(state: State): Screen['aside'] {
  if (!mayDiscard(state) || playerAt(state, state.mover).held === 0) return undefined;
  return {
    prompt: 'Discard which card, for nothing?',
    controls: [byType(cardButtons(state, cardsOf(state, state.mover), (card) => ({ type: 'discard', card })))],
    label: 'Discard',
  };
}

function shieldsOf(state: State, seat: number, detail: string): CardGroup {
  const { id, name } = playerAt(state, seat);
  const shields = cardsOf(state, seat).filter((card) => cardType(card) === 'shield');
  const buttons = cardButtons(state, shields, (card) => ({ type: 'shield', player: id, card }));
  return { title: name, detail, owner: seat, colour: CARD_COLOURS.shield, buttons };
}

/** Open for as long as the engine takes shields. */
export function shieldPause(state: State): Pause | undefined {
  const { push, mover } = state;
  if (push === null) return undefined;
  const effect = (seat: number): string => {
    const { cell } = playerAt(state, seat);
    const amount = at(push.amounts, seat);
    if (cell ? sameCell(cell, at(push.origins, seat)) : amount === 0) return 'stays';
    return cell ? `now ${formatCell(cell)}` : `back ${amount}`;
  };
  const seats = push.victims.filter((seat) => !playerAt(state, seat).away);
  return {
    key: `${state.turns} ${playerAt(state, mover).held} ${push.card}`,
    prompt: 'Shield?',
    groups: seats.map((seat) => shieldsOf(state, seat, effect(seat))),
  };
}
