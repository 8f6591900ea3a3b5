// The skill ladder: one bot against a table of another, taking each seat in turn.
import { at, range, sum } from '../../core/lists.js';
import { botNames, PLANNER } from '../bots.js';
import type { Rate, Subject } from '../study.js';
import { type Tally, total } from '../tally.js';
import { type LabHost, runTrials } from './batches.js';
import type { Trial } from './play.js';

const RANDOM = 'random';
/** What each pairing may take, shared among a run's trials. A planner's game costs about a hundred of a racer's. */
const MOST = { games: 2000, moves: 300_000 };
const FEWEST_GAMES = 40;

export interface Pairing {
  readonly bot: string;
  readonly against: string;
  /** A `step` is a better player against the last. A `style` is a bot with one idea, against another that plays sensibly. */
  readonly kind: 'step' | 'style';
}

export interface Rung extends Pairing {
  readonly games: number;
  /** Of the finished games. */
  readonly wins: Rate;
  /** What it would win if it played as the others do. */
  readonly fair: number;
}

function pairingsOf(subject: Subject): Pairing[] {
  const names = botNames(subject);
  const usual = at(names, 0);
  const steps = [...new Set([RANDOM, usual, PLANNER])].filter((name) => names.includes(name));
  const styles = names.filter((name) => !steps.includes(name));
  return [
    ...steps.slice(1).map((bot, place): Pairing => ({ bot, against: at(steps, place), kind: 'step' })),
    ...styles.flatMap((bot) =>
      [usual, ...styles].flatMap((against): Pairing[] => (against === bot ? [] : [{ bot, against, kind: 'style' }])),
    ),
  ];
}

/** A ladder for each of some trials that have been played. Their tallies show how long the games are. */
export async function climbLadders(
  subject: Subject,
  played: readonly { readonly trial: Trial; readonly tally: Tally }[],
  threads: number,
  host: LabHost,
): Promise<Rung[][]> {
  const pairings = pairingsOf(subject);
  const trials = played.flatMap(({ trial, tally }) => {
    const seats = range(0, trial.bots.length - 1);
    const affordable = Math.min(MOST.games, (MOST.moves * trial.games) / total(tally.moves)) / played.length;
    const games = Math.ceil(Math.min(trial.games, Math.max(FEWEST_GAMES, affordable)) / seats.length);
    // Every seat meets the same seed, so luck that favours one seat favours the lone bot only once.
    return pairings.flatMap(({ bot, against }) =>
      seats.map((own) => {
        const bots = seats.map((seat) => (seat === own ? bot : against));
        return { ...trial, games, bots, ratesDecisions: false };
      }),
    );
  });
  const tallies = await runTrials(subject, trials, threads, host);
  return played.map(({ trial: { bots } }) =>
    pairings.map((pairing) => {
      const bySeat = tallies.splice(0, bots.length);
      const finished = sum(bySeat.map(({ rounds }) => total(rounds)));
      return {
        ...pairing,
        games: sum(trials.splice(0, bots.length).map(({ games }) => games)),
        wins: { count: sum(bySeat.map(({ wins }, seat) => wins?.[seat] ?? 0)), of: finished },
        fair: (finished > 0 ? sum(bySeat.map(({ wins }) => total(wins))) / finished : 1) / bots.length,
      };
    }),
  );
}
