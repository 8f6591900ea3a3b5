import { capitalised, counted, percent } from '../../core/words/phrases.js';
import { styleInWords, winningStyle } from '../results/ladder.js';
import { isMixed, lengths, leversFor, seatName, type TrialResult } from '../results/trial.js';
import type { Subject } from '../simulation/play.js';
import { binomialChance, shareOf, surviving } from '../statistics.js';
import { total } from '../tally.js';
import { type Advice, advise, type Trouble } from './advice.js';
import { claimsBetween } from './comparison.js';
import { againstExpected, type Claim, type Evidence, LEAST_GAP } from './significance.js';
import { pointsPast, weaknessesOf } from './weaknesses.js';
import { lengthWeight, seatWeight, WEIGHTS, weaknessWeight } from './weights.js';

/** Tastes differ, so a length is a finding only when it is this many times beyond the game's usual range. */
const LENGTH_SLACK = 1.5;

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
  /** Up to three changes that answer the weightiest of them. */
  readonly advice: readonly Advice[];
}

/** A claim within one trial. Its words don't yet name that trial. */
type Suspicion = Claim & Omit<Trouble, 'result'>;

/** For a claim whose bound has already set aside a gap too small to matter. */
function pastBound(p: number): Evidence {
  return { p, gap: 1 };
}

function ofLength(subject: Subject, result: TrialResult): Suspicion[] {
  const { median } = lengths(result);
  const { rounds, finished } = result;
  if (median === null || subject.study.guide === undefined) return [];
  const [least, most] = subject.study.guide.rounds;
  const [shortest, longest] = [Math.ceil(least / LENGTH_SLACK), Math.floor(most * LENGTH_SLACK)];
  // Games that were stopped are longer than any that finished.
  const short = { count: finished - total(rounds, shortest), of: result.trial.games };
  const isShort = median < shortest;
  const beyond = isShort ? short : { count: total(rounds, longest + 1), of: finished };
  if (shareOf(beyond) <= 1 / 2) return [];
  return [
    {
      ...pastBound(againstExpected(beyond, 1 / 2, result).p),
      name: isShort ? 'tooShort' : 'tooLong',
      weight: lengthWeight(isShort ? least / median : median / most),
      words: `the game ${isShort ? 'ends too soon' : 'drags'}: the median is ${counted(median, 'round')}, where ${least} to ${most} suit it`,
      rules: leversFor(subject, result, 'length'),
    },
  ];
}

function ofWins(subject: Subject, result: TrialResult): Suspicion[] {
  const { wins, fair, breakdowns } = result;
  const suspect = (evidence: Evidence, name: string, weight: number, words: string): Suspicion => ({
    ...evidence,
    name,
    weight,
    words,
    rules: leversFor(subject, result, name),
  });
  const seats = wins.map((rate, seat) => {
    const evidence = againstExpected(rate, fair, result);
    const words = `${seatName(result, seat)} wins ${percent(shareOf(rate))} of games; fair is ${percent(fair)}`;
    // That a better bot wins more is no fault of the rules.
    return isMixed(result)
      ? suspect(evidence, 'skill', 0, words)
      : suspect(evidence, 'seats', seatWeight(100 * evidence.gap), words);
  });
  const rows = breakdowns.flatMap(({ name, rows, unfair }) =>
    rows.flatMap((row) => {
      if (!unfair) return [];
      const evidence = againstExpected(row, fair, result);
      const words = unfair(row.label, percent(shareOf(row)), percent(fair));
      return suspect(evidence, name, weaknessWeight(100 * evidence.gap), words);
    }),
  );
  return [...seats, ...rows];
}

function ofStyle(subject: Subject, result: TrialResult): Suspicion[] {
  const rungs = winningStyle(result.ladder ?? []);
  if (rungs === undefined) return [];
  const gap = Math.min(...rungs.map(({ wins, fair }) => shareOf(wins) - fair));
  const p = Math.max(...rungs.map(({ wins, fair }) => binomialChance(wins, fair)));
  const [item, words, rules] = [rungs[0]?.bot, styleInWords(rungs), leversFor(subject, result, 'skill')];
  return [{ p, gap, name: 'style', item, weight: seatWeight(100 * gap), words, rules }];
}

function claimsWithin(subject: Subject, result: TrialResult): (Claim & Trouble)[] {
  const flaws = (result.flaws ?? []).map((flaw) => ({ ...flaw, ...pastBound(0), weight: WEIGHTS.flaw }));
  const weaknesses = weaknessesOf(result).map((weakness): Suspicion => {
    const { name, item, rate, bound, topic, words } = weakness;
    const points = pointsPast(weakness);
    const evidence = pastBound(points > 0 ? againstExpected(rate, bound, result).p : 1);
    return { ...evidence, name, item, weight: weaknessWeight(points), words, rules: leversFor(subject, result, topic) };
  });
  return [
    ...flaws,
    ...ofLength(subject, result),
    ...weaknesses,
    ...ofWins(subject, result),
    ...ofStyle(subject, result),
  ].map((claim) => ({ ...claim, result, words: result.label ? `with ${result.label}, ${claim.words}` : claim.words }));
}

/** The flaws in the rules, and the gaps of over two points that survive correction for the number of comparisons. */
export function findOut(subject: Subject, results: readonly TrialResult[]): Findings {
  const between = results.flatMap((result) => claimsBetween(subject, results, result));
  const within = results.flatMap((result) => claimsWithin(subject, result));
  const standing = new Set(surviving([...between, ...within]));
  const stands = (claim: Claim): boolean => standing.has(claim) && claim.gap > LEAST_GAP;
  const found = (claims: readonly Claim[]): Finding[] =>
    claims.filter(stands).map(({ words, rules }) => ({ sentence: `${capitalised(words)}.`, rules }));
  return {
    differences: found(between),
    within: found(within),
    advice: advise(subject, results, within.filter(stands)),
  };
}

export function formatFinding({ sentence, rules }: Finding): string {
  return rules.length > 0 ? `${sentence} Rules: ${rules.join(', ')}.` : sentence;
}

/** All the findings in one list, for JSON. */
export function sentences({ differences, within }: Findings): string[] {
  return [...differences, ...within].map(formatFinding);
}
