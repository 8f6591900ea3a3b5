import { availableParallelism } from 'node:os';
import { at, sum } from '../core/lists.js';
import { UsageProblem } from '../core/problem.js';
import { changedRules } from '../core/rules.js';
import { counted, grouped, percent } from '../core/words.js';
import { type OutputFile, replaceFiles } from '../files/write.js';
import { botSave } from '../lab/bot-save.js';
import { formatCsv } from '../lab/csv.js';
import { planTrials, runExperiment, type Settings } from '../lab/experiment.js';
import { findings } from '../lab/findings.js';
import { bar } from '../lab/odds.js';
import type { Subject, Trial } from '../lab/play.js';
import { figures, type TrialResult } from '../lab/results.js';
import { shareOf } from '../lab/statistics.js';
import { inGroups, summaryRows } from '../lab/summary.js';
import { total } from '../lab/tally.js';
import { flow, tabulate } from '../referee/columns.js';
import { writeSave } from '../referee/saves.js';
import { screenWidth, show, showJson, warn } from '../referee/screen.js';
import { wholeFlag } from './flags.js';
import { checkOutputs } from './outputs.js';
import { type Chosen, chooseGame, type RuleFlags } from './rule-flags.js';
import { type SheetFlags, sheetOptions } from './sheet-flags.js';
import { readArms } from './simulate-arms.js';

export interface SimulateFlags extends RuleFlags, SheetFlags, Settings {
  readonly players?: string;
  readonly compare?: readonly string[];
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly saveGame?: readonly string[];
}

const BAR_WIDTH = 30;
/** More would scroll the tables out of sight. */
const FINDINGS_ON_SCREEN = 20;

function showProgress(share: number | undefined): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(
    `\r\x1b[K${share === undefined ? '' : `${bar(share, BAR_WIDTH).padEnd(BAR_WIDTH, '·')} ${percent(share)}`}`,
  );
}

function showResults({ game }: Subject, results: readonly TrialResult[]): void {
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

async function saveGame({ entry }: Chosen, subject: Subject, trial: Trial, words: readonly string[]): Promise<void> {
  const [number, path, ...extra] = words;
  if (number === undefined || path === undefined || extra.length > 0) {
    throw new UsageProblem(
      '--save-game takes the number of a game and then a file, as in --save-game 7 seventh.jsonl.',
    );
  }
  const which = wholeFlag('The number after --save-game', 1, trial.games)(number);
  warn(`Wrote ${writeSave(path, botSave(subject, await entry.notation(), trial, which, new Date()))}`);
}

async function writeFiles(
  { entry }: Chosen,
  subject: Subject,
  results: readonly TrialResult[],
  flags: SimulateFlags,
): Promise<void> {
  const files: OutputFile[] = flags.csv === undefined ? [] : [{ path: flags.csv, data: formatCsv(subject, results) }];
  if (flags.report !== undefined) {
    const { simulationReport } = await import('../lab/reports/simulation.js');
    const { data, notes } = await simulationReport(subject, await entry.kit(), results, await sheetOptions(flags));
    files.push({ path: flags.report, data });
    for (const note of notes) warn(note);
  }
  replaceFiles(files);
  for (const { path } of files) warn(`Wrote ${path}`);
}

export async function runSimulate(name: string | undefined, flags: SimulateFlags): Promise<void> {
  // `--save-game` takes every word after it, so the game's name may have landed there.
  const strayName = name === undefined && flags.saveGame?.length === 3 ? flags.saveGame[2] : undefined;
  const inputs = new Set<string>();
  const chosen = await chooseGame(name ?? strayName, flags, (path) => inputs.add(path));
  const subject = { game: chosen.entry.game, study: await chosen.entry.study() };
  const seats = flags.bots && flags.bots.length > 1 ? flags.bots.length : 4;
  const arms = readArms(chosen, flags.players ?? String(seats), flags.compare ?? []);
  const settings = { ...flags, workers: flags.workers ?? availableParallelism() };
  const trials = planTrials(subject, arms, settings);
  checkOutputs([flags.csv, flags.report], [...inputs, flags.saveGame?.[1]]);
  if (flags.saveGame)
    await saveGame(chosen, subject, at(trials, 0), strayName ? flags.saveGame.slice(0, 2) : flags.saveGame);

  const started = performance.now();
  const results = await runExperiment(subject, arms, settings, showProgress);
  const seconds = (performance.now() - started) / 1000;
  showProgress(undefined);
  const runs = results.map((result) => ({ ...(result.label && { label: result.label }), ...figures(subject, result) }));
  try {
    // A reader such as `head` ends the process, so files come first. If they fail, the figures are still shown.
    await writeFiles(chosen, subject, results, flags);
  } finally {
    if (flags.json) showJson({ ...(runs.length === 1 ? runs[0] : { runs }), findings: findings(results) });
    else showResults(subject, results);
  }
  const moves = sum(results.map(({ tally }) => total(tally.moves)));
  warn(
    `${counted(moves, 'move')} in ${seconds.toFixed(2)} s on ${counted(settings.workers, 'thread')}: ${grouped(Math.round(moves / seconds))} a second.`,
  );
}
