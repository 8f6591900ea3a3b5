import { demand, Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { findGame } from '../../games/index.js';
import type { OfferedDesign } from '../design.js';
import type { ChosenDesign, ChosenFiles } from './messages.js';
import { SHARED_WORKER } from './print-worker.js';

/** Far more than a design needs, and few enough that a wrong folder is refused at once. */
const MOST_FILES = 5000;

export function checkCount(count: number): void {
  if (count > MOST_FILES)
    throw new Problem(`That is more than ${grouped(MOST_FILES)} files. Choose a folder that holds only the design.`);
}

export function isHidden(path: string): boolean {
  return /\/(\.|node_modules(\/|$))/.test(path);
}

export function pickedFiles(list: FileList | null): ChosenFiles {
  const files = [...(list ?? [])].map((file) => [file.webkitRelativePath || file.name, { blob: file }] as const);
  const shown = files.filter(([path]) => !isHidden(path));
  checkCount(shown.length);
  return new Map(shown);
}

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** Those that could be designs, the likeliest first: the least deep, and then one that is called design. */
export function designsAmong(files: ChosenFiles): string[] {
  const rank = (path: string): number => 2 * path.split('/').length - Number(/^design\./i.test(nameOf(path)));
  const paths = [...files.keys()].filter((path) => /\.(ya?ml|json)$/i.test(path) && !/\.schema\.json$/i.test(path));
  return paths.sort((a, b) => rank(a) - rank(b));
}

/** Loose files join those that are there, each in place of its namesake. A folder with a design in it starts afresh. */
export function withFiles(earlier: ChosenDesign | undefined, added: ChosenFiles): ChosenDesign {
  const isWhole = designsAmong(added).some((path) => path.includes('/'));
  const files = new Map(isWhole ? [] : earlier?.files);
  const placed = new Map(
    [...added].map(([path, file]) => {
      const [only, other] = [...files.keys()].filter((known) => nameOf(known) === path);
      return [only !== undefined && other === undefined ? only : path, file] as const;
    }),
  );
  return { path: designsAmong(placed)[0] ?? earlier?.path ?? '', files: new Map([...files, ...placed]) };
}

const NO_DESIGN =
  'None of these is a design. Add the design file, whose name ends in .yaml or .json, and which names the deck.';

/** Each file is read once, because a browser refuses to read one that was edited after it was chosen. */
const contents = new WeakMap<Blob, Uint8Array>();

async function read(name: string, blob: Blob): Promise<void> {
  try {
    contents.set(blob, new Uint8Array(await blob.arrayBuffer()));
  } catch {
    throw new Problem(`Can't read ${name}: it has changed or moved since it was chosen. Choose it again.`);
  }
}

/** Reads only the files that the design names, since its folder may hold much else. */
export async function readChosen({ path, files }: ChosenDesign): Promise<[OfferedDesign, warnings: readonly string[]]> {
  if (path === '') throw new Problem(NO_DESIGN);
  for (;;) {
    const chosen = {
      path,
      files: new Map([...files].map(([name, { blob }]) => [name, { blob, bytes: contents.get(blob as Blob) }])),
    };
    const { wanted, file, warnings, mistake } = await SHARED_WORKER.run('design', chosen);
    if (mistake !== undefined) throw new Problem(mistake);
    if (file && wanted.length === 0)
      return [{ ...file, game: demand(findGame(file.game)), from: 'files', chosen }, warnings];
    for (const [name, { blob }] of files) if (wanted.includes(name)) await read(name, blob as Blob);
  }
}
