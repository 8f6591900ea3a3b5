import { demand, Problem } from '../../core/problem.js';
import { findGame } from '../../games/index.js';
import type { OfferedDesign } from '../design.js';
import type { ChosenDesign } from './messages.js';
import { SHARED_WORKER } from './print-worker.js';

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
      files: new Map([...files].map(([name, { blob }]) => [name, { blob, bytes: contents.get(blob) }])),
    };
    const { wanted, file, warnings } = await SHARED_WORKER.run('design', chosen);
    if (file && wanted.length === 0)
      return [{ ...file, game: demand(findGame(file.game)), from: 'files', chosen }, warnings];
    for (const [name, { blob }] of files) if (wanted.includes(name)) await read(name, blob);
  }
}
