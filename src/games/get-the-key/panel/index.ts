import { at } from '../../../core/lists.js';
import { counted, listed } from '../../../core/words/phrases.js';
import type { Viewer } from '../../../referee/lines/reply.js';
import {
  type Button,
  type Control,
  type Figure,
  isElsewhere,
  type Panel,
  type Screen,
} from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import { type Card, cardType, sortedCards } from '../cards.js';
import { describeHouseRule } from '../effects/sentences.js';
import { type GetTheKey, getTheKey } from '../game.js';
import { formatCell } from '../map/grid.js';
import { format } from '../notation/format.js';
import { awaitedSeats } from '../play/cards.js';
import { cardsLacking, drawPileSize, dueSeat, type Player, playerAt, type State } from '../state.js';
import { cardsToDraw, cardsToPlay, cardsToShield, freeDiscard, handToLookAt, isCovered, shieldPause } from './cards.js';
import { corrections } from './corrections.js';
import { lessons } from './lessons.js';
import { CARD_COLOURS, look } from './look.js';
import { goalWords, turnActions } from './moves.js';
import { painting } from './painting.js';
import { ROLL_PATTERNS } from './patterns.js';
import { lineAt, scene } from './scene.js';
import { specialChore } from './specials.js';

const ROLL_FOR_ORDER: Button = { label: 'Roll', detail: 'for everybody', line: 'order' };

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
            luck: ROLL_FOR_ORDER,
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
      return { prompt: `${name} to roll` };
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

type Part = Pick<
  Screen,
  'prompt' | 'hint' | 'seat' | 'controls' | 'actions' | 'luck' | 'hasChoice' | 'covered' | 'aside' | 'chore'
>;

/** A bot's push, which waits for each of these people to shield or to pass. */
function answering(state: State, seats: readonly number[]): Part {
  const seat = seats.find((one) => !isCovered(state, one)) ?? at(seats, 0);
  const { id, name } = playerAt(state, seat);
  const prompt = `${playerAt(state, state.mover).name} pushes ${name} back ${state.push?.amounts[seat]}`;
  if (isCovered(state, seat))
    return { prompt, seat, hint: 'Shield, or pass.', controls: [], actions: {}, covered: seats };
  const cards = cardsToShield(state, seat);
  const canShield = cards.groups.some(({ buttons }) => buttons.some(({ refusal }) => !refusal));
  const line = format({ type: 'pass', player: id }, state);
  return {
    prompt,
    seat,
    hint: canShield ? 'Shield, or pass.' : 'You hold no shield that you can pay for.',
    controls: [cards],
    actions: { side: { label: 'Pass', detail: 'take the push', line, isSuggested: !canShield } },
    hasChoice: canShield,
  };
}

/** What this device is to do, or nothing while others play. */
function ownPart(state: State, viewer?: Viewer): Part | undefined {
  const isHere = (seat: number): boolean => !isElsewhere(playerAt(state, seat), viewer);
  const awaited = awaitedSeats(state);
  if (awaited.length > 0) return awaited.some(isHere) ? answering(state, awaited.filter(isHere)) : undefined;
  const { phase, mover } = state;
  const due = dueSeat(state);
  if (due !== null && !isHere(due)) return undefined;
  const isWanted = phase === 'act' && isCovered(state, mover);
  const luck: Partial<Record<State['phase'], Button>> = {
    order: ROLL_FOR_ORDER,
    roll: { label: 'Roll', line: 'roll' },
  };
  return {
    ...prompt(state),
    controls: controls(state),
    actions: turnActions(state),
    luck: luck[phase],
    hasChoice: state.board && (phase === 'place' || (phase === 'act' && !isWanted)),
    covered: isWanted ? [mover] : undefined,
    aside: freeDiscard(state),
    chore: specialChore(state),
  };
}

function watching(state: State): Part {
  const awaited = awaitedSeats(state).map((seat) => playerAt(state, seat).name);
  const hand = handToLookAt(state, 'It is not your turn.');
  return {
    ...(awaited.length > 0 ? { prompt: `${listed(awaited)} may shield` } : { prompt: prompt(state).prompt }),
    controls: hand ? [hand] : [],
    actions: {},
  };
}

export const panel: Panel<GetTheKey> = {
  look,
  painting,
  screen(state, past = [], viewer = undefined) {
    const part = ownPart(state, viewer);
    const isMoving = part !== undefined && awaitedSeats(state).length === 0;
    return {
      ...(part ?? watching(state)),
      standings: state.players.map(figures),
      scene: state.board ? scene(state, part?.seat ?? dueSeat(state) ?? state.mover, isMoving) : undefined,
      pause: shieldPause(state, viewer),
      hand: state.phase === 'roll' || part?.covered ? handToLookAt(state, 'Play it after your own roll.') : undefined,
      seatUse: state.hands === 'dealt' ? 'to see your own cards, which nobody else then can' : undefined,
      lessons: lessons(state, past),
      piles: piles(state),
      houseRules: state.rules.houseRules?.map((rule) => ({
        name: rule.name,
        text: describeHouseRule(state.rules, rule),
      })),
      corrections: corrections(state),
    };
  },
  lineAt,
};
