import type { Button, ButtonRow } from '../../../referee/panel.js';
import type { Action } from '../actions.js';
import { CARD_TYPES, type Card, type CardType, cardType, deckCards, distinctCards } from '../cards.js';
import { getTheKey } from '../game.js';
import { explain } from '../notation/explain.js';
import { playerAt, type State } from '../state.js';

const TITLES: Readonly<Record<CardType, string>> = { advance: 'Advance', push: 'Push back', shield: 'Shield' };

/** With hidden hands any card might be held. */
function cardsOf(state: State, seat: number): Card[] {
  return distinctCards(state.hands === 'open' ? playerAt(state, seat).hand : deckCards(state.rules.deck));
}

/** The engine itself says whether the card can be used, and why not. */
function cardButton(state: State, card: Card, action: Action, line: string): Button {
  const outcome = getTheKey.apply(state, action);
  return { label: card, line, ...(!outcome.ok && { refusal: explain(outcome.error, state) }) };
}

function rowsByType(cards: readonly Card[], button: (card: Card) => Button): ButtonRow[] {
  return CARD_TYPES.map(
    (type): ButtonRow => ({
      kind: 'cards',
      title: TITLES[type],
      icon: type,
      buttons: cards.filter((card) => cardType(card) === type).map(button),
    }),
  ).filter((row) => row.buttons.length > 0);
}

export function playRows(state: State): ButtonRow[] {
  return rowsByType(cardsOf(state, state.mover), (card) =>
    cardButton(state, card, { type: 'play', card }, `play ${card}`),
  );
}

export function drawRows(state: State): ButtonRow[] {
  return rowsByType(distinctCards(deckCards(state.rules.deck)), (card) =>
    cardButton(state, card, { type: 'draw', cards: [card] }, `draw ${card}`),
  );
}

export function shieldRows(state: State, seat: number): ButtonRow[] {
  const { id, name, energy } = playerAt(state, seat);
  const shields = cardsOf(state, seat).filter((card) => cardType(card) === 'shield');
  const rows = rowsByType(shields, (card) =>
    cardButton(state, card, { type: 'shield', player: id, card }, `shield ${seat + 1} ${card}`),
  );
  return rows.map((row) => ({ ...row, title: `${name} shields (${energy} energy)` }));
}
