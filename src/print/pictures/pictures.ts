import { ICON_PREFIX, type PictureRef } from '../../core/design/pictures.js';
import { Problem } from '../../core/problem.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, quoted } from '../../core/words/text.js';
import type { Art } from '../art/art.js';
import { type DrawingPaint, drawingArt } from '../art/drawings.js';
import type { Ink } from '../art/ink.js';
import type { Sketch } from '../art/sketch.js';
import { type Box, MM_PER_INCH, type Size, scaleTo, shrunk, sideways } from '../geometry.js';
import type { PrintHost } from '../host.js';
import type { Format } from '../options.js';
import { type Image, unusable } from './image.js';
import { readImage } from './read.js';

const LEAST_DPI = 150;
/** The longer side of an image's art. The SVG converter crops groups to the page's size in points, and no page is smaller. */
const IMAGE_SIZE = 72;
/** What stands each of EXIF's orientations upright. */
const UPRIGHT: Readonly<Record<number, { readonly mirror?: boolean; readonly turn?: number }>> = {
  2: { mirror: true },
  3: { turn: 180 },
  4: { mirror: true, turn: 180 },
  5: { mirror: true, turn: 270 },
  6: { turn: 90 },
  7: { mirror: true, turn: 90 },
  8: { turn: 270 },
};

export interface PictureStyle {
  /** How a file's picture meets its box. By default a JPEG or an opaque PNG covers it, cropped, and the rest are shown whole. */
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
  readonly format?: Format;
  sketch(width: number, height: number): Sketch;
  once(key: string, draw: () => Art): Art;
}

interface Opened {
  readonly art: Art;
  readonly image?: Image;
  readonly remarks?: readonly string[];
}

function imageArt({ ink, sketch }: Tools, image: Image): Art {
  const scale = IMAGE_SIZE / Math.max(image.width, image.height);
  const size = { width: image.width * scale, height: image.height * scale };
  const stored: Art = { ...size, marks: [{ kind: 'image', ...size, image, ink: ink.mode }] };
  const placing = UPRIGHT[image.orientation ?? 1] ?? {};
  const { width, height } = (placing.turn ?? 0) % 180 === 0 ? size : sideways(size);
  return sketch(width, height)
    .place(stored, width / 2, height / 2, placing)
    .done();
}

/** The proper name and the path data of `icon:NAME`. Throws a `Problem` if there is none. */
export function findIcon(host: PrintHost, source: string): [name: string, path: string] {
  const name = fold(source.slice(ICON_PREFIX.length)).replace(/[ _]/g, '-');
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

function openFile(host: PrintHost, tools: Tools, source: string): Opened {
  const bytes = host.picture(source);
  try {
    const { image, remarks } = readImage(host, bytes);
    if (image.isCmyk && tools.format === 'png') unusable("is in CMYK, which a PNG can't be made from. Save it in RGB");
    return { art: imageArt(tools, image), image, remarks };
  } catch (error) {
    throw error instanceof Problem ? new Problem(`${source} ${error.message}.`) : error;
  }
}

/** Each file is read once, however many cards show it. */
export function openGallery(host: PrintHost, tools: Tools): Gallery {
  const opened = new Map<string, Opened | Problem>();
  const warnings = new Set<string>();

  function open(source: string, paint: DrawingPaint): Opened | Problem {
    const isIcon = source.startsWith(ICON_PREFIX);
    const key = isIcon ? `${source} ${JSON.stringify(paint)}` : source;
    let result = opened.get(key);
    try {
      result ??= isIcon ? openIcon(host, tools, source, paint) : openFile(host, tools, source);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result = error;
    }
    opened.set(key, result);
    return result;
  }

  function picture(ref: PictureRef | undefined, size: Size, style: PictureStyle = {}): Art | undefined {
    if (ref === undefined) return undefined;
    const result = open(ref.source, style.paint ?? { fill: tools.ink.shade(tools.ink.text) });
    if (result instanceof Problem) {
      warnings.add(`${ref.where}: the picture is left out. ${result.message}`);
      return undefined;
    }
    const { art, image, remarks = [] } = result;
    const fit = image ? (style.fit ?? (image.opaque ? 'cover' : 'contain')) : 'contain';
    const window = { width: size.width, height: size.height };
    const area = fit === 'cover' ? shrunk(window, 0) : (style.clear ?? shrunk(window, style.padding ?? 0));
    for (const remark of remarks) warnings.add(`${ref.where}: ${ref.source} ${remark}.`);
    if (image && image.format !== 'svg+xml') {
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
