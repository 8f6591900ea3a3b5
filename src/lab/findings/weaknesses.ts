import { percent } from '../../core/words/phrases.js';
import type { TrialResult } from '../results/trial.js';
import { shareOf } from '../statistics.js';
import type { Breakdown, BreakdownItem, Rate } from '../study.js';
import { LEAST_GAP } from './significance.js';

/** A card, or the like, that is used less often than this is dead weight. */
const LEAST_USE = 0.25;
/** How often the half-way leader should win, from 0 for a fair share to 1 for always: 34% to 63% at four players. */
const LEAD_WORTH = { least: 1 / 8, most: 1 / 2 };
/** On the same scale, the most that being dealt one card should be worth: 44% at four players. */
const DEAL_WORTH = 1 / 4;
/** The best of many rows is high by luck unless each has been seen this often. */
const FEWEST_DEALS = 100;

/** A share that a sound design keeps on one side of a bound. Findings and `tune` judge by the same ones. */
export interface Weakness {
  /** Tells it from a trial's other weaknesses, and is the same in every trial. */
  readonly name: string;
  /** The card, or the like, that it is about. */
  readonly item?: string;
  /** The key under which the study's guide lists the rules that bear on it. */
  readonly topic: string;
  readonly rate: Rate;
  /** The side of the bound on which it is a weakness. */
  readonly side: 'over' | 'under';
  readonly bound: number;
  readonly words: string;
}

/** The rows that bots have tried, least used first. */
export function byUse({ rows }: Breakdown): BreakdownItem[] {
  return rows.filter((row) => row.of > 0 && !row.isUntried).toSorted((a, b) => shareOf(a) - shareOf(b));
}

function leadInWords({ halfwayLeader, fair }: TrialResult): string {
  return `the leader at half-way wins ${percent(shareOf(halfwayLeader))} of games; chance would give ${percent(fair)}`;
}

/** How far a weakness is past its bound, in points. */
export function pointsPast({ rate, side, bound }: Weakness): number {
  return (side === 'over' ? 100 : -100) * (shareOf(rate) - bound);
}

function dealWeaknesses({ breakdowns, fair }: TrialResult): Weakness[] {
  return breakdowns.flatMap((breakdown): Weakness[] => {
    const { name, decisive } = breakdown;
    const best = decisive && byUse(breakdown).findLast(({ of }) => of >= FEWEST_DEALS);
    if (!best) return [];
    const words = decisive(best.label, percent(shareOf(best)), percent(fair));
    return [
      { name, item: best.label, topic: name, rate: best, side: 'over', bound: fair + DEAL_WORTH * (1 - fair), words },
    ];
  });
}

function leadWeaknesses(result: TrialResult): Weakness[] {
  const { halfwayLeader: rate, fair } = result;
  const lead = (name: string, side: Weakness['side'], worth: number, decides: string): Weakness => ({
    name,
    topic: 'leader',
    rate,
    side,
    bound: fair + worth * (1 - fair),
    words: `${leadInWords(result)}, so the first half decides ${decides}`,
  });
  return [
    lead('idleLead', 'under', LEAD_WORTH.least, 'little'),
    lead('safeLead', 'over', LEAD_WORTH.most, 'too much: the leader runs away'),
  ];
}

/** Every share that could be a weakness of a trial, whether it is or not. */
export function weaknessesOf(result: TrialResult): Weakness[] {
  const measured = result.measures.flatMap((measure): Weakness[] => {
    const { name, least, most = LEAST_GAP } = measure;
    const words = measure.weakness?.(percent(shareOf(measure)));
    const topic = name === 'unfinished' || name === 'overInFirstRound' ? 'length' : name;
    return words
      ? [{ name, topic, rate: measure, side: least === undefined ? 'over' : 'under', bound: least ?? most, words }]
      : [];
  });
  const unused = result.breakdowns.flatMap((breakdown): Weakness[] => {
    const { name, seldom } = breakdown;
    const [least] = byUse(breakdown);
    const words = least && seldom?.finding(least.label, percent(shareOf(least)));
    return least && words
      ? [{ name, item: least.label, topic: name, rate: least, side: 'under', bound: LEAST_USE, words }]
      : [];
  });
  return [...measured, ...unused, ...dealWeaknesses(result), ...leadWeaknesses(result)].filter(
    ({ rate }) => rate.of > 0,
  );
}
