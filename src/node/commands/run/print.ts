import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { kitName } from '../../../core/design/editions.js';
import { at } from '../../../core/lists.js';
import { Problem, UsageProblem } from '../../../core/problem.js';
import { tabulate } from '../../../core/words/columns.js';
import { counted } from '../../../core/words/phrases.js';
import { shortened } from '../../../core/words/text.js';
import type { KitFile } from '../../../print/files/kit-file.js';
import type { PrintSettings } from '../../../print/settings.js';
import { ifPossible } from '../../files/failures.js';
import { watchFiles } from '../../files/watch.js';
import { replaceFiles } from '../../files/write.js';
import { renderKits } from '../../print/kit-threads.js';
import { show, warn, warnOfEach } from '../../terminal/screen.js';
import { type PrintFlags, planKits } from './print-plans.js';

/** The folders that hold a file for each of something. */
const EACH: Readonly<Record<string, string>> = { cards: 'card', pieces: 'piece' };
const MOST_WARNINGS = 40;
/** In front of a note. */
const LONGEST_TITLE = 40;

function inFolder(files: readonly KitFile[], inner: string): KitFile[] {
  return files.filter((file) => posix.dirname(file.name) === inner);
}

/** One row for each file, and one for each folder of them. */
function fileRows(folder: string, files: readonly KitFile[]): string[][] {
  return files.flatMap((file) => {
    const inner = posix.dirname(file.name);
    if (inner === '.') return [[join(folder, file.name), String(file.sheets), file.howToPrint]];
    const all = inFolder(files, inner);
    if (file !== all[0]) return [];
    const size = all.every(({ howToPrint }) => howToPrint === file.howToPrint) ? `${file.howToPrint}, ` : '';
    return [[join(folder, inner, '*'), String(all.length), `${size}a file for each ${EACH[inner]}`]];
  });
}

/** Cards that have left the deck still have their files, which may be the user's only copy. */
function staleFiles(folder: string, files: readonly KitFile[], format: string): string[] {
  if (inFolder(files, 'cards').length === 0) return [];
  const fresh = new Set(files.map((file) => file.name));
  const kinds = [
    ['cards', /./],
    ['.', /^deck-sheet-\d/],
  ] as const;
  return kinds.flatMap(([inner, kind]) => {
    const stale = (ifPossible(() => readdirSync(join(folder, inner))) ?? []).filter(
      (name) => kind.test(name) && name.endsWith(`.${format}`) && !fresh.has(posix.join(inner, name)),
    );
    if (stale.length === 0) return [];
    return [
      `${join(folder, inner)} also holds ${counted(stale.length, 'older file')} not in this deck, such as ${stale[0]}.`,
    ];
  });
}

/** Beside a reprint, the files of an earlier run look like more to print. */
function olderFiles(folder: string, files: readonly KitFile[]): string[] {
  const fresh = new Set(files.map((file) => file.name));
  const older = ['.', ...Object.keys(EACH)]
    .flatMap((inner) =>
      (ifPossible(() => readdirSync(join(folder, inner))) ?? []).map((name) => posix.join(inner, name)),
    )
    .filter((name) => /\.(pdf|png|svg)$/.test(name) && !fresh.has(name));
  if (older.length === 0) return [];
  return [
    `Print only the files below: ${folder} also holds ${counted(older.length, 'older file')}, such as ${older[0]}.`,
  ];
}

async function printOnce(
  games: readonly string[],
  flags: PrintFlags,
  uses: (path: string) => void,
): Promise<PrintSettings> {
  const job = await planKits(games, flags, uses);
  const { settings } = job;
  const { plans, told } =
    settings.since === undefined
      ? { ...job, told: [] }
      : await (await import('./print-since.js')).planReprint(job, settings.since, flags, uses);
  if (plans.length === 0) {
    show(told);
    return settings;
  }
  const printed = await renderKits(plans, { templates: settings.templates, font: settings.font }, !settings.watch);
  const out = settings.out ?? 'output';
  const kits = plans.map((plan, index) => ({
    plan,
    folder: join(out, kitName(plan.game.id, plan.rules)),
    ...at(printed, index),
  }));
  const warnings = kits.flatMap((kit) => kit.warnings);
  warnOfEach(warnings, MOST_WARNINGS, 'about pictures');
  replaceFiles(
    kits.flatMap(({ folder, files }) => files.map(({ name, data }) => ({ path: join(folder, name), data }))),
  );
  const notes = kits.flatMap(({ plan, folder, files, notes }) =>
    [...notes, ...(plan.selection ? olderFiles(folder, files) : staleFiles(folder, files, plan.options.format))].map(
      (note) => `${shortened(plan.rules.title, LONGEST_TITLE)}: ${note}`,
    ),
  );
  const whole = kits.some(({ files }) => files.some(({ name }) => name === 'kit.pdf'));
  show([
    ...told,
    ...notes,
    `${whole ? "Print each game's kit.pdf, or its parts," : 'Print'} at 100% (actual size), never "fit to page".`,
    '',
  ]);
  show(
    tabulate(
      [['File', 'Sheets', 'How to print'], ...kits.flatMap(({ folder, files }) => fileRows(folder, files))],
      [1],
    ),
  );
  return settings;
}

/** Prints once, or again after each change. While watching, a broken edit is reported and leaves the last good files alone. */
export async function runPrint(games: readonly string[], flags: PrintFlags): Promise<void> {
  if (flags.watch && flags.design === undefined && flags.templates === undefined) {
    throw new UsageProblem('--watch needs something to watch: give --design FILE or --templates DIR.');
  }
  // A design may ask to be watched, and its files must be noted before they are read.
  const watcher = (flags.watch ?? flags.design !== undefined) ? watchFiles() : undefined;
  let watching = flags.watch;
  try {
    for (;;) {
      const started = performance.now();
      try {
        const { watch } = await printOnce(games, flags, (path) => watcher?.add(path));
        watching ||= watch;
        if (!watching) return;
        show([`Printed in ${Math.round(performance.now() - started)} ms. Watching for changes; Ctrl-C stops.`], 'dim');
      } catch (error) {
        if (!watching || !(error instanceof Problem)) throw error;
        warn(`${error.message}\nThe last good files are unchanged. Watching for changes; Ctrl-C stops.`);
      }
      await watcher?.changed();
    }
  } finally {
    watcher?.close();
  }
}
