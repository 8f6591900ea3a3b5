import { conditionWords } from '../../../core/design/house-rules.js';
import { formatDice } from '../../../core/dice.js';
import type { Step } from '../../../core/game.js';
import { at } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { listed, signed } from '../../../core/words/phrases.js';
import { nameOf, narrateSeating, narrateWinners } from '../../../referee/seating.js';
import type { Rules } from '../declarations.js';
import type { Roll } from '../dice.js';
import type { UpperBound } from '../game.js';
import type { Event } from '../outcomes.js';
import { namesOf, type Race } from '../state.js';
import { MOMENTS, type StepRule } from '../steps.js';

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

function reasonWords({ when, steps, house }: StepRule, from: number): string {
  const moment = when ? MOMENTS[when].told : `landing on space ${from}`;
  if (house === undefined) return `${signed(steps)} for ${moment}`;
  const why = listed([
    ...(when === 'round' && house.if ? [] : [moment]),
    ...(house.if ? [`being ${conditionWords(house.if)}`] : []),
  ]);
  const what = house.does ? `${signed(steps)} from ${house.name}` : `${house.name}, which the table carries out`;
  return `${what}, for ${why}${house.does ? '' : `: "${house.text}"`}`;
}

function narrateStep(race: Race, { seat, reasons, from, to }: Extract<Event, { type: 'stepped' }>): string {
  const why = reasons.map((reason) => reasonWords(reason, from)).join(reasons.some(({ house }) => house) ? '; ' : ', ');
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
      return `${name} ${event.isSecond ? 'ends with' : 'rolls'} ${describeRoll(race.rules, event.roll, event.target)}`;
    case 'first-roll':
      return `${name} rolls ${describeRoll(race.rules, event.roll, event.target)}`;
    case 'picked-up':
      return `${name} rolls the ${event.face} again.`;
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
    // A house rule is told with the steps that it gives.
    case 'fired':
    case 'round-ended':
      return undefined;
    case 'won':
      return narrateWinners(race.players, event.seats);
    case 'corrected': {
      const { correction } = event;
      if (correction.type === 'set-winners')
        return `Correction: ${narrateWinners(
          race.players,
          [...new Set(correction.players)].map((id) => seatOf(race.players, id)),
        )}`;
      const fact = correction.type === 'set-lead' ? 'rolls the target' : `is on ${spaceWords(correction.space)}`;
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
