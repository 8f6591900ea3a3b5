import { at } from '../../../core/lists.js';
import { counted } from '../../../core/words/phrases.js';
import type { Viewer } from '../../../referee/lines/reply.js';
import {
  type Button,
  type CardGroup,
  type Cards,
  isElsewhere,
  type Pause,
  type Screen,
} from '../../../referee/panel.js';
import type { Action } from '../actions.js';
import {
  CARD_TYPES,
  type Card,
  type CardType,
  cardType,
  cardValue,
  deckCards,
  distinctCards,
  rowOf,
  sortedCards,
} from '../cards.js';
import { playsOf } from '../choices.js';
import { getTheKey } from '../game.js';
import { formatCell, sameCell } from '../map/grid.js';
import { explain } from '../notation/explain.js';
import { format } from '../notation/format.js';
import { cardLabel, specialText } from '../notation/wording.js';
import type { Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { knowsHand, mayDiscard, playerAt, type State } from '../state.js';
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
  return state.hands === 'hidden' ? wholeDeck(state) : distinctCards(playerAt(state, seat).hand);
}

export function isCovered(state: State, seat: number): boolean {
  return state.hands === 'dealt' && !knowsHand(state, seat);
}

/** A dealt card is on no paper, so its button says what it does, and how many of it are held. */
function dealtFace(state: State, card: Card): Pick<Button, 'label' | 'detail'> {
  const copies = state.players.flatMap(({ hand }) => hand).filter((held) => held === card).length;
  const [type, value] = [cardType(card), cardValue(card)];
  const usual = { advance: `+${counted(value, 'step')}`, push: `rivals back ${value}`, shield: `blocks ${value}` };
  const isOwnText = type === 'special' || rowOf(state.rules.deck, card)?.does !== undefined;
  const { label, detail } = isOwnText ? specialWords(state, card) : { label: card, detail: usual[type] };
  return { label: copies > 1 ? `${label} ×${copies}` : label, detail };
}

function priceOf({ rules }: State, card: Card): Button['price'] {
  const cost = cardCost(rules, card);
  return { words: `for ${cost} energy`, short: String(cost), icon: 'energy' };
}

/** A card that is not among the choices is dimmed, with the engine's reason. */
function cardButtons(state: State, cards: readonly Card[], action: (card: Card) => Action): Button[] {
  return cards.map((card) => {
    const meant = action(card);
    const isDealt = state.hands === 'dealt';
    const isPaid = meant.type === 'play' || meant.type === 'shield';
    const isSpecial = cardType(card) === 'special';
    const tried = getTheKey.apply(state, meant);
    const obstacle = tried.ok ? undefined : whyNot(state, card, tried.error);
    return {
      label: card,
      icon: cardType(card),
      line: format(meant, state),
      ...(isSpecial && specialWords(state, card)),
      ...(isDealt && dealtFace(state, card)),
      ...(isPaid &&
        (isSpecial || isDealt || cardCost(state.rules, card) !== cardValue(card)) && { price: priceOf(state, card) }),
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

/** The one dealt hand that a state shows, with no card that can be played. */
export function handToLookAt(state: State, refusal: string): Cards | undefined {
  const hand = state.hands === 'dealt' ? state.players.flatMap((player) => player.hand) : [];
  const buttons = distinctCards(sortedCards(hand)).map((card) => {
    const face = dealtFace(state, card);
    const [icon, price] = [cardType(card), priceOf(state, card)];
    return {
      ...face,
      icon,
      price,
      line: card,
      refusal: `${face.label}: ${face.detail?.replace(/\.$/, '')}. ${refusal}`,
    };
  });
  return buttons.length > 0 ? byType(buttons) : undefined;
}

/** What can answer a bot's push. The rest of a dealt hand is there too, since a shield is paid for out of the same energy. */
export function cardsToShield(state: State, seat: number): Cards {
  const others = handToLookAt(state, 'Only a shield answers a push.')?.groups.filter(({ icon }) => icon !== 'shield');
  return { kind: 'cards', groups: [...byType(shieldsOf(state, seat, '').buttons).groups, ...(others ?? [])] };
}

export function cardsToDraw(state: State): Cards {
  return byType(cardButtons(state, wholeDeck(state), (card) => ({ type: 'draw', cards: [card] })));
}

export function freeDiscard(state: State): Screen['aside'] {
  if (!mayDiscard(state) || playerAt(state, state.mover).held === 0 || isCovered(state, state.mover)) return undefined;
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
  return { title: name, detail, owner: seat, colour: CARD_COLOURS.shield, buttons, isCovered: isCovered(state, seat) };
}

/** Open for as long as the engine takes shields. It lists every person who was hit, whatever they hold. */
export function shieldPause(state: State, viewer?: Viewer): Pause | undefined {
  const { push, mover } = state;
  if (push === null || playerAt(state, mover).bot !== null) return undefined;
  const effect = (seat: number): string => {
    const { cell } = playerAt(state, seat);
    const amount = at(push.amounts, seat);
    if (cell ? sameCell(cell, at(push.origins, seat)) : amount === 0) return 'stays';
    return cell ? `now ${formatCell(cell)}` : `back ${amount}`;
  };
  const seats = push.victims.filter(
    (seat) => !playerAt(state, seat).away && !isElsewhere(playerAt(state, seat), viewer),
  );
  if (seats.length === 0) return undefined;
  return {
    key: `${state.turns} ${playerAt(state, mover).held} ${push.card}`,
    prompt: 'Shield?',
    groups: seats.map((seat) => shieldsOf(state, seat, effect(seat))),
  };
}
