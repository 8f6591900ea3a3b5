import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';
import { type Size, scaleTo } from '../geometry.js';

/** A user's picture as upright sRGB pixels, at the size that it prints. It holds nothing else of their file. */
export interface Image extends Size {
  readonly format: 'png' | 'jpeg';
  readonly bytes: Uint8Array;
  /** Whether it is cropped to fill its window, as a photograph is. A cut-out or an SVG is shown whole. */
  readonly fills: boolean;
}

/** A picture file that a host's library has opened. */
export interface OpenedPicture extends Size {
  readonly isVector: boolean;
  draw(size: Size): Promise<Pixels>;
}

export interface Pixels {
  readonly rgba: Uint8Array | Uint8ClampedArray;
  encode(format: Image['format'], isOpaque: boolean): Promise<Uint8Array>;
}

export const JPEG_QUALITY = 92;
/** No picture is kept larger. It is under what an iPhone allows a canvas. */
const MOST_PIXELS = 16e6;
/** An opaque picture that takes more than this, as it came or as a PNG, is like a photograph, and is kept as a JPEG. */
const MOST_PNG_BYTES = 150_000;
/** Neither host's library reads a file that an SVG names, and both would leave a gap in silence. */
const LINKED_FILE = /<(?:image|use)\s[^<>]*?href\s*=\s*["'](?!\s*(?:#|data:))([^"']+)/;

/** The least that covers the room. Only a vector gains by being enlarged. */
function printSize(picture: OpenedPicture, room: Size): Size {
  const { width, height, isVector } = picture;
  const most = Math.min(isVector ? Infinity : 1, Math.sqrt(MOST_PIXELS / (width * height)));
  const scale = Math.min(most, scaleTo(picture, room, isVector ? 'contain' : 'cover'));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function isOpaque({ rgba }: Pixels): boolean {
  for (let alpha = 3; alpha < rgba.length; alpha += 4) if (rgba[alpha] !== 255) return false;
  return true;
}

function hasSolidCorners({ rgba }: Pixels, { width }: Size): boolean {
  const line = 4 * width;
  return [3, line - 1, rgba.length - line + 3, rgba.length - 1].every((alpha) => rgba[alpha] === 255);
}

function startOf(file: Uint8Array): string {
  return String.fromCharCode(...file.subarray(0, 12));
}

function check(path: string, file: Uint8Array, { width, height, isVector }: OpenedPicture): void {
  const [megapixels, most] = [(width * height) / 1e6, LIMITS.imagePixels / 1e6];
  if (!isVector && megapixels > most)
    throw new Problem(`${path} has ${Math.ceil(megapixels)} megapixels, and the limit is ${most}.`);
  const linked = isVector && LINKED_FILE.exec(new TextDecoder().decode(file))?.[1];
  if (linked) throw new Problem(`${path} links to ${quoted(linked)}, which is not read. Embed it in the SVG instead.`);
}

function whyUnreadable(file: Uint8Array): string {
  if (file.length === 0) return 'is empty.';
  if (/^.{4}ftyp(hei|hev|mif)/s.test(startOf(file)))
    return "is a HEIC photograph, which can't be read. Export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible and take it again.";
  if (/^\W*<(\?xml|svg)/.test(startOf(file)))
    return 'is an SVG that is damaged or too intricate to draw. Export it as a PNG.';
  return 'is damaged, or is not a PNG, JPEG, WebP, AVIF or SVG picture.';
}

/** The one way in for a user's picture. `room` is in pixels, and `open` is the host's library. Throws a Problem. */
export async function toImage(
  path: string,
  file: Uint8Array,
  room: Size,
  open: (file: Uint8Array) => Promise<OpenedPicture>,
): Promise<Image> {
  const refuse = (): never => {
    throw new Problem(`${path} ${whyUnreadable(file)}`);
  };
  const picture = await open(file).catch(refuse);
  check(path, file, picture);
  const size = printSize(picture, room);
  const pixels = await picture.draw(size).catch(refuse);
  const facts = { ...size, fills: !picture.isVector && hasSolidCorners(pixels, size) };
  const opaque = isOpaque(pixels);
  const mayBeJpeg = opaque && !picture.isVector;
  const isPhotograph = mayBeJpeg && (file.length > MOST_PNG_BYTES || startOf(file).startsWith('\xff\xd8'));
  const png = isPhotograph ? undefined : await pixels.encode('png', opaque);
  if (png && (!mayBeJpeg || png.length <= MOST_PNG_BYTES)) return { ...facts, format: 'png', bytes: png };
  return { ...facts, format: 'jpeg', bytes: await pixels.encode('jpeg', opaque) };
}
