import { counted, listed } from '../../../core/words/phrases.js';
import type { Button, Control, Figure, Panel, Screen } from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import { type Card, cardType, sortedCards } from '../cards.js';
import { type GetTheKey, getTheKey } from '../game.js';
import { formatCell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { format } from '../notation/format.js';
import { cardsLacking, drawPileSize, dueSeat, goalOf, keysOnMap, type Player, playerAt, type State } from '../state.js';
import { cardsToDraw, cardsToPlay, freeDiscard, shieldPause, specialChore } from './cards.js';
import { corrections } from './corrections.js';
import { CARD_COLOURS, look } from './look.js';
import { lineAt, scene } from './scene.js';

function controls(state: State): Control[] {
  const choices = getTheKey.choices(state);
  const plain = choices
    .filter(({ type }) => type === 'roll' || type === 'order')
    .map((choice) => plainControl(getTheKey, { format }, state, choice))
    .map((control): Control => {
      if (control.kind === 'dice') return { ...control, apart: 'Move' };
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

function actions(state: State): Button[] {
  if (state.phase !== 'act') return [];
  const end = { label: 'End turn', line: 'end' };
  const player = playerAt(state, state.mover);
  const goal = goalOf(state.rules, player, keysOnMap(state));
  if (goal === null || player.cell === null) return [end];
  const cell = walkTowards(state.rules, player.cell, goal, state.steps);
  const stuck = state.steps === 0 && !sameCell(cell, goal);
  const label = player.key ? 'Towards home' : 'Towards key';
  const line = `move ${formatCell(cell)}`;
  return [
    stuck
      ? { label, line, detail: 'no steps', refusal: `${player.name} has no steps left.` }
      : { label, line, detail: `to ${formatCell(cell)}`, isSuggested: true },
    end,
  ];
}

function goalWords(state: State, player: Player): string | undefined {
  const goal = goalOf(state.rules, player, keysOnMap(state));
  if (goal === null || player.cell === null) return undefined;
  return `${player.key ? 'Home' : 'The nearest key'} is ${counted(wayLength(state.rules, player.cell, goal), 'step')} away.`;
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
      return { prompt: `${name} to roll`, hint: 'Five dice, the movement die last.' };
    case 'act':
      return {
        prompt: `${name} has ${state.steps > 0 ? counted(state.steps, 'step') : 'no steps'}`,
        hint: goalWords(state, player),
      };
    case 'over':
      return {
        prompt: `${listed(state.winners.map((winner) => playerAt(state, winner).name))} ${state.winners.length > 1 ? 'win' : 'wins'}!`,
      };
  }
}

function figures({ energy, cell, key }: Player): Figure[] {
  return [
    { words: `${energy} energy`, short: String(energy), icon: 'energy' },
    ...(cell ? [{ words: `on ${formatCell(cell)}`, short: formatCell(cell) }] : []),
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
    actions: actions(state),
    scene: state.board ? scene(state) : undefined,
    pause: shieldPause(state),
    aside: freeDiscard(state),
    chore: specialChore(state),
    piles: piles(state),
    corrections: corrections(state),
  }),
  lineAt,
};
