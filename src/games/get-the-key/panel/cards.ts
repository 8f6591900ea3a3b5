import { listedActions } from '../../../core/choices.js';
import { at } from '../../../core/lists.js';
import type { Aside, Button, CardGroup, Cards, Pause, Screen } from '../../../referee/panel.js';
import type { Action } from '../actions.js';
import { CARD_TYPES, type Card, type CardType, cardType, cardValue, deckCards, distinctCards } from '../cards.js';
import { shieldChoices } from '../choices.js';
import { refereedEffects } from '../effects/carry-out.js';
import { getTheKey } from '../game.js';
import { formatCell, sameCell } from '../map/grid.js';
import { explain } from '../notation/explain.js';
import { format } from '../notation/format.js';
import { cardLabel, specialText } from '../notation/wording.js';
import { pushUnits } from '../play/push.js';
import { cardCost } from '../rules/rulebook.js';
import { mayDiscard, playerAt, type State } from '../state.js';
import { CARD_COLOURS } from './look.js';
import { placeOf } from './scene.js';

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
  const offered = new Set(listedActions(getTheKey.choices(state)).map((choice) => format(choice, state)));
  return cards.map((card) => {
    const line = format(action(card), state);
    const cost = cardCost(state.rules, card);
    const isPaid = ['play', 'shield'].includes(action(card).type);
    const tried = offered.has(line) ? undefined : getTheKey.apply(state, action(card));
    return {
      label: card,
      icon: cardType(card),
      line,
      ...(isPaid &&
        cost !== cardValue(card) && { price: { words: `for ${cost} energy`, short: String(cost), icon: 'energy' } }),
      ...(tried?.ok === false && { refusal: explain(tried.error, state) }),
    };
  });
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
  const others = state.push ? ' To answer the push, go back and tap Shields.' : '';
  const caution = `This is ${name}’s own card, and shields nobody: it only frees the hand.${others}`;
  const buttons = cardButtons(state, cardsOf(state, state.mover), (card) => ({ type: 'play', card }));
  return byType(buttons.map((button) => (button.icon === 'shield' ? { ...button, caution } : button)));
}

export function cardsToDraw(state: State): Cards {
  return byType(cardButtons(state, wholeDeck(state), (card) => ({ type: 'draw', cards: [card] })));
}

export function freeDiscard(state: State): Aside | undefined {
  if (!mayDiscard(state) || playerAt(state, state.mover).held === 0) return undefined;
  return {
    prompt: 'Discard which card, for nothing?',
    controls: [byType(cardButtons(state, cardsOf(state, state.mover), (card) => ({ type: 'discard', card })))],
    leave: 'Keep them all',
    reopen: 'Discard',
  };
}

/** The card on top of the discards is this turn's while the mover's hand is short, or shorter still after a discard. */
export function specialChore(state: State): Screen['chore'] {
  const { rules, phase, discard, hasDiscarded } = state;
  const card = discard.at(-1);
  const played = rules.handSize - playerAt(state, state.mover).held - Number(hasDiscarded);
  if (phase !== 'act' || played < 1 || card === undefined || refereedEffects(state, card).length > 0) return undefined;
  return { title: `Carry out ${card}`, text: `${cardLabel(rules, card)}: ${specialText(rules, card)}` };
}

function shieldsOf(state: State, seat: number, detail: string): CardGroup {
  const { id, name } = playerAt(state, seat);
  const shields = cardsOf(state, seat).filter((card) => cardType(card) === 'shield');
  const buttons = cardButtons(state, shields, (card) => ({ type: 'shield', player: id, card }));
  return { title: name, detail, owner: seat, colour: CARD_COLOURS.shield, buttons };
}

/** Open for as long as the engine takes shields. It comes up unasked while one could still move a pawn. */
export function shieldPause(state: State): Pause | undefined {
  const { push, players, mover } = state;
  if (push === null) return undefined;
  const isHit = (seat: number): boolean =>
    state.board ? !sameCell(playerAt(state, seat).cell, at(push.origins, seat)) : at(push.amounts, seat) > 0;
  const effect = (seat: number): string => {
    const { cell } = playerAt(state, seat);
    if (!isHit(seat)) return 'stays put';
    return cell ? `now ${formatCell(cell)}` : `back ${pushUnits(state.rules, at(push.amounts, seat))}`;
  };
  const seats = push.victims.filter((seat) => !playerAt(state, seat).away);
  const able = shieldChoices(state).flatMap(({ by }) => by);
  const moved = players.find((_, seat) => seats.includes(seat) && isHit(seat));
  const pusher = playerAt(state, mover);
  return {
    key: `${state.turns} ${pusher.held} ${push.card}`,
    urgent: seats.some((seat) => isHit(seat) && able.includes(playerAt(state, seat).id)),
    prompt: `Who shields against the push of ${push.size}?`,
    controls: [{ kind: 'cards', groups: seats.map((seat) => shieldsOf(state, seat, effect(seat))) }],
    focus: moved?.cell ? placeOf(moved.cell) : undefined,
    leave: 'No more shields: go on',
    reopen: 'Shields',
  };
}
