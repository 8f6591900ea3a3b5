// Keeps a kit's folder to one design, by settling which files of earlier prints stay in it.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join, posix } from 'node:path';
import { at, groupedBy } from '../../../core/lists.js';
import type { KitFile } from '../../../print/files/parts.js';
import { FORMATS, PARTS, type Part } from '../../../print/options.js';
import { type KitPlan, planKit } from '../../../print/plan.js';
import { renderKit } from '../../../print/render.js';
import { mergeSettings, optionsFrom, type PrintSettings } from '../../../print/settings.js';
import { ifPossible } from '../../files/failures.js';
import { type Entry, fileIdentity, type Output, ownFolder, readRecord, sha256 } from '../../files/outputs.js';
import type { PrintJob } from './print-plans.js';

export const CHANGES = 'changes.pdf';
export const INNER_FOLDERS = ['cards', 'backs', 'pieces'];

/** The names of the files that each part can give. A game's aids may be among its cards or its pieces. */
const NAMES: Readonly<Record<Part, RegExp>> = {
  rules: /^rules(-\d+)?\.\w+$/,
  board: /^board\.\w+$/,
  cards: /^(cards|card-back|deck-(sheet|backs)(-\d+)?|(cards|backs)\/[A-Z]+\d+(-\d+)?|pieces\/aid-card[\w-]*)\.\w+$/,
  pieces: /^pieces(-\d+|\/[\w-]+)?\.\w+$/,
  box: /^box\.\w+$/,
};

/** What a kit's file was made from. It names no person and no path, since the folder may be passed on. */
interface Origin {
  /** A digest of the rules, the deck, the print block, the pictures and the templates. */
  readonly design: string;
  readonly flags: PrintSettings;
}

export interface KitFolder extends Output {
  /** Files with a kit's names that we have no right to remove. */
  readonly theirs: readonly string[];
}

/** Leaves out the settings that say what to write and where. */
function layoutOf({ only, out, templates, font, since, watch, ...layout }: PrintSettings): PrintSettings {
  return layout;
}

function originOf({ rules, pictures, options }: KitPlan, { own, flags, artwork }: PrintJob): Origin {
  const bytes = artwork.flatMap((path) => (fileIdentity(path) && ifPossible(() => sha256(readFileSync(path)))) || []);
  const players = flags.players && String(options.players);
  return {
    design: sha256(JSON.stringify([rules, pictures, layoutOf(own), bytes])),
    flags: { ...layoutOf(mergeSettings({}, flags)), players },
  };
}

/** Files that are printed as one run: a part's pages, or the cards. */
function seriesOf(name: string): string {
  return name
    .replace(/^(cards|backs)\/.*\./, 'cards/.')
    .replace('deck-backs', 'deck-sheet')
    .replace(/-\d+\./, '.');
}

/** Draws earlier files again from the present design, with the flags that they had, and gives those that come out alike. */
async function stillRight(
  entries: readonly Entry[],
  flags: PrintSettings,
  plan: KitPlan,
  job: PrintJob,
): Promise<Entry[]> {
  const names = entries.map(({ name }) => name);
  const format = FORMATS.find((kind) => at(names, 0).endsWith(`.${kind}`));
  const only = names.includes('kit.pdf')
    ? undefined
    : PARTS.filter((part) => names.some((name) => NAMES[part].test(name)));
  const settings = mergeSettings(layoutOf(job.own), { ...flags, format, only });
  const players = flags.players ? Number(flags.players) : job.own.players ? plan.options.players : undefined;
  try {
    const { files } = await renderKit(
      await planKit(plan, { ...optionsFrom(settings), host: plan.options.host, players }),
    );
    const drawn = new Map(files.map(({ name, data }) => [name, sha256(data)]));
    return entries.filter((entry) => drawn.get(entry.name) === entry.sha256);
  } catch {
    // The design can no longer be printed in that way.
    return [];
  }
}

export async function kitFolder(
  folder: string,
  files: readonly KitFile[],
  plan: KitPlan,
  job: PrintJob,
  inputs: readonly string[],
): Promise<KitFolder> {
  const origin = originOf(plan, job);
  const entryFor = readRecord(ownFolder(folder));
  const fresh = new Set(files.map(({ name }) => name));
  const series = new Set([...fresh].map(seriesOf));
  const used = new Set(inputs.map(fileIdentity));
  const earlier = ['.', ...INNER_FOLDERS]
    .flatMap((inner) =>
      (ifPossible(() => readdirSync(join(folder, inner))) ?? []).map((name) => posix.join(inner, name)),
    )
    .filter((name) => /\.(pdf|svg|png)$/.test(name) && !fresh.has(name) && !used.has(fileIdentity(join(folder, name))));
  const theirs: string[] = [];
  const ours = earlier.flatMap((name) => {
    const entry = entryFor(name);
    const isKitName = name === 'kit.pdf' || name === CHANGES || PARTS.some((part) => NAMES[part].test(name));
    if (!entry && isKitName) theirs.push(name);
    return entry && (isKitName || entry.origin) ? entry : [];
  });

  const originFor = (entry: Entry): Origin => ({
    design: '',
    flags: origin.flags,
    ...(entry.origin as Partial<Origin>),
  });
  const isCurrent = (entry: Entry): boolean => originFor(entry).design === origin.design;
  const { only, since } = job.settings;
  const open = ours.filter((entry) =>
    entry.name === CHANGES ? only && since === undefined && isCurrent(entry) : !series.has(seriesOf(entry.name)),
  );
  const kept = open.filter(isCurrent);
  const doubtful = open.filter((entry) => !isCurrent(entry));
  // A box is no part of the whole kit, so it is drawn apart.
  const printOf = (entry: Entry): string =>
    JSON.stringify([originFor(entry).flags, extname(entry.name), NAMES.box.test(entry.name)]);
  for (const entries of groupedBy(doubtful, printOf)) {
    const { flags } = originFor(at(entries, 0));
    for (const entry of await stillRight(entries, flags, plan, job))
      kept.push({ ...entry, origin: { ...origin, flags } });
  }
  return {
    ...ownFolder(folder),
    files: files.map(({ name, data }) => ({ path: name, data })),
    origin,
    kept,
    removed: ours.filter(({ name }) => !kept.some((entry) => entry.name === name)),
    theirs,
  };
}
