// Makes folders and reads them. The first screen needs none of this, so it is imported when it is first used.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import { type Edition, fullTitle } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { demandRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { demand } from '../../core/problem.js';
import { formatDeck, formatDesign } from '../../formats/design-writer.js';
import { STARTER_NAMES } from '../../formats/starter.js';
import { fileText } from '../../formats/text-file.js';
import { findGame } from '../../games/index.js';
import { SHELF } from '../../web/shelf-names.js';
import { buildId } from '../install/hosting.js';
import { SHARED_WORKER } from '../print/print-worker.js';
import { folderFromShelf } from '../shelf.js';
import { type DesignState, type FileChanges, type Folder, gameOf, type KeptDesign, type Reading } from './design.js';

const hashed = new WeakMap<Uint8Array, string>();

export function hashOf(bytes: Uint8Array): string {
  const hash = hashed.get(bytes) ?? bytesToHex(sha256(bytes));
  hashed.set(bytes, hash);
  return hash;
}

/** Throws a `Problem` if the design file is not text. */
export function designText({ path, files }: Folder): string {
  return fileText(files.get(path) ?? new Uint8Array(), path, 'design file');
}

export function withChanges({ path, files }: Folder, changes: FileChanges): Folder {
  const changed = new Map(files);
  for (const [name, contents] of changes) {
    if (contents === undefined) changed.delete(name);
    else changed.set(name, typeof contents === 'string' ? strToU8(contents) : contents);
  }
  return { path, files: changed };
}

/** The least files that read as this. Any pictures that it names are for the caller to add. */
export function writeFolder(
  game: Game,
  { design, pictures = {}, print = [] }: Pick<Reading, 'design'> & Partial<Reading>,
): Folder {
  const rules = demandRules(game, design);
  const sources = (refs: Reading['pictures']['cards']) => refs?.map((ref) => ref?.source);
  const images = (['back', 'cover'] as const).flatMap((name) =>
    pictures[name] ? [[name, pictures[name].source]] : [],
  );
  const belongings = {
    deck: rules.deck && STARTER_NAMES.deck,
    images: Object.fromEntries(images),
    print: Object.fromEntries(print.map(({ name, text }) => [name, text])),
  };
  return withChanges({ path: STARTER_NAMES.design, files: new Map() }, [
    [STARTER_NAMES.design, formatDesign(game, leanDesign(game, rules), belongings, [])],
    [STARTER_NAMES.deck, rules.deck && formatDeck(rules.deck, sources(pictures.cards), sources(pictures.backs))],
  ]);
}

export function editionFolder(game: Game, edition?: Edition): Folder {
  return writeFolder(game, { design: { edition } });
}

/** The files of an edition, or of the design that is packed into this page. */
export function builtInFolder(design: KeptDesign): Folder {
  const own = design.from === 'app' ? folderFromShelf(SHELF.picture('')) : [];
  return withChanges(writeFolder(gameOf(design), design.now.reading ?? { design: {} }), own);
}

/** Copying these to the worker at every keystroke would be slow, and reading a design never opens one. */
const PICTURE = /\.(png|jpe?g|webp|avif|gif|svg|[ot]tf)$/i;

export function stampOf({ path, files }: Folder): Pick<DesignState, 'stamp' | 'path' | 'hashes'> {
  const hashes = new Map([...files].map(([name, bytes]) => [name, hashOf(bytes)]));
  return { stamp: hashOf(strToU8(JSON.stringify([path, [...hashes].map(String).sort()]))), path, hashes };
}

/** Reads a folder with the command's readers. `last` stands in for what a mistake hides. */
export async function readFolder(folder: Folder, last: Pick<DesignState, 'game' | 'title'>): Promise<DesignState> {
  const sent = [...folder.files].map(
    ([name, bytes]) => [name, { size: bytes.length, bytes: PICTURE.test(name) ? undefined : bytes }] as const,
  );
  const checked = await SHARED_WORKER.run('design', { path: folder.path, files: new Map(sent) });
  const { file, mistake, warnings, uses } = checked;
  const state = { ...stampOf(folder), warnings, uses, readBy: buildId() };
  if (file === undefined) return { ...state, game: checked.game ?? last.game, title: last.title, mistake };
  const { game, ...reading } = file;
  return { ...state, game, title: fullTitle(demandRules(demand(findGame(game)), file.design)), reading };
}
