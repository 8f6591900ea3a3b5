import { capitalised, percent } from '../../core/words/phrases.js';
import { isMixed, leversFor, seatName, type TrialResult } from '../results/trial.js';
import type { Subject } from '../simulation/play.js';
import { shareOf, surviving } from '../statistics.js';
import { claimsBetween } from './comparison.js';
import { againstExpected, type Claim, type Evidence, LEAST_GAP } from './significance.js';
import { isWeak, leadInWords, weaknessesOf } from './weaknesses.js';

export interface Finding {
  readonly sentence: string;
  /** The rules that bear on it. Of a difference, these are the rules that differ. */
  readonly rules: readonly string[];
}

export interface Findings {
  /** Between one trial and another. */
  readonly differences: readonly Finding[];
  /** Within a trial. */
  readonly within: readonly Finding[];
}

function claimsWithin(subject: Subject, result: TrialResult): Claim[] {
  const { wins, fair, breakdowns, label } = result;
  const claim = (evidence: Evidence, topic: string, words: string): Claim => ({
    ...evidence,
    words: label ? `with ${label}, ${words}` : words,
    rules: leversFor(subject, result, topic),
  });
  const possible = weaknessesOf(result);
  const weaknesses = possible.map((weakness) => {
    const { rate, bound, topic, words } = weakness;
    // The bound has already set aside a gap too small to matter.
    return claim({ p: isWeak(weakness) ? againstExpected(rate, bound, result).p : 1, gap: 1 }, topic, words);
  });
  const lead = possible.some((weakness) => weakness.topic === 'leader' && isWeak(weakness))
    ? []
    : [claim(againstExpected(result.halfwayLeader, fair, result), 'leader', leadInWords(result))];
  const seats = wins.map((rate, seat) =>
    claim(
      againstExpected(rate, fair, result),
      isMixed(result) ? 'skill' : 'seats',
      `${seatName(result, seat)} wins ${percent(shareOf(rate))} of games; fair is ${percent(fair)}`,
    ),
  );
  const rows = breakdowns.flatMap(({ name, rows, unfair }) =>
    unfair
      ? rows.map((row) =>
          claim(againstExpected(row, fair, result), name, unfair(row.label, percent(shareOf(row)), percent(fair))),
        )
      : [],
  );
  return [...weaknesses, ...seats, ...lead, ...rows];
}

/** The gaps of over two points that survive correction for the number of comparisons. */
export function findOut(subject: Subject, results: readonly TrialResult[]): Findings {
  const between = results.flatMap((result) => claimsBetween(subject, results, result));
  const within = results.flatMap((result) => claimsWithin(subject, result));
  const standing = new Set(surviving([...between, ...within]));
  const found = (claims: readonly Claim[]): Finding[] =>
    claims
      .filter((claim) => standing.has(claim) && claim.gap > LEAST_GAP)
      .map(({ words, rules }) => ({ sentence: `${capitalised(words)}.`, rules }));
  return { differences: found(between), within: found(within) };
}

export function formatFinding({ sentence, rules }: Finding): string {
  return rules.length > 0 ? `${sentence} Rules: ${rules.join(', ')}.` : sentence;
}

/** All the findings in one list, for JSON. */
export function sentences({ differences, within }: Findings): string[] {
  return [...differences, ...within].map(formatFinding);
}
