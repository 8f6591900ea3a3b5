// Puts dropped files where a design looks for them. A file picker gives names without their folders, and people drop
// `v2/art` for `art`, so a file is matched by the end of its path. That never guesses between two.
import { strToU8 } from 'fflate';
import { LIMITS } from '../../core/limits.js';
import { sum } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { setField } from '../../formats/design/edit.js';
import { kindOf } from '../../formats/file-kinds.js';
import { fileText } from '../../formats/text-file.js';
import { beside } from '../print/worker/files.js';
import type { DesignState, Folder } from './design.js';
import type { Picked } from './drops.js';
import { readFolder, withChanges } from './folders.js';

/** Each file is read once, because a browser refuses to read one that was edited after it was chosen. */
const contents = new WeakMap<File, Uint8Array>();

export async function bytesOf(file: File, limit: number = LIMITS.workbookBytes): Promise<Uint8Array> {
  const name = printable(file.name);
  if (file.size > limit) throw new Problem(`${name} is too large: the limit for a design's file is ${limit / 1e6} MB.`);
  const read = (): Promise<ArrayBuffer> =>
    file.arrayBuffer().catch(() => {
      throw new Problem(`Can't read ${name}: it has changed or moved since it was chosen. Choose it again.`);
    });
  const bytes = contents.get(file) ?? new Uint8Array(await read());
  contents.set(file, bytes);
  return bytes;
}

/** How many names two paths share at their ends, as Windows and macOS compare names. The same path beats all. */
function likeness(one: string, other: string): number {
  if (one === other) return Number.POSITIVE_INFINITY;
  const [a = [], b = []] = [one, other].map((path) => path.normalize('NFC').toLowerCase().split('/').reverse());
  const differing = a.findIndex((name, index) => name !== b[index]);
  return differing < 0 ? a.length : differing;
}

function closest(path: string, others: Iterable<string>): string[] {
  const scores = [...others].map((other) => [other, likeness(path, other)] as const);
  const best = Math.max(1, ...scores.map(([, score]) => score));
  return scores.filter(([, score]) => score === best).map(([other]) => other);
}

/** A folder can't hold a path that leads out of it. The reader finds such a file by the rest of its path. */
export function within(path: string): string {
  return path.replace(/^(\.\.\/|\/|[a-z]:)+/i, '');
}

export interface Placed {
  readonly folder: Folder;
  readonly state: DesignState;
  /** The dropped paths that went into the folder. */
  readonly taken: ReadonlySet<string>;
  readonly remarks: readonly string[];
}

interface Ways {
  /** A lone deck of any name becomes the design's deck. */
  readonly adoptsDeck?: boolean;
  /** The design came in its folder, so a namesake elsewhere is another file, as it is to the command. */
  readonly isExact?: boolean;
}

/** The folder with its design file naming another deck. */
async function withDeck(folder: Folder, file: File): Promise<Folder> {
  const text = fileText(folder.files.get(folder.path) ?? strToU8(''), folder.path, 'design file');
  const decks = [...folder.files.keys()].filter((path) => kindOf(path) === 'deck');
  return withChanges(folder, [
    ...decks.map((path) => [path, undefined] as const),
    [folder.path, setField(text, ['deck'], file.name)],
    [beside(folder.path, file.name), await bytesOf(file)],
  ]);
}

/**
 * Takes from `dropped` the files that the design names, in place of any that it has. What it names is known only once its
 * deck is read, so this goes round until there is nothing more to take.
 */
export async function place(
  start: Folder,
  dropped: Picked,
  last: Pick<DesignState, 'game' | 'title'>,
  { adoptsDeck, isExact }: Ways,
): Promise<Placed> {
  let folder = start;
  const [taken, filled, remarks] = [new Set<string>(), new Set([start.path]), new Set<string>()];
  const left = (): string[] => [...dropped.keys()].filter((path) => !taken.has(path));
  async function take(path: string, target: string): Promise<void> {
    const file = dropped.get(path);
    if (file) folder = withChanges(folder, [[target, await bytesOf(file)]]);
    taken.add(path);
    filled.add(target);
  }
  for (;;) {
    const state = await readFolder(folder, last);
    const before = taken.size;
    // A mistake hides what the design names, so the files that it has stand in.
    const had = [...folder.files.keys()].filter((path) => state.mistake !== undefined || kindOf(path) === 'template');
    for (const known of [state.uses.map(within), had]) {
      const targets = [...new Set(known)];
      for (const target of targets.filter((path) => !filled.has(path))) {
        const [path, rival] = closest(
          target,
          left().filter((name) => !isExact || likeness(name, target) >= target.split('/').length),
        );
        const places = path === undefined ? [] : closest(path, targets);
        if (path === undefined || !places.includes(target)) continue;
        if (rival === undefined && places.length === 1) await take(path, target);
        else {
          const which = rival ? `${path} or ${rival} could be ${target}` : `${path} could be ${listed(places, 'or')}`;
          remarks.add(`${printable(which)}, so it was left out. Drop the design's whole folder.`);
        }
      }
    }
    if (taken.size > before) continue;

    const [deck, other] = [...dropped.keys()].filter((path) => kindOf(path) === 'deck');
    const file = adoptsDeck && deck !== undefined && other === undefined && !taken.has(deck) && dropped.get(deck);
    if (file) {
      folder = await withDeck(folder, file);
      taken.add(deck);
      filled.add(beside(folder.path, file.name));
    }
    for (const path of left()) if (kindOf(path) === 'template') await take(path, path);
    if (taken.size > before) continue;

    // Mending the mistake may show that these are wanted too.
    const spare = left().filter((path) => state.mistake !== undefined && (kindOf(path) ?? 'design') !== 'design');
    if (sum(spare.map((path) => dropped.get(path)?.size ?? 0)) <= LIMITS.workbookBytes)
      for (const path of spare) await take(path, path);
    return { folder, state, taken, remarks: [...remarks] };
  }
}
