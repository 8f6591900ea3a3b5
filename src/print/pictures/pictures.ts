import { ICON_PREFIX, iconName, type PictureRef } from '../../core/design/pictures.js';
import { Problem } from '../../core/problem.js';
import { didYouMean } from '../../core/words/suggest.js';
import { quoted } from '../../core/words/text.js';
import type { Art } from '../art/art.js';
import { type DrawingPaint, drawingArt } from '../art/drawings.js';
import type { Ink } from '../art/ink.js';
import type { Sketch } from '../art/sketch.js';
import { type Box, MM_PER_INCH, type Size, scaleTo, shrunk } from '../geometry.js';
import type { PrintHost } from '../host.js';
import type { Image } from './image.js';
import type { Images } from './load.js';

const LEAST_DPI = 150;
/** The longer side of an image's art, which is scaled to its window. */
const IMAGE_SIZE = 72;

export interface PictureStyle {
  /** How a file's picture meets its box. By default a photograph covers it, cropped, and the rest are shown whole. */
  readonly fit?: 'contain' | 'cover';
  /** For `icon:NAME`, which is otherwise in the colour of text. */
  readonly paint?: DrawingPaint;
  /** Millimetres kept clear round a picture that is shown whole, for a window that is not square. */
  readonly padding?: number;
  /** Or the only part of the window that such a picture may take. */
  readonly clear?: Box;
}

export interface Gallery {
  /** A designer's picture as art of the given size, or nothing when there is none or it can't be used. */
  picture(ref: PictureRef | undefined, size: Size, style?: PictureStyle): Art | undefined;
  /** What is wrong with the pictures asked for so far. */
  pictureWarnings(): string[];
}

interface Tools {
  readonly ink: Ink;
  readonly images?: Images;
  sketch(width: number, height: number): Sketch;
  once(key: string, draw: () => Art): Art;
}

interface Opened {
  readonly art: Art;
  readonly image?: Image;
}

function imageArt({ ink }: Tools, image: Image): Art {
  const scale = IMAGE_SIZE / Math.max(image.width, image.height);
  const size = { width: image.width * scale, height: image.height * scale };
  return { ...size, marks: [{ kind: 'image', ...size, image, ink: ink.mode }] };
}

/** The proper name and the path data of `icon:NAME`. Throws a `Problem` if there is none. */
export function findIcon(host: PrintHost, source: string): [name: string, path: string] {
  const name = iconName(source);
  const data = Object.hasOwn(host.drawings('picked'), name) ? host.drawings('picked') : host.drawings('all');
  const path = Object.hasOwn(data, name) ? data[name] : undefined;
  if (path !== undefined) return [name, path];
  if (host.lacksDrawing) throw new Problem(host.lacksDrawing(name));
  throw new Problem(`game-icons.net has no drawing ${quoted(name)}.${didYouMean(name, Object.keys(data))}`);
}

function openIcon(host: PrintHost, { sketch, once }: Tools, source: string, paint: DrawingPaint): Opened {
  const [name, path] = findIcon(host, source);
  return { art: once(`icon ${name} ${JSON.stringify(paint)}`, () => drawingArt(sketch, path, paint)) };
}

function openFile(tools: Tools, source: string): Opened | Problem {
  const image = tools.images?.get(source);
  if (image === undefined) throw new Error(`The picture ${source} was not loaded before it was drawn.`);
  return image instanceof Problem ? image : { art: imageArt(tools, image), image };
}

/** Each file is one piece of art, however many cards show it. */
export function openGallery(host: PrintHost, tools: Tools): Gallery {
  const opened = new Map<string, Opened | Problem>();
  const warnings = new Set<string>();

  function open(source: string, paint: DrawingPaint): Opened | Problem {
    const isIcon = source.startsWith(ICON_PREFIX);
    const key = isIcon ? `${source} ${JSON.stringify(paint)}` : source;
    let result = opened.get(key);
    try {
      result ??= isIcon ? openIcon(host, tools, source, paint) : openFile(tools, source);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result = error;
    }
    opened.set(key, result);
    return result;
  }

  function picture(ref: PictureRef | undefined, size: Size, style: PictureStyle = {}): Art | undefined {
    if (!ref) return undefined;
    const result = open(ref.source, style.paint ?? { fill: tools.ink.shade(tools.ink.text) });
    if (result instanceof Problem) {
      warnings.add(`${ref.where}: the picture is left out. ${result.message}`);
      return undefined;
    }
    const { art, image } = result;
    const fit = image ? (style.fit ?? (image.fills ? 'cover' : 'contain')) : 'contain';
    const window = { width: size.width, height: size.height };
    const area = fit === 'cover' ? shrunk(window, 0) : (style.clear ?? shrunk(window, style.padding ?? 0));
    if (image) {
      const pixels = Math.max(image.width, image.height);
      const inches = (IMAGE_SIZE * scaleTo(art, area, fit)) / MM_PER_INCH;
      if (pixels / inches < LEAST_DPI) {
        warnings.add(
          `${ref.where}: ${ref.source} comes out at ${Math.floor(pixels / inches)} dpi, and under ${LEAST_DPI} dpi it may look blurred. It needs ${Math.ceil(inches * LEAST_DPI)} pixels on its longer side.`,
        );
      }
    }
    return tools.sketch(size.width, size.height).frame(art, area, { fit }).done();
  }

  return { picture, pictureWarnings: () => [...warnings] };
}
