import { isCarriedOut } from '../../core/design/house-rules.js';
import type { BaseRules } from '../../core/design/rules.js';
import { range } from '../../core/lists.js';
import { capitalised, someOf } from '../../core/words/phrases.js';
import type { Rung } from '../simulation/ladder.js';
import type { Subject, Trial } from '../simulation/play.js';
import { mean, quantile } from '../statistics.js';
import type { Breakdown, Flaw, Measure, Rate, Study } from '../study.js';
import { type Histogram, type Tally, total, weight } from '../tally.js';

const SEATS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** What one trial measured. */
export interface TrialResult {
  /** What sets it apart in a comparison, such as `start=corners, 4 players`; empty if it stands alone. */
  readonly label: string;
  /** The part of the label that is about the rules. */
  readonly variant?: string;
  readonly trial: Trial;
  readonly tally: Tally;
  readonly finished: number;
  /** Lengths of the finished games. */
  readonly rounds: Histogram;
  /** By seat, of the finished games. A shared win counts for each winner. */
  readonly wins: readonly Rate[];
  /** The share of games that each seat would win if seats didn't matter. */
  readonly fair: number;
  readonly halfwayLeader: Rate;
  readonly measures: readonly Measure[];
  readonly breakdowns: readonly Breakdown[];
  readonly flaws?: readonly Flaw[];
  /** Only if it was asked for. */
  readonly ladder?: readonly Rung[];
}

/** How often each house rule fired. A cost never does, so it has no figure. */
function firings({ setup, games }: Trial, { fired = [] }: Tally): Measure[] {
  return (setup.rules.houseRules ?? []).flatMap(({ name, does }, index) =>
    does
      ? {
          name: `house.${name}`,
          label: `${name}: times fired a game`,
          kind: 'mean',
          count: fired[index] ?? 0,
          of: games,
        }
      : [],
  );
}

export function readTally({ study }: Subject, trial: Trial, tally: Tally, label: string): TrialResult {
  const { rounds = [], wins = [] } = tally;
  const finished = total(rounds);
  const seats = trial.bots.length;
  const halfwayLeader = { count: total(tally.halfwayLeader, 1), of: total(tally.halfwayLeader) };
  const least = study.guide?.leastDecisions;
  const beats = study.beat === 'turn' ? 'turns' : "players' rounds";
  const common: Measure[] = [
    {
      name: 'unfinished',
      label: `Unfinished after ${trial.maxRounds} rounds`,
      kind: 'share',
      count: trial.games - finished,
      of: trial.games,
      weakness: (share) => `${share} of games are still unfinished after ${trial.maxRounds} rounds`,
    },
    {
      name: 'overInFirstRound',
      label: 'Over in the first round',
      kind: 'share',
      count: rounds[1] ?? 0,
      of: trial.games,
      weakness: (share) => `${share} of games are over in the first round`,
    },
    {
      name: 'decisions',
      label: `${capitalised(beats)} with a choice that matters`,
      kind: 'share',
      count: total(tally.decisions, 1),
      of: total(tally.decisions),
      isSample: true,
      ...(least !== undefined && {
        least,
        weakness: (share: string) => `${share} of ${beats} offer a choice that matters, so the game plays itself`,
      }),
    },
  ];
  const ofTheLead: Measure[] = [
    { name: 'leadChanges', label: 'Lead changes a game', kind: 'mean', count: weight(tally.leadChanges), of: finished },
    { name: 'halfwayLeaderWins', label: 'The half-way leader wins', kind: 'share', ...halfwayLeader },
  ];
  return {
    label,
    trial,
    tally,
    finished,
    rounds,
    wins: range(0, seats - 1).map((seat) => ({ count: wins[seat] ?? 0, of: finished })),
    fair: finished > 0 ? total(wins) / finished / seats : 1 / seats,
    halfwayLeader,
    measures: [
      ...common,
      ...(study.progress ? ofTheLead : []),
      ...study.measures(tally, trial.games, seats),
      ...firings(trial, tally),
    ],
    breakdowns: study.breakdowns(tally, trial.setup.rules),
    flaws: study.guide?.flaws?.(trial.setup.rules),
  };
}

export function isMixed({ trial }: TrialResult): boolean {
  return new Set(trial.bots).size > 1;
}

export function seatName(result: TrialResult, seat: number): string {
  return `the ${SEATS[seat]} seat${isMixed(result) ? ` (${result.trial.bots[seat]})` : ''}`;
}

/** The rules that bear on a topic. Where the study doesn't say, any of them may. */
export function leversFor({ game, study }: Subject, { trial }: TrialResult, topic: string): readonly string[] {
  return study.guide?.levers(trial.setup.rules)[topic] ?? Object.keys(game.rulebook.declarations);
}

/** What bots can't carry out under some rules, so that the figures leave it out. */
export function untried(study: Study, rules: BaseRules): string[] {
  const names = (rules.houseRules ?? []).flatMap((rule) => (isCarriedOut(rule) ? [] : rule.name));
  const [has, it] = names.length > 1 ? ['rules', 'them'] : ['rule', 'it'];
  const ofRules = `These figures leave out the house ${has} ${someOf(names, 6)}: with only text and no does, bots can't carry ${it} out.`;
  return [...(study.guide?.caveats?.(rules) ?? []), ...(names.length > 0 ? [ofRules] : [])];
}

/** The same, said once for all the trials. */
export function caveats({ study }: Subject, results: readonly TrialResult[]): string[] {
  return [...new Set(results.flatMap(({ trial }) => untried(study, trial.setup.rules)))];
}

export interface Lengths {
  readonly mean: number | null;
  readonly median: number | null;
  readonly p95: number | null;
}

export function lengths({ rounds, finished }: TrialResult): Lengths {
  if (finished === 0) return { mean: null, median: null, p95: null };
  return { mean: mean(rounds), median: quantile(rounds, 0.5), p95: quantile(rounds, 0.95) };
}

export type Minutes = Omit<Lengths, 'mean'>;

/** With a pace: rounds × players × pace, so a last round that is cut short counts whole. */
export function minutes(result: TrialResult): Minutes | undefined {
  const { pace, bots } = result.trial;
  if (pace === undefined) return undefined;
  const { median, p95 } = lengths(result);
  const timed = (rounds: number | null): number | null => rounds && (rounds * bots.length * pace) / 60;
  return { median: timed(median), p95: timed(p95) };
}
