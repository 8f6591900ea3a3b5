import { rmdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { kitName } from '../../../core/design/editions.js';
import { at } from '../../../core/lists.js';
import { Problem, UsageProblem } from '../../../core/problem.js';
import { tabulate } from '../../../core/words/columns.js';
import { someOf } from '../../../core/words/phrases.js';
import { shortened } from '../../../core/words/text.js';
import type { KitFile } from '../../../print/files/parts.js';
import { renderChanges } from '../../../print/render.js';
import type { PrintSettings } from '../../../print/settings.js';
import { onDisk } from '../../files/disk.js';
import { ifPossible } from '../../files/failures.js';
import { writeOutputs } from '../../files/outputs.js';
import { fileStamp, untilChanged } from '../../files/watch.js';
import { beforeLastKits, renderKits } from '../../print/kit-threads.js';
import { show, warn, warnOfEach } from '../../terminal/screen.js';
import { CHANGES, INNER_FOLDERS, type KitFolder, kitFolder } from './print-folder.js';
import { type PrintFlags, planKits } from './print-plans.js';

/** The folders that hold a file for each of something. */
const EACH: Readonly<Record<string, string>> = { cards: 'card', backs: 'card with its own back', pieces: 'piece' };
const MOST_WARNINGS = 40;
const MOST_NAMED = 40;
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

function folderNotes({ folder, removed = [], theirs }: KitFolder): string[] {
  const names = removed.map(({ name }) => name);
  return [
    names.length > 0 && `Removed from ${folder}, as out of date: ${someOf(names, MOST_NAMED)}.`,
    theirs.length > 0 && `Left in ${folder}, as your own and no part of this print: ${someOf(theirs, MOST_NAMED)}.`,
  ].filter((note) => note !== false);
}

async function printOnce(
  games: readonly string[],
  flags: PrintFlags,
  uses: (path: string) => void,
): Promise<PrintSettings> {
  const job = await planKits(games, flags, uses, beforeLastKits);
  const { settings, plans } = job;
  const reprint =
    settings.since === undefined
      ? undefined
      : await (await import('./print-since.js')).planReprint(job, settings.since, uses);
  const inputs = [...job.inputs, ...(reprint?.inputs ?? [])];
  const printed = await renderKits(plans, { templates: settings.templates, font: settings.font });
  const out = settings.out ?? 'output';
  const kits = [];
  for (const [index, plan] of plans.entries()) {
    const kit = at(printed, index);
    const changed = reprint?.plans.find(({ game }) => game === plan.game);
    const changes = changed && (await renderChanges(changed, CHANGES));
    const files = changes ? [changes, ...kit.files] : kit.files;
    const folder = join(out, kitName(plan.game.id, plan.rules));
    kits.push({ ...kit, plan, folder, files, output: await kitFolder(folder, files, plan, job, inputs) });
  }
  const warnings = kits.flatMap((kit) => kit.warnings);
  warnOfEach(warnings, MOST_WARNINGS, 'about pictures');
  writeOutputs(
    kits.map(({ output }) => output),
    { force: flags.force, inputs },
  );
  for (const { folder, output } of kits)
    for (const inner of INNER_FOLDERS)
      if (output.removed?.some(({ name }) => posix.dirname(name) === inner))
        ifPossible(() => rmdirSync(join(folder, inner)));
  const notes = kits.flatMap(({ plan, notes, output }) =>
    [...notes, ...folderNotes(output)].map((note) => `${shortened(plan.rules.title, LONGEST_TITLE)}: ${note}`),
  );
  const whole = kits.some(({ files }) => files.some(({ name }) => name === 'kit.pdf'));
  const what = reprint?.plans.length
    ? `${CHANGES} to bring your kit up to date, `
    : whole
      ? "each game's kit.pdf, or its parts, "
      : '';
  show([...(reprint?.told ?? []), ...notes, `Print ${what}at 100% (actual size), never "fit to page".`, '']);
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
  let watching = flags.watch;
  for (;;) {
    const started = performance.now();
    const stamps = new Map<string, string>();
    const stamp = (path: string): unknown => stamps.set(path, stamps.get(path) ?? fileStamp(path));
    try {
      const { watch } = await printOnce(games, flags, (path) => stamp(onDisk(path)));
      watching ||= watch;
      if (!watching) return;
      show([`Printed in ${Math.round(performance.now() - started)} ms. Watching for changes; Ctrl-C stops.`], 'dim');
    } catch (error) {
      if (!watching || !(error instanceof Problem) || stamps.size === 0) throw error;
      warn(`${error.message}\nThe last good files are unchanged. Watching for changes; Ctrl-C stops.`);
    }
    await untilChanged(stamps);
  }
}
