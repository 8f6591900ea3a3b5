import { at } from '../../core/lists.js';
import { changedRules } from '../../core/rules.js';
import { counted, percent } from '../../core/words.js';
import { findings } from '../../lab/findings.js';
import { bar } from '../../lab/odds.js';
import type { Subject } from '../../lab/play.js';
import type { TrialResult } from '../../lab/results.js';
import { shareOf } from '../../lab/statistics.js';
import { inGroups, summaryRows } from '../../lab/summary.js';
import { flow, tabulate } from '../../referee/columns.js';
import { screenWidth, show } from './screen.js';

const BAR_WIDTH = 30;
/** More would scroll the tables out of sight. */
const FINDINGS_ON_SCREEN = 20;

export function showProgress(share: number | undefined): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(
    `\r\x1b[K${share === undefined ? '' : `${bar(share, BAR_WIDTH).padEnd(BAR_WIDTH, '·')} ${percent(share)}`}`,
  );
}

export function showResults({ game }: Subject, results: readonly TrialResult[]): void {
  const first = at(results, 0);
  const { setup, games, seed, bots } = first.trial;
  const alone = results.length === 1 ? [`${bots.length} players`, ...changedRules(game, setup.rules)] : [];
  show(
    [
      `${setup.rules.title}: ${[counted(games, 'game'), ...alone, `seed ${seed}`].join(', ')}; bots: ${[...new Set(bots)].join(', ')}`,
      '',
    ],
    'bold',
  );
  const width = Math.min(screenWidth(), 120);
  const column = Math.max(20, ...results.map((result) => result.label.length + 2));
  for (const group of inGroups(results, Math.max(1, Math.floor((width - 32) / column)))) {
    show([
      ...tabulate(
        summaryRows(group),
        group.map((_, index) => index + 1),
      ),
      '',
    ]);
  }
  for (const { title, rows } of results.length === 1 ? first.breakdowns : []) {
    show([
      `${title}:`,
      ...flow(
        rows.map((row) => `${row.label}: ${percent(shareOf(row))}`.padEnd(9)),
        76,
      ).map((line) => `  ${line}`.trimEnd()),
      '',
    ]);
  }
  const found = findings(results);
  show(['Findings (these are bots; people will play differently):'], 'bold');
  const shown = process.stdout.isTTY ? found.slice(0, FINDINGS_ON_SCREEN) : found;
  show(shown.map((finding) => `- ${finding}`));
  if (found.length === 0) show(['No gap of over two points stands out from chance.']);
  if (found.length > shown.length) show([`${found.length - shown.length} more are in --report and --json.`], 'dim');
}
