import type { Dice } from '../../core/dice.js';
import { at, sum } from '../../core/lists.js';
import { err, ok } from '../../core/result.js';
import { SIGNS, type Sign } from './actions.js';
import type { Event, Outcome } from './outcomes.js';
import { decide } from './round.js';
import type { Race, StageOf } from './state.js';

const BEATEN_BY: Readonly<Record<Sign, Sign>> = { rock: 'paper', paper: 'scissors', scissors: 'rock' };

/** Ruling: when exactly two signs show, the beaten one drops out; otherwise nobody does. */
export function throwSigns(
  race: Race,
  { contest, tied, blackjackPlayed }: StageOf<'tie'>,
  signs: readonly Sign[],
): Outcome {
  if (signs.length !== tied.length) return err({ code: 'bad-input', why: 'sign-count', seats: tied });
  const decisive = SIGNS.filter((sign) => signs.includes(sign)).length === 2;
  const left = decisive ? tied.filter((_, index) => !signs.includes(BEATEN_BY[at(signs, index)])) : tied;
  return decide(race, contest, left, blackjackPlayed, [{ type: 'threw', seats: tied, signs, left }]);
}

export function nameWinner(race: Race, { contest, tied }: StageOf<'tie'>, seat: number): Outcome {
  if (!tied.includes(seat)) return err({ code: 'not-allowed', why: 'not-tied', seat, seats: tied });
  return decide(race, contest, [seat], false, []);
}

export function startBlackjack(race: Race, { contest, tied, blackjackPlayed }: StageOf<'tie'>): Outcome {
  if (blackjackPlayed) return err({ code: 'not-allowed', why: 'blackjack-played' });
  const { target, rolls } = contest;
  const sums = tied.map((seat) => rolls[seat]?.sum ?? 0);
  const over = sums.findIndex((total) => total >= target);
  if (over >= 0)
    return err({ code: 'not-allowed', why: 'not-under', seat: at(tied, over), sum: at(sums, over), target });
  return ok({
    state: { race, stage: { phase: 'blackjack', contest, tied, sums, due: 0 } },
    events: [{ type: 'blackjack-agreed' }],
  });
}

/** Passes the dice on; after the last player, the highest sums that are not bust stay in. */
function nextHand(race: Race, stage: StageOf<'blackjack'>, events: Event[]): Outcome {
  const { contest, tied, sums, due } = stage;
  if (due + 1 < tied.length) return ok({ state: { race, stage: { ...stage, due: due + 1 } }, events });
  const busts = tied.filter((_, index) => at(sums, index) > contest.target);
  const highest = Math.max(...sums.filter((total) => total <= contest.target));
  const best = tied.filter((_, index) => sums[index] === highest);
  const totals = Object.fromEntries(tied.map((seat, index) => [seat, at(sums, index)]));
  return decide(race, { ...contest, busts, totals }, best, true, events);
}

export function hit(race: Race, before: StageOf<'blackjack'>, dice: Dice): Outcome {
  const { target } = before.contest;
  const total = at(before.sums, before.due) + sum(dice);
  const stage = { ...before, sums: before.sums.with(before.due, total) };
  const events: Event[] = [{ type: 'hit', seat: at(before.tied, before.due), dice, sum: total, target }];
  return total < target ? ok({ state: { race, stage }, events }) : nextHand(race, stage, events);
}

export function stand(race: Race, stage: StageOf<'blackjack'>): Outcome {
  return nextHand(race, stage, [{ type: 'stood', seat: at(stage.tied, stage.due), sum: at(stage.sums, stage.due) }]);
}
