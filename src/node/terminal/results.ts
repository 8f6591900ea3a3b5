import { at, range } from '../../core/lists.js';
import { flow, tabulate, widthOf } from '../../core/words/columns.js';
import { counted, percent } from '../../core/words/phrases.js';
import { needsTelling, ruleDifferences } from '../../lab/findings/comparison.js';
import { type Findings, formatFinding } from '../../lab/findings/findings.js';
import { ladderRows, ladderVerdict } from '../../lab/results/ladder.js';
import { inGroups, isOneTable, sharedRules, summaryRows } from '../../lab/results/summary.js';
import { caveats, type TrialResult } from '../../lab/results/trial.js';
import type { Subject } from '../../lab/simulation/play.js';
import { shareOf } from '../../lab/statistics.js';
import { hanging, screenWidth, show, showWhole } from './screen.js';

/** More would scroll the tables out of sight. */
const FINDINGS_ON_SCREEN = 20;
/** Two such columns and the figures' names fit in 80. */
const WIDEST_HEADING = 22;

/** Each part of a label gets a line, and a long path or list is wrapped. */
function headingLines(label: string): string[] {
  const pieces = (part: string): string[] =>
    part.split(/(?<=[ =,/\\_-])/).flatMap((piece) => flow([...piece], WIDEST_HEADING, ''));
  return label.split(', ').flatMap((part) => flow(pieces(part), WIDEST_HEADING, '').map((line) => line.trim()));
}

function tableLines(results: readonly TrialResult[]): string[] {
  const [header = [], ...rows] = summaryRows(results);
  const headings = header.map(headingLines);
  const depth = Math.max(...headings.map((lines) => lines.length));
  const top = range(0, depth - 1).map((row) => headings.map((lines) => lines[row] ?? ''));
  return tabulate([...top, ...rows], range(1, results.length));
}

function showTables(results: readonly TrialResult[]): void {
  const column = Math.max(20, ...results.flatMap(({ label }) => headingLines(label).map((line) => widthOf(line) + 2)));
  const across = Math.max(1, Math.floor((Math.min(screenWidth(), 120) - 32) / column));
  for (const group of inGroups(results, across)) show([...tableLines(group), '']);
  for (const { title, rows } of results.length === 1 ? at(results, 0).breakdowns : []) {
    const cells = rows.map((row) => `${row.label}: ${percent(shareOf(row))}`.padEnd(9));
    show([`${title}:`, ...flow(cells, 76).map((line) => `  ${line}`.trimEnd()), '']);
  }
}

function showList(title: string, items: readonly string[], otherwise: string): void {
  const shown = process.stdout.isTTY ? items.slice(0, FINDINGS_ON_SCREEN) : items;
  show([title], 'bold');
  show(items.length > 0 ? shown.flatMap((item) => hanging('- ', item)) : [otherwise]);
  if (items.length > shown.length) show([`${items.length - shown.length} more are in --report and --json.`], 'dim');
}

function showAdvice({ advice }: Findings, commands: readonly string[]): void {
  if (advice.length > 0) show(['Most worth changing:'], 'bold');
  for (const [place, { change, why }] of advice.entries()) {
    show(hanging(`${place + 1}. `, `${change} ${why}`));
    showWhole(`   Try: ${commands[place]}`);
    show(['']);
  }
}

function showLadders(results: readonly TrialResult[]): void {
  for (const { ladder, label } of results) {
    if (ladder === undefined) continue;
    show([`Skill ladder${label && `, with ${label}`}:`], 'bold');
    show([...tabulate(ladderRows(ladder), range(1, 4)), ladderVerdict(ladder), '']);
  }
}

/** `commands` has the one that tries each piece of advice. */
export function showResults(
  subject: Subject,
  results: readonly TrialResult[],
  found: Findings,
  commands: readonly string[],
): void {
  const { setup, games, seed, bots } = at(results, 0).trial;
  const shared = [...(isOneTable(results) ? [`${bots.length} players`] : []), ...sharedRules(subject, results)];
  const facts = [counted(games, 'game'), ...shared, `seed ${seed}`].join(', ');
  show([`${setup.rules.title}: ${facts}; bots: ${[...new Set(bots)].join(', ')}`, ''], 'bold');
  for (const caveat of caveats(subject, results)) show([caveat, '']);
  showAdvice(found, commands);
  showTables(results);
  showLadders(results);
  for (const { label, against, lines } of ruleDifferences(subject, results).filter(needsTelling)) {
    showList(`What differs in the rules, from ${against} to ${label}:`, lines, 'Nothing.');
    show(['']);
  }
  if (results.length > 1) {
    const sentences = found.differences.map(({ sentence }) => sentence);
    showList('What differs in the results:', sentences, 'Nothing stands out from chance.');
    show(['']);
  }
  showList(
    'Findings (these are bots; people will play differently):',
    found.within.map(formatFinding),
    'No gap of over two points stands out from chance.',
  );
  if (!at(results, 0).ladder) show(['', 'Add --ladder to see how much skill counts.'], 'dim');
}
