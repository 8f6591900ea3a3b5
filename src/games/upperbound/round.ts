import type { Dice } from '../../core/dice.js';
import { at, withOne } from '../../core/lists.js';
import { presentFrom } from '../../core/players/seating.js';
import { err, ok } from '../../core/result.js';
import { closestSeats, type Roll, resolveRoll, targetOf } from './dice.js';
import { type Event, type Outcome, type StepReason, stepsFor } from './outcomes.js';
import type { Rules } from './rules.js';
import { type Contest, type Race, type StageOf, swapChoices } from './state.js';

/** Passes over those who are away, so that the next seat without a roll is the one due. */
function skipAway({ players }: Race, rolls: (Roll | null)[]): (Roll | null)[] {
  while (players[rolls.length]?.away) rolls.push(null);
  return rolls;
}

export function setTarget(race: Race, dice: Dice): Outcome {
  const target = targetOf(dice);
  return ok({
    state: { race, stage: { phase: 'roll', target, rolls: skipAway(race, []) } },
    events: [{ type: 'targeted', seat: race.lead, dice, target }],
  });
}

export function roll(race: Race, { target, rolls: earlier }: StageOf<'roll'>, dice: Dice): Outcome {
  const rolled = resolveRoll(dice);
  const rolls = skipAway(race, withOne(earlier, rolled));
  const events: Event[] = [{ type: 'rolled', seat: earlier.length, roll: rolled, target }];
  if (rolls.length < race.players.length)
    return ok({ state: { race, stage: { phase: 'roll', target, rolls } }, events });
  return decide(race, { target, rolls, busts: [] }, closestSeats(target, rolls), false, events);
}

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
  const first = waiting.findIndex((seat) => swapChoices(race, seat).length > 0);
  if (first < 0) return applySteps(race, contest, winner, events);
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

function stepReasons(rules: Rules, contest: Contest, winner: number | null, seat: number): StepReason[] {
  const reasons: StepReason[] = [];
  const roll = contest.rolls[seat];
  if (!roll) return reasons;
  if (seat === winner) reasons.push('won');
  if (roll.sum === contest.target && rules.exactSteps > 0) reasons.push('exact');
  if (roll.triple) reasons.push('triple');
  if (roll.allOdd) reasons.push('all-odd');
  if (contest.busts.includes(seat)) reasons.push('bust');
  if (reasons.length === 0 && rules.losers === 'back') reasons.push('lost');
  return reasons;
}

/** Ruling: a player's steps are added up first, and only the total is kept from going below the origin. */
function applySteps(race: Race, contest: Contest, winner: number | null, events: Event[]): Outcome {
  const { rules, players, lead, round } = race;
  const winners: number[] = [];
  const spaces = race.spaces.map((from, seat) => {
    const reasons = stepReasons(rules, contest, winner, seat);
    if (reasons.length === 0) return from;
    const reached = reasons.reduce((space, reason) => space + stepsFor(rules, reason), from);
    const to = Math.min(rules.spaces, Math.max(0, reached));
    events.push({ type: 'stepped', seat, reasons, from, to });
    if (to === rules.spaces) winners.push(seat);
    return to;
  });
  events.push({ type: 'round-ended', round });
  if (winners.length > 0) {
    events.push({ type: 'won', seats: winners });
    return ok({ state: { race: { rules, players, spaces, lead, round }, stage: { phase: 'over', winners } }, events });
  }
  const next = { rules, players, spaces, lead: presentFrom(players, lead + 1), round: round + 1 };
  return ok({ state: { race: next, stage: { phase: 'target' } }, events });
}
