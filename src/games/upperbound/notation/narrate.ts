import { formatDice } from '../../../core/dice.js';
import type { Step } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { listed, signed } from '../../../core/words/phrases.js';
import { nameOf, narrateSeating } from '../../../referee/seating.js';
import type { Roll } from '../dice.js';
import type { UpperBound } from '../game.js';
import { type Event, type StepReason, stepsFor } from '../outcomes.js';
import type { Rules } from '../rules.js';
import { namesOf, type Race } from '../state.js';

const REASONS: Readonly<Record<StepReason, string>> = {
  won: 'winning the round',
  exact: 'an exact sum',
  triple: 'three of a kind',
  'all-odd': 'all odd',
  bust: 'going bust',
  lost: 'losing the round',
};

export function namesAt(race: Race, seats: readonly number[]): string[] {
  return seats.map((seat) => at(namesOf(race), seat));
}

/** What a roll does besides its sum. */
export function rollEffects(rules: Rules, roll: Roll): string[] {
  return [
    ...(roll.allEven && rules.swap !== 'off' ? ['all even (may swap with a player ahead)'] : []),
    ...(roll.triple ? ['three of a kind (+1)'] : []),
    ...(roll.allOdd ? ['all odd (−1)'] : []),
  ];
}

export function describeRoll(rules: Rules, roll: Roll, target?: number): string {
  const gap = target === undefined ? undefined : roll.sum - target;
  const onTarget = rules.exactSteps > 0 ? `on target (+${rules.exactSteps})` : 'on target';
  const miss = gap === undefined ? [] : [gap === 0 ? onTarget : `${Math.abs(gap)} ${gap > 0 ? 'over' : 'under'}`];
  return `${formatDice(roll.dice)} = ${[roll.sum, ...miss, ...rollEffects(rules, roll)].join(', ')}.`;
}

export function spaceWords(space: number): string {
  return space === 0 ? 'the origin' : `space ${space}`;
}

function narrateStep(race: Race, { seat, reasons, from, to }: Extract<Event, { type: 'stepped' }>): string {
  const why = reasons.map((reason) => `${signed(stepsFor(race.rules, reason))} for ${REASONS[reason]}`).join(', ');
  const move =
    to === race.rules.spaces
      ? 'completes the lap'
      : `${to === from ? 'stays on' : to > from ? 'moves to' : 'goes back to'} ${spaceWords(to)}`;
  return `${at(namesOf(race), seat)} ${move} (${why}).`;
}

function narrateEvent(race: Race, event: Event): string | undefined {
  const name = 'seat' in event && event.seat !== null ? at(namesOf(race), event.seat) : '';
  switch (event.type) {
    case 'targeted':
      return `The target is ${event.dice.join(' × ')} = ${event.target}.`;
    case 'rolled':
      return `${name} rolls ${describeRoll(race.rules, event.roll, event.target)}`;
    case 'tied':
      return `${listed(namesAt(race, event.seats))} are tied.`;
    case 'threw': {
      const throws = namesAt(race, event.seats).map((thrower, index) => `${thrower} throws ${event.signs[index]}`);
      const out = namesAt(
        race,
        event.seats.filter((seat) => !event.left.includes(seat)),
      );
      return `${throws.join(', ')}: ${listed(out) || 'nobody'} ${out.length > 1 ? 'drop' : 'drops'} out.`;
    }
    case 'blackjack-agreed':
      return 'The tie is played out like blackjack.';
    case 'hit': {
      const result =
        event.sum > event.target
          ? `, over ${event.target}: bust`
          : event.sum === event.target
            ? ', exactly the target'
            : '';
      return `${name} adds ${formatDice(event.dice)} and has ${event.sum}${result}.`;
    }
    case 'stood':
      return `${name} stands on ${event.sum}.`;
    case 'round-won':
      return event.seat === null ? 'All are bust, so nobody wins the round.' : `${name} wins the round.`;
    case 'swapped':
      return `${name} swaps to ${spaceWords(event.to)}, and ${at(namesOf(race), event.other)} goes to ${spaceWords(event.from)}.`;
    case 'passed':
      return `${name} passes up the swap.`;
    case 'stepped':
      return narrateStep(race, event);
    case 'round-ended':
      return undefined;
    case 'won':
      return `${listed(namesAt(race, event.seats))} ${event.seats.length > 1 ? 'share the win' : 'wins the game'}!`;
    case 'corrected': {
      const { correction } = event;
      const fact = correction.type === 'set-lead' ? 'has the lead' : `is on ${spaceWords(correction.space)}`;
      return `Correction: ${nameOf(race.players, correction.player)} ${fact}.`;
    }
    case 'joined':
      return `${narrateSeating(event, race.players)} Put ${name} on ${spaceWords(at(race.spaces, event.seat))}.`;
    default:
      return narrateSeating(event, race.players);
  }
}

export function narrate({ state, events }: Step<UpperBound>): string[] {
  return events.flatMap((event) => narrateEvent(state.race, event) ?? []);
}
