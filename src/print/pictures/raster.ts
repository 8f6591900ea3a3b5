import { type Image, letters } from './image.js';
import { readJpeg } from './jpeg.js';
import { readPng } from './png.js';

/** A PNG or a JPEG, known by its first bytes whatever its name says. */
export function readRaster(bytes: Uint8Array): Image | undefined {
  if (letters(bytes, 0, 8) === '\x89PNG\r\n\x1a\n') return readPng(bytes);
  return letters(bytes, 0, 2) === '\xff\xd8' ? readJpeg(bytes) : undefined;
}
