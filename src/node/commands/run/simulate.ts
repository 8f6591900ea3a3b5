import { availableParallelism } from 'node:os';
import { at, sum } from '../../../core/lists.js';
import { UsageProblem } from '../../../core/problem.js';
import { counted, grouped } from '../../../core/words/phrases.js';
import { wholeFlag } from '../../../core/words/typed-values.js';
import { ruleDifferences } from '../../../lab/findings/comparison.js';
import { type Findings, findOut, sentences } from '../../../lab/findings/findings.js';
import { formatCsv } from '../../../lab/results/csv.js';
import { figures } from '../../../lab/results/figures.js';
import { caveats, type TrialResult } from '../../../lab/results/trial.js';
import { botSave } from '../../../lab/simulation/bot-save.js';
import { planTrials, runExperiment, type Settings } from '../../../lab/simulation/experiment.js';
import type { Subject, Trial } from '../../../lab/simulation/play.js';
import { total } from '../../../lab/tally.js';
import { checkOutputs, type Output, type Permit, singleFile, writeOutputs } from '../../files/outputs.js';
import { type ArmFlags, chooseDesigns, readArms } from '../../flags/arms.js';
import type { Chosen } from '../../flags/rules.js';
import { type SheetFlags, sheetInputs, sheetOptions } from '../../flags/sheets.js';
import { argumentsToTry } from '../../terminal/advice.js';
import { commandLine } from '../../terminal/help.js';
import { showResults } from '../../terminal/results.js';
import { showJson, showProgress, warn } from '../../terminal/screen.js';
import { startThread } from '../../threads/threads.js';

export interface SimulateFlags extends ArmFlags, SheetFlags, Settings {
  readonly players?: string;
  readonly json?: boolean;
  readonly csv?: string;
  readonly report?: string;
  readonly force?: boolean;
  readonly saveGame?: readonly string[];
}

/** A save is the user's from the start, so it has no record. */
async function savedGame({ entry }: Chosen, subject: Subject, trial: Trial, words: readonly string[]): Promise<Output> {
  const [number, path, ...extra] = words;
  if (number === undefined || path === undefined || extra.length > 0) {
    throw new UsageProblem(
      '--save-game takes the number of a game and then a file, as in --save-game 7 seventh.jsonl.',
    );
  }
  const which = wholeFlag('The number after --save-game', 1, trial.games)(number);
  return { ...singleFile(path, botSave(subject, await entry.notation(), trial, which, new Date())), record: undefined };
}

async function writeFiles(
  { entry }: Chosen,
  subject: Subject,
  results: readonly TrialResult[],
  commands: readonly string[],
  flags: SimulateFlags,
  permit: Permit,
): Promise<void> {
  const outputs = flags.csv === undefined ? [] : [singleFile(flags.csv, formatCsv(subject, results))];
  if (flags.report !== undefined) {
    const { simulationReport } = await import('../../../lab/reports/simulation.js');
    const { data, notes } = await simulationReport(
      subject,
      await entry.kit(),
      results,
      await sheetOptions(flags),
      commands,
    );
    outputs.push(singleFile(flags.report, data));
    for (const note of notes) warn(note);
  }
  writeOutputs(outputs, permit);
  for (const path of [flags.csv, flags.report]) if (path !== undefined) warn(`Wrote ${path}`);
}

function asJson(
  subject: Subject,
  results: readonly TrialResult[],
  found: Findings,
  commands: readonly string[],
): object {
  const advice = found.advice.map((one, place) => ({ ...one, command: commands[place] }));
  const runs = results.map((result) => ({ ...(result.label && { label: result.label }), ...figures(subject, result) }));
  if (runs.length === 1) return { ...runs[0], advice, findings: sentences(found) };
  const differences = {
    rules: ruleDifferences(subject, results),
    results: found.differences.map(({ sentence }) => sentence),
  };
  return { runs, differences, notes: caveats(subject, results), advice, findings: sentences(found) };
}

export async function runSimulate(name: string | undefined, flags: SimulateFlags): Promise<void> {
  // `--save-game` takes every word after it, so the game's name may have landed there.
  const strayName = name === undefined && flags.saveGame?.length === 3 ? flags.saveGame[2] : undefined;
  const designs = await chooseDesigns(name ?? strayName, flags);
  const chosen = at(designs, 0);
  const subject = { game: chosen.entry.game, study: await chosen.entry.study() };
  const seats = flags.bots && flags.bots.length > 1 ? flags.bots.length : 4;
  const arms = readArms(designs, flags.players ?? String(seats), flags);
  const settings = { ...flags, workers: flags.workers ?? availableParallelism() };
  const trials = planTrials(subject, arms, settings);
  const permit = {
    force: flags.force,
    inputs: [...designs.flatMap(({ inputs }) => inputs), ...(await sheetInputs(flags))],
  };
  const words = strayName ? flags.saveGame?.slice(0, 2) : flags.saveGame;
  const saves = words ? [await savedGame(chosen, subject, at(trials, 0), words)] : [];
  checkOutputs(
    [...saves, ...[flags.csv, flags.report].flatMap((path) => (path === undefined ? [] : singleFile(path)))],
    permit,
  );
  writeOutputs(saves, permit);
  if (words) warn(`Wrote ${words[1]}`);

  const started = performance.now();
  let ended: number | undefined;
  const beginLadder = (): void => {
    ended = performance.now();
    showProgress(undefined);
    warn('Playing the skill ladder.');
  };
  const results = await runExperiment(subject, arms, settings, { startThread, progress: showProgress, beginLadder });
  const seconds = ((ended ?? performance.now()) - started) / 1000;
  showProgress(undefined);
  const found = findOut(subject, results);
  const commands = found.advice.map((advice) =>
    commandLine(argumentsToTry(subject.game.id, advice, at(arms, advice.trial), flags)),
  );
  try {
    // A reader such as `head` ends the process, so files come first. If they fail, the figures are still shown.
    await writeFiles(chosen, subject, results, commands, flags, permit);
  } finally {
    if (flags.json) showJson(asJson(subject, results, found, commands));
    else showResults(subject, results, found, commands);
  }
  const moves = sum(results.map(({ tally }) => total(tally.moves)));
  warn(
    `${counted(moves, 'move')} in ${seconds.toFixed(2)} s on ${counted(settings.workers, 'thread')}: ${grouped(Math.round(moves / seconds))} a second.`,
  );
}
