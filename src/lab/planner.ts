// A search bot that knows no game. It guesses at what it can't see, plays each of its choices a little way on through the
// engine, and keeps the one that leaves it likeliest to win. Every choice meets the same guesses and the same dice, so few
// playouts tell two apart. Its work is a count of moves, not a time, so a seed repeats.
import { type Bot, type Decision, type Work, wantsDice } from '../core/bots.js';
import { type Chance, chanceFor } from '../core/chance.js';
import { type Choice, deal } from '../core/choices.js';
import type { GameTypes } from '../core/game.js';
import { at, range, sum } from '../core/lists.js';
import type { Subject } from './study.js';

type State = GameTypes['state'];

/** The simulated moves that one choice may take. */
export const BUDGETS = { table: 20_000, simulation: 2500, rating: 1200 } as const;
/** Of a longer list, such as the cells in reach, only what one of the game's own bots would do is tried. */
const LONGEST_LIST = 8;
/** Playouts of each choice between one weeding and the next. */
const BATCH = 4;
const MOST_PLAYOUTS = 256;
/** Two choices are clearly apart when the gap is this many standard errors, and this much of a win. */
const CLEAR = { errors: 2, gap: 0.01 };
/** It leaves the default bot's choice only for one that is this many standard errors better. */
const DOUBT = 0.7;
/** How sharply a lead turns into a win, for a game that gives only its progress. */
const SHARPNESS = 6;
const SEEDS = range(0, 1023);

/** A first decision, and the bot that goes on from it. */
interface Plan {
  readonly decision: Decision;
  readonly then: Bot;
  /** The chance of winning after each playout. */
  readonly results: number[];
}

function chanceOfWinning({ study }: Subject, state: State, seat: number): number {
  const winners = study.winners(state);
  if (winners) return Number(winners.includes(seat));
  const scores = study.prospects?.(state) ?? study.progress?.(state)?.map((done) => SHARPNESS * done);
  return scores ? 1 / sum(scores.map((score) => Math.exp(score - at(scores, seat)))) : 0;
}

/** The default bot's decision comes first. */
function plansFor({ game, study }: Subject, state: State, seat: number, chance: Chance): Plan[] {
  const { id } = at(game.seating(state), seat);
  const styles = Object.entries(study.bots).flatMap(([name, bot], place) =>
    name === 'random' && place > 0 ? [] : bot,
  );
  const usual = at(styles, 0);
  const own = game.choices(state, id).filter(({ by, role }) => by.includes(id) && role !== 'awaited');
  const plans: Plan[] = [];
  const add = (decision: Decision, then: Bot): void => {
    const text = JSON.stringify(decision);
    if (plans.every((plan) => JSON.stringify(plan.decision) !== text)) plans.push({ decision, then, results: [] });
  };
  add(usual(state, seat, chance), usual);
  const mine = own.filter(({ by }) => by.length === 1);
  if (!mine.some(({ kind }) => kind === 'pick')) return plans;
  for (const style of styles.slice(1)) add(style(state, seat, chance), style);
  const listed = (choice: Choice): Decision[] => {
    if (choice.kind === 'dice') return choice.counts.map((count) => ({ type: 'dice', count }));
    return choice.kind === 'pick' && choice.actions.length <= LONGEST_LIST ? [...choice.actions] : [];
  };
  for (const decision of mine.flatMap(listed))
    if (wantsDice(decision) || (decision && study.isWorthTrying?.(state, decision) !== false)) add(decision, usual);
  if (mine.every(({ role }) => role === 'optional')) add(undefined, usual);
  return plans;
}

/** Plays a plan out until its seat's next turn or round is over, and gives the moves that took. */
function playOut(subject: Subject, first: State, seat: number, plan: Plan, chance: Chance): number {
  const { game, study } = subject;
  const players = game.seating(first);
  const beat = study.beats(first);
  const horizon = study.progress ? beat + (study.beat === 'turn' ? players.length + 1 : 1) : Number.POSITIVE_INFINITY;
  const usual = at(Object.values(study.bots), 0);
  const luck =
    plan.decision === undefined || wantsDice(plan.decision)
      ? game.choices(first).find(({ kind }) => kind === 'dice')
      : undefined;
  // A chance that was let go stays so for the rest of the turn.
  const declining: Bot = (state, place, own) => (study.beats(state) === beat ? undefined : usual(state, place, own));
  const self = plan.decision === undefined && !luck ? declining : plan.then;
  const director = study.director(players.map((_, place) => (place === seat ? self : usual)));
  let action =
    luck?.kind === 'dice' ? deal(luck, chance, wantsDice(plan.decision) ? plan.decision : {}).action : plan.decision;
  let [state, moves] = [first, 0];
  for (; study.winners(state) === undefined && study.beats(state) < horizon && moves < BUDGETS.rating; moves++) {
    const step = game.apply(state, action ?? director.next(state, chance));
    if (!step.ok) throw new Error(`The engine refused a planned move: ${step.error.code}`);
    [state, action] = [step.value.state, undefined];
  }
  plan.results.push(chanceOfWinning(subject, state, seat));
  return moves + 1;
}

/** How much better one plan did than another on the playouts that both had, and the standard error of that. */
function lead(one: Plan, other: Plan): { readonly gap: number; readonly error: number } {
  const count = Math.min(one.results.length, other.results.length);
  const gaps = range(0, count - 1).map((index) => at(one.results, index) - at(other.results, index));
  const gap = sum(gaps) / count;
  return { gap, error: Math.sqrt(sum(gaps.map((each) => (each - gap) ** 2)) / (count * (count - 1))) };
}

function isClearlyBetter(one: Plan, other: Plan): boolean {
  const { gap, error } = lead(one, other);
  return gap > CLEAR.gap && gap > CLEAR.errors * error;
}

export interface Rating {
  readonly decision: Decision;
  /** Whether two of the choices were clearly apart. */
  readonly matters: boolean;
  /** The simulated moves that it took. */
  readonly moves: number;
}

/** Weighs a seat's choices within so many simulated moves. It pauses after each playout. */
export function* rate(
  subject: Subject,
  state: State,
  seat: number,
  chance: Chance,
  budget: number,
  wanted: 'the best' | 'whether it matters' = 'the best',
): Work<Rating> {
  const guess = (own: Chance): State => subject.study.guess?.(state, seat, own) ?? state;
  const seed = chance.pick(SEEDS) * SEEDS.length + chance.pick(SEEDS);
  const plans = plansFor(subject, guess(chanceFor(seed, 0)), seat, chance);
  const usual = at(plans, 0);
  let [live, moves, playouts, matters] = [plans, 0, 0, false];
  while (live.length > 1 && moves < budget && playouts < MOST_PLAYOUTS) {
    for (const last = playouts + BATCH; playouts < last; playouts++) {
      const first = guess(chanceFor(seed, 3 * playouts + 1));
      for (const plan of live) {
        // The dice have a stream of their own, so they stay in step however many cards each plan draws.
        const streams = { dice: chanceFor(seed, 3 * playouts + 2).dice, pick: chanceFor(seed, 3 * playouts + 3).pick };
        moves += playOut(subject, first, seat, plan, streams);
        yield;
      }
    }
    const rivals = live;
    const isSame = (plan: Plan, other: Plan): boolean =>
      playouts > BATCH && plan.results.every((result, index) => result === other.results[index]);
    const beaten = live.filter((plan) => rivals.some((other) => isClearlyBetter(other, plan)));
    matters ||= beaten.length > 0 && playouts > BATCH;
    if (matters && wanted !== 'the best') break;
    live = live.filter(
      (plan, place) =>
        !(playouts > BATCH && beaten.includes(plan)) && !rivals.slice(0, place).some((other) => isSame(plan, other)),
    );
  }
  const best = live.reduce((leader, plan) => (lead(plan, leader).gap > 0 ? plan : leader));
  const { gap, error } = best === usual ? { gap: 0, error: 0 } : lead(best, usual);
  return { decision: (gap > DOUBT * error ? best : usual).decision, matters, moves };
}
