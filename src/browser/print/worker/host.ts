import { strFromU8 } from 'fflate';
import { createSVGWindow } from 'svgdom';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { remembered } from '../../../core/remembered.js';
import { quoted } from '../../../core/words/text.js';
import type { Warn } from '../../../formats/host.js';
import { fileText } from '../../../formats/text-file.js';
import type { PrintHost } from '../../../print/host.js';
import type { Image } from '../../../print/pictures/image.js';
import { SYMBOLS } from '../../../print/text/faces.js';
import { type OfferedDrawings, SHELF } from '../../../web/shelf-names.js';
import { type Packed, unpack } from '../../packed.js';
import type { PageCalls } from '../messages.js';
import { beside, chosenFiles, type OwnFiles } from './files.js';

export type Shelf = ReadonlyMap<string, Packed>;

/** What a design adds to our own fonts, templates and drawings. */
interface Additions {
  readonly files: OwnFiles;
  readonly templates?: string;
  readonly font?: string;
  /** For a job that draws the design's pictures. */
  readonly readPicture?: PageCalls['readPicture'];
  readonly warn: Warn;
}

/** A worker has no DOM of its own. */
const window = createSVGWindow();

function bytesOn(shelf: Shelf, name: string): Uint8Array | undefined {
  const packed = shelf.get(name);
  return packed && unpack(packed);
}

/** A file that every build packs. */
function built(shelf: Shelf, name: string): Uint8Array {
  const bytes = bytesOn(shelf, name);
  if (bytes === undefined) throw new Error(`${name} is not in this page.`);
  return bytes;
}

function textOn(shelf: Shelf, name: string): string | undefined {
  const bytes = bytesOn(shelf, name);
  return bytes && strFromU8(bytes);
}

/** A picture that `app --design` packed is pixels already, and would only lose by being read again. */
function packedImage(shelf: Shelf, path: string, bytes: Uint8Array): Image | undefined {
  const packed = bytesOn(shelf, SHELF.picture(path));
  if (packed?.length !== bytes.length || packed.some((byte, index) => byte !== bytes[index])) return undefined;
  return { ...JSON.parse(strFromU8(built(shelf, SHELF.designImages)))[path], bytes };
}

function userTemplates(shelf: Shelf, { files, templates, warn }: Additions): PrintHost['userTemplate'] {
  if (templates === undefined) return () => undefined;
  const pathOf = (name: string): string => beside(`${templates}/`, name);
  const ours = SHELF.template('');
  if (![...shelf.keys()].some((name) => name.startsWith(ours) && files.has(pathOf(name.slice(ours.length)))))
    warn(`No template in ${templates} came with the design, so ours are used. Choose the design's whole folder.`);
  return (name) => {
    const path = pathOf(name);
    if (!files.has(path)) return undefined;
    return { path, text: fileText(files.readBytes(path, 'template', LIMITS.designBytes), path, 'template') };
  };
}

/** Unpacked only for a design that names a drawing which no game uses. */
const offeredPaths = remembered((shelf: Shelf) => {
  const { paths = {} }: Partial<OfferedDrawings> = JSON.parse(textOn(shelf, SHELF.offeredDrawings) ?? '{}');
  return paths;
});

export function workerHost(shelf: Shelf, own: Additions = { files: chosenFiles(new Map()), warn() {} }): PrintHost {
  const { files, font } = own;
  const lists = [SHELF.drawings, SHELF.designDrawings].map((name) => JSON.parse(textOn(shelf, name) ?? '{}'));
  const drawings: Record<string, string> = Object.assign({}, ...lists);
  // In an app that had no room for emoji, they are missing characters like any other.
  const held = (name: string): string => (name === SYMBOLS && !shelf.has(SHELF.font(name)) ? 'sans-Regular' : name);
  let compiled: ReadonlyMap<string, string> | undefined;
  return {
    font: (name) => built(shelf, SHELF.font(held(name))),
    kerning: (name) => JSON.parse(strFromU8(built(shelf, SHELF.kerning(held(name))))),
    precompiled(text) {
      compiled ??= new Map(JSON.parse(strFromU8(built(shelf, SHELF.compiledTemplates))));
      return compiled.get(text);
    },
    userFont: () =>
      font === undefined ? undefined : { path: font, bytes: files.readBytes(font, 'font', LIMITS.fontBytes) },
    template(name) {
      const path = SHELF.template(name);
      const text = textOn(shelf, path);
      return text === undefined ? undefined : { path, text };
    },
    userTemplate: userTemplates(shelf, own),
    window: () => window,
    drawings: (which) => (which === 'picked' ? drawings : { ...offeredPaths(shelf), ...drawings }),
    lacksDrawing: (name) =>
      `This app doesn't hold the drawing ${quoted(name)}. To get one that holds a design's drawings, give the design to printplay app --design.`,
    async picture(path, room) {
      const bytes = files.readBytes(path, 'picture', LIMITS.imageBytes);
      const packed = packedImage(shelf, path, bytes);
      if (packed) return packed;
      if (!own.readPicture) throw new Error('This job has no way to read a picture.');
      // An error that comes from the page keeps its name, but not its class.
      return own.readPicture(path, bytes, room).catch((error: Error) => {
        throw error.name === 'Problem' ? new Problem(error.message) : error;
      });
    },
    png: () => Promise.reject(new Problem('The app makes PDF files. For PNG, use printplay print --format png.')),
  };
}
