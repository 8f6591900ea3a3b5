import { bar, tabulate } from '../core/words/columns.js';
import { grouped, percent } from '../core/words/phrases.js';
import { mean } from './statistics.js';
import type { Distribution } from './study.js';
import { occurring, total } from './tally.js';

const LONGEST_BAR = 40;

export function oddsLines({ title, counts }: Distribution): string[] {
  const rolls = total(counts);
  const most = Math.max(...counts);
  const rows = occurring(counts).map(([value, count]) => [
    String(value),
    `${count}/${rolls}`,
    percent(count / rolls, 2),
    bar(count / most, LONGEST_BAR) || '▏',
  ]);
  return [
    `${title}: mean ${mean(counts).toFixed(4)} over ${grouped(rolls)} rolls`,
    ...tabulate(rows, [0, 1, 2]).map((line) => `  ${line}`),
  ];
}

/** Each distribution as value → count. `outcomes` is the most rolls that any is counted over. */
export function oddsFigures(distributions: readonly Distribution[]): Record<string, unknown> {
  return {
    outcomes: Math.max(...distributions.map(({ counts }) => total(counts))),
    ...Object.fromEntries(distributions.map(({ name, counts }) => [name, Object.fromEntries(occurring(counts))])),
    means: Object.fromEntries(distributions.map(({ name, counts }) => [name, mean(counts)])),
  };
}
