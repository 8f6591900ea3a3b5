import { counted, listed } from '../../../core/words/phrases.js';
import type { Control, Figure, Panel, Screen } from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import { type Card, cardType, sortedCards } from '../cards.js';
import { describeHouseRule } from '../effects/sentences.js';
import { type GetTheKey, getTheKey } from '../game.js';
import { formatCell } from '../map/grid.js';
import { format } from '../notation/format.js';
import { cardsLacking, drawPileSize, dueSeat, type Player, playerAt, type State } from '../state.js';
import { cardsToDraw, cardsToPlay, freeDiscard, shieldPause } from './cards.js';
import { corrections } from './corrections.js';
import { CARD_COLOURS, look } from './look.js';
import { goalWords, turnActions } from './moves.js';
import { ROLL_PATTERNS } from './patterns.js';
import { lineAt, scene } from './scene.js';
import { specialChore } from './specials.js';

function controls(state: State): Control[] {
  // Listing a turn's cells and cards is costly, and of its choices only a win without the board matters here.
  const choices = state.phase === 'act' && state.board ? [] : getTheKey.choices(state);
  const plain = choices
    .filter(({ type }) => type === 'roll' || type === 'order')
    .map((choice) => plainControl(getTheKey, { format }, state, choice))
    .map((control): Control => {
      if (control.kind === 'dice') return { ...control, apart: 'Move die', patterns: ROLL_PATTERNS };
      return control.kind === 'form'
        ? {
            ...control,
            title: state.phase === 'order' ? 'Enter the new totals' : 'Roll for turn order first?',
            hint: 'Each player rolls five dice. Choose their totals: the highest goes first.',
            submit: 'Set the order',
          }
        : control;
    });
  const winners = state.players.filter(({ id }) => choices.some(({ type, by }) => type === 'win' && by.includes(id)));
  const win: Control = {
    kind: 'form',
    title: 'Someone is home with a key',
    parts: ['win', { label: 'Winner', options: winners.map(({ name }) => name) }],
    submit: 'End the game',
  };
  return [
    ...(state.phase === 'act' ? [cardsToPlay(state)] : state.phase === 'draw' ? [cardsToDraw(state)] : []),
    ...plain,
    ...(winners.length > 0 ? [win] : []),
  ];
}

function prompt(state: State): Pick<Screen, 'prompt' | 'hint'> {
  const seat = dueSeat(state) ?? state.mover;
  const player = playerAt(state, seat);
  const { name } = player;
  switch (state.phase) {
    case 'order': {
      const tied = listed((state.ties[0] ?? []).map((other) => playerAt(state, other).name));
      return { prompt: 'A tie for turn order', hint: `${tied} roll five dice again.` };
    }
    case 'place':
      return { prompt: `${name} chooses a start cell`, hint: `Tap a cell in the top or the bottom row.` };
    case 'draw':
      return {
        prompt: `${name} draws ${counted(cardsLacking(state, seat), 'card')}`,
        hint: drawPileSize(state) === 0 ? 'The draw pile is empty: shuffle the discards first.' : undefined,
      };
    case 'roll':
      return { prompt: `${name} to roll`, hint: state.round === 1 ? 'Tap what the dice show.' : undefined };
    case 'act':
      return {
        prompt: `${name} has ${state.steps > 0 ? counted(state.steps, 'step') : 'no steps'}`,
        hint: goalWords(state),
      };
    case 'over':
      return {
        prompt: `${listed(state.winners.map((winner) => playerAt(state, winner).name))} ${state.winners.length > 1 ? 'win' : 'wins'}!`,
      };
  }
}

function figures({ energy, cell, key, skips }: Player): Figure[] {
  return [
    { words: `${energy} energy`, short: String(energy), icon: 'energy' },
    ...(cell ? [{ words: `on ${formatCell(cell)}`, short: formatCell(cell) }] : []),
    ...(skips ? [{ words: 'misses the next turn', short: '', icon: 'skip' }] : []),
    ...(key ? [{ words: 'carries a key', short: '', icon: 'key' }] : []),
  ];
}

function piles(state: State): Screen['piles'] {
  const laidOut = (cards: readonly Card[]) =>
    sortedCards(cards).map((card) => ({ label: card, colour: CARD_COLOURS[cardType(card)] }));
  const hands = state.players.map(({ name, hand }) => ({ title: `${name}’s hand`, items: laidOut(hand) }));
  const counts = `${state.discard.length} discarded, ${drawPileSize(state)} to draw`;
  return [{ title: `Cards: ${counts}`, items: laidOut(state.discard) }, ...(state.hands === 'open' ? hands : [])];
}

export const panel: Panel<GetTheKey> = {
  look,
  screen: (state) => ({
    ...prompt(state),
    standings: state.players.map(figures),
    controls: controls(state),
    actions: turnActions(state),
    scene: state.board ? scene(state) : undefined,
    pause: shieldPause(state),
    aside: freeDiscard(state),
    chore: specialChore(state),
    piles: piles(state),
    houseRules: state.rules.houseRules?.map((rule) => ({
      name: rule.name,
      text: describeHouseRule(state.rules, rule),
    })),
    corrections: corrections(state),
  }),
  lineAt,
};
