import { LIMITS } from '../../core/limits.js';
import { at, sum } from '../../core/lists.js';
import { UsageProblem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { LEAST_SAMPLE } from '../findings/significance.js';
import type { TrialResult } from '../results/trial.js';
import type { LabHost } from '../simulation/batches.js';
import { runExperiment } from '../simulation/experiment.js';
import type { Subject } from '../simulation/play.js';
import { total } from '../tally.js';
import { type Rounds, score } from './aims.js';
import type { Candidate, Tables } from './candidates.js';

const FINALISTS = 5;
/** Games a trial, and the share of candidates that go on. The first heat drops only those that are hopeless. */
const HEATS = [
  { games: LEAST_SAMPLE, keep: 1 },
  { games: 200, keep: 1 / 4 },
  { games: 800, keep: 1 / 4 },
  { games: 2500, keep: 0 },
] as const;
/** A heat leaves at least this many for the next, unless they are hopeless. */
const FEWEST_KEPT = 2 * FINALISTS;
const FINAL_GAMES = 5000;
/**
 * The most moves that a stage may take for each table, with up to so many candidates; rules that make long games get
 * fewer games. A count, unlike a time, gives every computer the same answer.
 */
const BUDGET = { moves: 6_000_000, candidates: 200 } as const;
/** A candidate is hopeless if it is this far behind the best, even with this many standard errors in its favour. */
const HOPELESS = { doubt: 2.5, behind: 8 } as const;
/** The measure `decisions` is costly, so it waits until the field is down to this many. */
const MOST_RATED = 20;
/** A trial's tally takes some kilobytes in each thread. */
const TRIALS_AT_ONCE = 1000;

export interface Brief {
  readonly tables: Tables;
  readonly rounds: Rounds;
  readonly seed: number;
  readonly maxRounds: number;
  readonly workers: number;
  /** For each trial of the final. */
  readonly games?: number;
}

export interface Stage {
  readonly candidates: number;
  /** For each of them at each table. */
  readonly games: number;
  readonly seed: number;
  readonly isFinal: boolean;
}

export interface Finalist {
  readonly candidate: Candidate;
  readonly score: number;
  /** One for each table. */
  readonly results: readonly TrialResult[];
}

export interface Tuning {
  readonly stages: readonly Stage[];
  /** Best first. */
  readonly best: readonly Finalist[];
}

export interface TuneHost extends LabHost {
  /** Called as each stage starts. Progress is then reported within that stage. */
  readonly begin?: (stage: Stage) => void;
}

interface Standing {
  readonly candidate: Candidate;
  readonly score: number;
  /** Its score, counting only the shortfalls that are too large to be chance. */
  readonly sure: number;
  /** The moves that it takes to play one game at each player count. */
  readonly moves: number;
}

/** Plays a stage, keeping only what `read` makes of each candidate's results. */
async function playStage<Reading>(
  subject: Subject,
  candidates: readonly Candidate[],
  { games, seed, isFinal }: Stage,
  { tables, maxRounds, workers }: Brief,
  host: TuneHost,
  read: (candidate: Candidate, results: readonly TrialResult[]) => Reading,
): Promise<Reading[]> {
  const readings: Reading[] = [];
  const ratesDecisions = isFinal || candidates.length <= MOST_RATED;
  while (readings.length < candidates.length) {
    const done = readings.length;
    const some = candidates.slice(done, done + Math.ceil(TRIALS_AT_ONCE / tables.length));
    const arms = some.flatMap(({ rules }) => tables.map((players) => ({ label: '', setup: { rules, players } })));
    const progress = (share: number): void => host.progress?.((done + share * some.length) / candidates.length);
    const results = await runExperiment(
      subject,
      arms,
      { games, seed, maxRounds, workers, ratesDecisions },
      { ...host, progress },
    );
    readings.push(...some.map((candidate) => read(candidate, results.splice(0, tables.length))));
  }
  return readings;
}

function goingOn(standings: readonly Standing[], keep: number): Standing[] {
  const surest = Math.min(...standings.map(({ sure }) => sure));
  const most = keep > 0 ? Math.max(FEWEST_KEPT, Math.ceil(keep * standings.length)) : FINALISTS;
  // A few go on however bad they are, so that there is a choice to show.
  return standings
    .toSorted((a, b) => a.score + a.sure - b.score - b.sure)
    .filter(({ sure }, rank) => rank < FINALISTS || sure <= surest + HOPELESS.behind)
    .slice(0, most);
}

function checkSize(count: number, { tables, games = FINAL_GAMES }: Brief): void {
  const entering = HEATS.map((_, heat) => HEATS.slice(0, heat).reduce((left, { keep }) => left * keep, count));
  const inHeats = sum(HEATS.map((heat, index) => heat.games * Math.ceil(at(entering, index))));
  const most = tables.length * (inHeats + Math.min(count, FINALISTS) * games);
  if (most > LIMITS.simulatedGames) {
    throw new UsageProblem(
      `That could take ${grouped(most)} games in all, and the limit is ${grouped(LIMITS.simulatedGames)}. Lower --games.`,
    );
  }
}

/** Narrows the field in heats of more and more games. Each stage has its own seed, so the final's games are all fresh. */
export async function tune(
  subject: Subject,
  field: readonly Candidate[],
  brief: Brief,
  host: TuneHost = {},
): Promise<Tuning> {
  checkSize(field.length, brief);
  const budget = BUDGET.moves * brief.tables.length * Math.max(1, field.length / BUDGET.candidates);
  const stages: Stage[] = [];
  let [candidates, moves] = [field, 0];
  const affordable = (games: number): number => Math.max(LEAST_SAMPLE, Math.min(games, Math.floor(budget / moves)));
  const begin = (games: number, isFinal: boolean): Stage => {
    const seed = (brief.seed % 9e12) * 1000 + 101 + stages.length;
    const stage = { candidates: candidates.length, games, seed, isFinal };
    stages.push(stage);
    host.begin?.(stage);
    return stage;
  };
  for (const { games, keep } of HEATS) {
    // The first heat is always run, as it shows how long the games are.
    if (stages.length > 0 && candidates.length <= (keep > 0 ? FEWEST_KEPT : FINALISTS)) continue;
    const stage = begin(affordable(games), false);
    const standings = await playStage(subject, candidates, stage, brief, host, (candidate, results) => ({
      candidate,
      score: score(results, candidate.changes, brief.rounds),
      sure: score(results, candidate.changes, brief.rounds, HOPELESS.doubt),
      moves: sum(results.map(({ tally }) => total(tally.moves))) / stage.games,
    }));
    const kept = goingOn(standings, keep);
    [candidates, moves] = [kept.map(({ candidate }) => candidate), sum(kept.map((standing) => standing.moves))];
  }
  const final = begin(brief.games ?? affordable(FINAL_GAMES), true);
  const finalists = await playStage(subject, candidates, final, brief, host, (candidate, results) => ({
    candidate,
    results,
    score: score(results, candidate.changes, brief.rounds),
  }));
  return { stages, best: finalists.sort((a, b) => a.score - b.score) };
}
