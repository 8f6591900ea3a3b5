import { meets } from '../../core/design/house-rules.js';
import { at } from '../../core/lists.js';
import { presentFrom } from '../../core/players/seating.js';
import { err, ok } from '../../core/result.js';
import type { Event, Outcome } from './outcomes.js';
import { type Contest, type Race, type StageOf, swapChoices } from './state.js';
import { type StepRule, stepRules } from './steps.js';

/** Goes on from the seats still in the running: several tie, one wins the round, none leaves it unwon. */
export function decide(
  race: Race,
  contest: Contest,
  seats: readonly number[],
  blackjackPlayed: boolean,
  events: Event[],
): Outcome {
  if (seats.length > 1) {
    events.push({ type: 'tied', seats });
    return ok({ state: { race, stage: { phase: 'tie', contest, tied: seats, blackjackPlayed } }, events });
  }
  const winner = seats[0] ?? null;
  events.push({ type: 'round-won', seat: winner });
  const swappers: number[] = [];
  for (let offset = 0; offset < race.players.length; offset++) {
    const seat = (race.lead + offset) % race.players.length;
    if (contest.rolls[seat]?.allEven) swappers.push(seat);
  }
  return offerSwaps(race, contest, winner, swappers, events);
}

/** Asks the first waiting player who has someone to swap with; with none left, the steps apply. */
function offerSwaps(
  race: Race,
  contest: Contest,
  winner: number | null,
  waiting: readonly number[],
  events: Event[],
): Outcome {
  let first = 0;
  while (first < waiting.length && swapChoices(race, at(waiting, first)).length === 0) first++;
  if (first === waiting.length) return applySteps(race, contest, winner, events);
  return ok({ state: { race, stage: { phase: 'swap', contest, winner, swappers: waiting.slice(first) } }, events });
}

export function swap(race: Race, { contest, winner, swappers }: StageOf<'swap'>, other: number): Outcome {
  const seat = at(swappers, 0);
  if (!swapChoices(race, seat).includes(other)) return err({ code: 'not-allowed', why: 'cannot-swap', seat, other });
  const from = at(race.spaces, seat);
  const to = at(race.spaces, other);
  const spaces = race.spaces.map((space, held) => (held === seat ? to : held === other ? from : space));
  const swapped = { rules: race.rules, players: race.players, spaces, lead: race.lead, round: race.round };
  return offerSwaps(swapped, contest, winner, swappers.slice(1), [{ type: 'swapped', seat, other, from, to }]);
}

export function pass(race: Race, { contest, winner, swappers }: StageOf<'swap'>): Outcome {
  return offerSwaps(race, contest, winner, swappers.slice(1), [{ type: 'passed', seat: at(swappers, 0) }]);
}

/** A house rule's `if` is judged after the swaps and before anybody steps. */
export function allows(race: Race, seat: number, { house }: StepRule): boolean {
  const toGo = (): (number | undefined)[] =>
    race.spaces.map((space, one) => (at(race.players, one).away ? undefined : -space));
  return house === undefined || meets(house.if, seat, toGo);
}

function roundReasons(
  race: Race,
  { rolls, target, busts }: Contest,
  winner: number | null,
  seat: number,
): StepRule[] | undefined {
  const roll = rolls[seat];
  if (!roll) return undefined;
  // Most rolls move nobody, and a simulation is much quicker for not asking every rule about them.
  const isPlain = seat !== winner && !roll.triple && !roll.allOdd && roll.sum !== target && busts.length === 0;
  if (isPlain && race.rules.losers === 'stay' && !race.rules.houseRules) return undefined;
  const reasons: StepRule[] = [];
  const showing = { roll, target, hasWon: seat === winner, isBust: busts.includes(seat) };
  // The author's rules come first, so a designer's steps spare nobody the step back for losing.
  for (const rule of stepRules(race.rules).round)
    if (
      rule.happens(showing) &&
      (rule.when !== 'lost' || reasons.length === 0) &&
      (!rule.house || allows(race, seat, rule))
    )
      reasons.push(rule);
  return reasons;
}

/** Ruling: steps are added up first, and only the total is kept from going below the origin. */
function step(race: Race, seat: number, from: number, reasons: readonly StepRule[], events: Event[]): number {
  if (reasons.length === 0) return from;
  let reached = from;
  for (const { steps, house } of reasons) {
    reached += steps;
    if (house) events.push({ type: 'fired', seat, rule: house.index });
  }
  const to = Math.min(race.rules.spaces, Math.max(0, reached));
  events.push({ type: 'stepped', seat, reasons, from, to });
  return to;
}

function marksOn(race: Race, seat: number, space: number): StepRule[] {
  return stepRules(race.rules).spaces.filter((rule) => rule.house?.at?.includes(space) && allows(race, seat, rule));
}

function applySteps(race: Race, contest: Contest, winner: number | null, events: Event[]): Outcome {
  const { rules, players, lead, round } = race;
  const winners: number[] = [];
  const spaces = race.spaces.slice();
  for (let seat = 0; seat < spaces.length; seat++) {
    const from = at(spaces, seat);
    const reasons = roundReasons(race, contest, winner, seat);
    let to = reasons ? step(race, seat, from, reasons, events) : from;
    if (rules.houseRules && to !== from) to = step(race, seat, to, marksOn(race, seat, to), events);
    if (to === rules.spaces) winners.push(seat);
    spaces[seat] = to;
  }
  events.push({ type: 'round-ended', round });
  if (winners.length > 0) {
    events.push({ type: 'won', seats: winners });
    return ok({ state: { race: { rules, players, spaces, lead, round }, stage: { phase: 'over', winners } }, events });
  }
  const next = { rules, players, spaces, lead: presentFrom(players, lead + 1), round: round + 1 };
  return ok({ state: { race: next, stage: { phase: 'target' } }, events });
}
