import { counted } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import { type Lesson, lessonsOf, recentEvents } from '../../../referee/panel.js';
import { type Card, cardType, cardValue, deckCards, distinctCards } from '../cards.js';
import { describeHouseRule } from '../effects/sentences.js';
import type { GetTheKey } from '../game.js';
import { cardLabel } from '../notation/wording.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost } from '../rules/rulebook.js';
import { mayDiscard, playerAt, type State } from '../state.js';
import { specialWords } from './specials.js';

const ENOUGH = { 'at-least': '4 or more', exceeds: 'more than 4', equals: '4 too' };

function goal({ rules, keys, players }: State): Lesson {
  const supply =
    keys.length < players.length ? `There ${keys.length > 1 ? 'are' : 'is'} only ${counted(keys.length, 'key')}` : '';
  return {
    title: 'How to win',
    text: `Fetch a key from column ${rules.keyColumn}, then be the first back home on your start cell. ${supply || 'Any key will do'}.`,
  };
}

function energy({ matchPay, twoPairs, leastEnergy }: Rules): Lesson {
  const [pair, three, four] = matchPay.map((times) => 4 * times);
  const both = twoPairs === 'both' ? 'Two pairs both pay.' : 'Of two pairs, only the higher pays.';
  const least = leastEnergy > 0 ? ` Every roll pays at least ${leastEnergy}.` : '';
  return {
    title: 'Energy',
    text: `Matches pay by their face: two 4s give ${pair} energy, three give ${three} and four ${four}. ${both}${least} You keep energy until you spend it on cards.`,
  };
}

function freeSteps({ freeMove, leastSteps }: Rules): Lesson {
  const otherwise = leastSteps > 0 ? `Every roll gives at least ${leastSteps}.` : 'Many rolls give none.';
  return {
    title: 'Free steps',
    text: `Matched 4s also give 4 steps, if the movement die shows ${ENOUGH[freeMove]}, and so on for each face. Only your best match counts. ${otherwise}`,
  };
}

function cards(rules: Rules): Lesson {
  const isPlain = distinctCards(deckCards(rules.deck)).every((card) => cardCost(rules, card) === cardValue(card));
  return {
    title: 'Cards',
    text: `A card costs ${isPlain ? 'its number in energy' : 'energy: its number, unless it shows another price'}. Play any that you can pay for, before you end your turn. You then draw back up to ${rules.handSize}.`,
  };
}

function push({ push: way }: Rules): Lesson {
  const how = way === 'hexes' ? 'cells' : 'columns';
  return {
    title: 'Push back (P)',
    text: `Every rival slides as many ${how} as its number towards their start, never past it. One who has a key keeps it, and slides towards where it lay.`,
  };
}

function shield({ shield: cost }: Rules): Lesson {
  return {
    title: 'Shield (S)',
    text: `Just after a rival’s push, play a shield to take its number off that push, for you alone. ${cost === 'free' ? 'It costs nothing' : 'It costs energy like any card, so keep some'}.`,
  };
}

/** The rules that bear on what has just happened or is now to be decided. It reads only the hands that the state shows. */
export function lessons(state: State, past: readonly Move<GetTheKey>[]): Lesson[] {
  const { rules, phase, board } = state;
  const mover = playerAt(state, state.mover);
  const events = recentEvents(past);
  const isActing = phase === 'act' && mover.bot === null;
  const canMove = isActing && board && state.steps > 0;
  const held = isActing ? distinctCards(mover.hand) : [];
  const played = events.flatMap((event) => ('card' in event && event.type !== 'discarded' ? [event.card] : []));
  // Where the referee can't see the hand, any card might be in it.
  const mayHold = isActing && state.hands === 'hidden' ? distinctCards(deckCards(rules.deck)) : held;
  const inPlay = [...played, ...mayHold.filter((card) => cardCost(rules, card) <= mover.energy)];
  const meets = (type: string): boolean => inPlay.some((card) => cardType(card) === type);
  const special = (card: Card): Lesson => ({
    title: cardLabel(rules, card),
    text: `A special card, played on your own turn for ${cardCost(rules, card)} energy. ${specialWords(state, card).detail}`,
  });
  if (phase === 'over') return [];
  return lessonsOf(
    goal(state),
    phase === 'place' && {
      title: 'Your start',
      text: 'Choose a free cell in the top or the bottom row. It is your home, to which you must bring a key.',
    },
    phase === 'roll' && {
      title: 'Your turn',
      text: 'Roll five dice. Matches among the first four give you energy and steps. The last, in another colour, is the movement die.',
    },
    isActing && energy(rules),
    isActing && freeSteps(rules),
    isActing && cards(rules),
    meets('advance') && {
      title: 'Advance (A)',
      text: 'It adds its number to your steps for this turn. Play it before you move.',
    },
    canMove && {
      title: 'Moving',
      text: 'A step is one cell, in any direction, and pawns never block. Stop on a key to pick it up. Steps that you don’t use are lost when the turn ends.',
    },
    canMove &&
      rules.rocks.length > 0 && {
        title: 'Rocks',
        text: 'Nobody enters a rock. You walk round it, and a push stops before it.',
      },
    (meets('push') || state.push !== null) && push(rules),
    (meets('shield') || (state.push !== null && !isActing)) && shield(rules),
    isActing &&
      mayDiscard(state) && {
        title: 'Discarding',
        text: 'Once in your turn you may discard a card for nothing, to draw a new one when the turn ends.',
      },
    ...distinctCards([...played, ...held]).map((card) => cardType(card) === 'special' && special(card)),
    ...(rules.houseRules ?? []).map((rule, index) => {
      const hasFired = events.some((event) => event.type === 'fired' && event.rule === index);
      const matters = hasFired || (rule.at ? canMove : isActing && rule.when === undefined);
      return matters && { title: `House rule: ${rule.name}`, text: describeHouseRule(rules, rule) };
    }),
    isActing &&
      mover.key !== null && {
        title: 'You have a key',
        text: 'Now head for the house in your colour. End a move there, and you win at once.',
      },
  );
}
