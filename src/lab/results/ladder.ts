// A skill ladder in figures and in words.
import { groupedBy } from '../../core/lists.js';
import { capitalised, grouped, listed, percent } from '../../core/words/phrases.js';
import type { Rung } from '../simulation/ladder.js';
import { interval, shareOf } from '../statistics.js';
import { formatWins, NONE } from './summary.js';

export interface RungFigures extends Omit<Rung, 'wins'> {
  readonly finished: number;
  readonly wins: number;
  /** This and `gain` are null if no game finished. */
  readonly rate: number | null;
  readonly interval: readonly [number, number];
  /** Its share of the wins, less the fair share. */
  readonly gain: number | null;
}

export function rungFigures({ wins, ...rung }: Rung): RungFigures {
  const rate = wins.of > 0 ? shareOf(wins) : null;
  const gain = rate === null ? null : rate - rung.fair;
  return { ...rung, finished: wins.of, wins: wins.count, rate, interval: interval(wins), gain };
}

function isAhead({ wins, fair }: Rung): boolean {
  return interval(wins)[0] > fair;
}

/** The pairings of a simple style that beats a table of each other one, if there is such a style. */
export function winningStyle(ladder: readonly Rung[]): Rung[] | undefined {
  const styles = ladder.filter(({ kind }) => kind === 'style');
  return groupedBy(styles, ({ bot }) => bot).find((rungs) => rungs.every(isAhead));
}

export function styleInWords(rungs: readonly Rung[]): string {
  const shares = rungs.map(({ wins, against }) => `${percent(shareOf(wins))} against ${against}s`);
  return `one simple style beats the rest: a lone ${rungs[0]?.bot} wins ${listed(shares)}; fair is ${percent(rungs[0]?.fair ?? 0)}`;
}

/** A header, then a row for each pairing. */
export function ladderRows(ladder: readonly Rung[]): string[][] {
  const rows = ladder.map((rung) => {
    const { bot, against, finished, fair, gain } = rungFigures(rung);
    const points = gain === null ? NONE : `${gain < 0 ? '−' : '+'}${(100 * Math.abs(gain)).toFixed(1)}`;
    return [`${bot} against ${against}`, grouped(finished), formatWins(rung.wins), percent(fair), points];
  });
  return [['One against the rest', 'Games', 'Wins (95% interval)', 'Fair', 'Gain, points'], ...rows];
}

function stepInWords(rung: Rung): string {
  const { bot, against, wins, fair } = rung;
  if (wins.of === 0) return `no game of ${bot} against ${against} finished`;
  const points = (100 * Math.abs(shareOf(wins) - fair)).toFixed(1);
  if (isAhead(rung)) return `${bot} gains ${points} points on ${against}`;
  return interval(wins)[1] < fair
    ? `${bot} falls ${points} points short of ${against}`
    : `these games can't tell ${bot} from ${against}`;
}

export function ladderVerdict(ladder: readonly Rung[]): string {
  const steps = ladder.filter(({ kind }) => kind === 'step');
  const style = winningStyle(ladder);
  const ofStyles = style ? styleInWords(style) : 'no simple style is seen to beat the rest';
  return [...steps.map(stepInWords), ...(steps.length < ladder.length ? [ofStyles] : [])]
    .map((words) => `${capitalised(words)}.`)
    .join(' ');
}
