import { Problem } from '../../core/problem.js';
import type { PrintHost } from '../host.js';
import { checkDrawable } from '../writers/pdf-images.js';
import { type Image, letters, unusable } from './image.js';
import { readRaster } from './raster.js';
import { readSvg } from './svg.js';

/** What people are likeliest to have instead, by the start of the file. */
const OTHER_KINDS = [
  [/^.{4}ftyp(hei|mif)/s, "a phone's HEIC photograph"],
  [/^.{4}ftypavi/s, 'an AVIF picture'],
  [/^RIFF.{4}WEBP/s, 'a WebP picture'],
  [/^GIF8/, 'a GIF'],
  [/^%PDF/, 'a PDF'],
] as const;

export interface Reading {
  readonly image: Image;
  /** How it will differ from the file. Each follows the file's name. */
  readonly remarks: readonly string[];
}

function textOf(bytes: Uint8Array): string {
  const start = letters(bytes, 0, 2);
  return new TextDecoder(start === '\xff\xfe' ? 'utf-16le' : start === '\xfe\xff' ? 'utf-16be' : 'utf-8').decode(bytes);
}

function readVector(host: PrintHost, text: string): Reading {
  const read = readSvg(text);
  const outlined = (): Image =>
    readSvg(host.outlineText?.(textOf(read.bytes)) ?? unusable('holds text. Turn that into outlines'));
  const image = read.hasText ? outlined() : read;
  checkDrawable(image);
  const remarks = [
    ...(read.hasText ? ['has text, which is set in a plain typeface. To keep your own, turn it into outlines'] : []),
    ...(read.hasFilters ? ['has filters, such as a blur, which a PDF leaves out. To keep them, save it as a PNG'] : []),
  ];
  return { image, remarks };
}

/** Checks a picture file, or throws a Problem that says what is wrong with it. */
export function readImage(host: PrintHost, bytes: Uint8Array): Reading {
  if (bytes.length === 0) unusable('is empty');
  const raster = readRaster(bytes);
  if (raster) return { image: raster, remarks: [] };
  const other = OTHER_KINDS.find(([start]) => start.test(letters(bytes, 0, 12)));
  if (other) unusable(`is ${other[1]}. Save it as a PNG or a JPEG`);
  const text = textOf(bytes);
  if (!/^\s*</.test(text)) unusable('is not a PNG, JPEG or SVG picture');
  try {
    return readVector(host, text);
  } catch (error) {
    if (error instanceof Problem) throw error;
    // The converters throw what they like, and the remedy is the same.
    return unusable("is an SVG that can't be drawn. Save it as a PNG");
  }
}
