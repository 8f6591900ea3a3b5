import { type DesignChanges, describeChanges, designChanges } from '../../core/design/changes.js';
import { at } from '../../core/lists.js';
import { percent } from '../../core/words/phrases.js';
import { leversFor, seatName, type TrialResult } from '../results/trial.js';
import type { Subject } from '../simulation/play.js';
import { mean, shareOf, twoSided, variance } from '../statistics.js';
import type { Rate } from '../study.js';
import { betweenShares, type Claim, LEAST_SAMPLE } from './significance.js';
import { byUse } from './weaknesses.js';

/** How one variant's rules differ from the first's. */
export interface RuleDifference extends DesignChanges {
  readonly label: string;
  readonly against: string;
  /** The same, in words. */
  readonly lines: readonly string[];
}

/** One for each variant after the first, however many player counts it was tried with. */
export function ruleDifferences({ game }: Subject, results: readonly TrialResult[]): RuleDifference[] {
  const [base, ...others] = new Map(results.map(({ variant = '', trial }) => [variant, trial.setup.rules]));
  if (base === undefined) return [];
  return others.map(([label, rules]) => {
    const changes = designChanges(game, base[1], rules);
    return { label, against: base[0], ...changes, lines: describeChanges(changes) };
  });
}

/** Whether the rules differ in more than the variant's label, such as `start=corners`, says. */
export function needsTelling({ label, rules, cards }: RuleDifference): boolean {
  return cards.length > 0 || rules.length === 0 || rules.some(({ name }) => !label.includes(`${name}=`));
}

type Unattributed = Omit<Claim, 'rules'>;

/** For lengths, the gap is the change as a share of the first. */
function lengthClaim(base: TrialResult, other: TrialResult): Unattributed {
  if (Math.min(base.finished, other.finished) < LEAST_SAMPLE) return { p: 1, gap: 0, words: '' };
  const [before, after] = [mean(base.rounds), mean(other.rounds)];
  const error = Math.sqrt(variance(base.rounds) / base.finished + variance(other.rounds) / other.finished);
  return {
    p: twoSided((after - before) / error),
    gap: Math.abs(after - before) / before,
    words: `games last ${after.toFixed(1)} rounds on average with ${other.label}, against ${before.toFixed(1)} with ${base.label}`,
  };
}

function shareClaims(base: TrialResult, other: TrialResult): Unattributed[] {
  const claim = (before: Rate | undefined, after: Rate, say: (share: string) => string): Unattributed[] => {
    if (before === undefined) return [];
    const words = `${say(percent(shareOf(after)))} with ${other.label}, against ${percent(shareOf(before))} with ${base.label}`;
    return [{ ...betweenShares(before, base, after, other), words }];
  };
  const seats = other.wins.flatMap((rate, seat) =>
    claim(base.wins[seat], rate, (share) => `${seatName(other, seat)} wins in ${share} of games`),
  );
  const measures = other.measures.flatMap((measure) =>
    measure.kind === 'share' && measure.name !== 'halfwayLeaderWins'
      ? claim(
          base.measures.find(({ name }) => name === measure.name),
          measure,
          (share) => `${measure.label}: ${share}`,
        )
      : [],
  );
  // The row that was least used is the one that a change is most likely meant to help.
  const rows = base.breakdowns.flatMap((breakdown, index) => {
    const [before] = byUse(breakdown);
    const after = at(other.breakdowns, index).rows.find(({ label }) => label === before?.label);
    const { seldom } = breakdown;
    return after && seldom ? claim(before, after, (share) => seldom.finding(after.label, share)) : [];
  });
  const leader = claim(
    base.halfwayLeader,
    other.halfwayLeader,
    (share) => `the leader at half-way wins in ${share} of games`,
  );
  return [...seats, ...leader, ...measures, ...rows];
}

/** Each trial is set against the first with as many players, or failing that the very first. */
export function claimsBetween(subject: Subject, results: readonly TrialResult[], other: TrialResult): Claim[] {
  const peer = results.find((result) => result.wins.length === other.wins.length);
  const base = peer === other ? results[0] : peer;
  if (base === undefined || base === other) return [];
  // Shares are comparable only between tables of one size.
  if (base !== peer) return [{ ...lengthClaim(base, other), rules: leversFor(subject, other, 'length') }];
  const changes = designChanges(subject.game, base.trial.setup.rules, other.trial.setup.rules);
  const rules = [
    ...changes.rules.map(({ name }) => name),
    ...changes.houseRules.map(({ name }) => `house.${name}`),
    ...(changes.cards.length > 0 ? ['deck'] : []),
  ];
  return [lengthClaim(base, other), ...shareClaims(base, other)].map((claim) => ({ ...claim, rules }));
}
