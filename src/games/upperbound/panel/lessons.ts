import { counted } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import { type Lesson, lessonsOf, recentEvents } from '../../../referee/panel.js';
import type { Roll } from '../dice.js';
import type { UpperBound } from '../game.js';
import type { State } from '../state.js';
import { describeHouseRule } from '../steps.js';

/** The rules that bear on what has just happened or is now to be decided. */
export function lessons({ race: { rules }, stage }: State, past: readonly Move<UpperBound>[]): Lesson[] {
  const events = recentEvents(past);
  const happened = (type: string): boolean => events.some((event) => event.type === type);
  const rolled = (test: (roll: Roll, target: number) => boolean): boolean =>
    events.some((event) => 'roll' in event && test(event.roll, event.target));
  const reasons = events.flatMap((event) => (event.type === 'stepped' ? event.reasons : []));
  const isChoosing = stage.phase === 'roll' && rules.reroll === 'one';
  // Whoever may roll a die again needs to know what every sort of roll is worth.
  const isWeighing = isChoosing && stage.open.length > 0;
  if (stage.phase === 'over') return [];
  return lessonsOf(
    {
      title: 'How to win',
      text: `Be the first to go once round the track, which is ${rules.spaces} spaces. You move on by winning rounds.`,
    },
    {
      title: 'A round',
      text: `Players take turns to roll two dice, multiplied, for a target. Then everybody rolls three, added. The closest sum, over or under, moves on ${counted(rules.winSteps, 'space')}.`,
    },
    isChoosing && {
      title: 'A second chance',
      text: 'After your roll you may roll one of your three dice again, once. The new face stands.',
    },
    (stage.phase === 'tie' || happened('tied')) && {
      title: 'A tie',
      text: 'Players who are equally close play rock, paper, scissors until one is left. If all are under the target, they may agree on blackjack instead.',
    },
    (stage.phase === 'blackjack' || happened('hit')) && {
      title: 'Blackjack',
      text: 'In turn, add dice to your sum until you stand. The highest sum wins the round. Go over the target and you are bust, and go back 1 space.',
    },
    rules.swap !== 'off' &&
      (isWeighing || stage.phase === 'swap' || rolled(({ allEven }) => allEven)) && {
        title: 'All even',
        text: `With three even dice you may swap places with ${rules.swap === 'any' ? 'anyone' : 'the nearest player'} ahead of you, who can’t refuse. The round’s steps come after the swap.`,
      },
    (isWeighing || rolled(({ triple }) => triple)) && {
      title: 'Three of a kind',
      text: 'Three dice alike move you on 1 space, whoever wins the round.',
    },
    (isWeighing || rolled(({ allOdd }) => allOdd)) && {
      title: 'All odd',
      text: 'Three odd dice send you back 1 space, unless they are all alike. Nobody goes back past the origin, where all began.',
    },
    rules.exactSteps > 0 &&
      (isWeighing || rolled(({ sum }, target) => sum === target)) && {
        title: 'On target',
        text: `Three dice that add up to the target exactly move you on ${counted(rules.exactSteps, 'extra space')}.`,
      },
    reasons.some(({ when }) => when === 'lost') && {
      title: 'Losing a round',
      text: 'If nothing else moves you in a round, you go back 1 space.',
    },
    ...(rules.houseRules ?? []).map((rule, index) => {
      const matters = rule.when ? reasons.some(({ house }) => house?.index === index) : happened('stepped');
      return matters && { title: `House rule: ${rule.name}`, text: describeHouseRule(rules, rule) };
    }),
  );
}
