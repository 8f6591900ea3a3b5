import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import type { Size } from '../geometry.js';

/** A picture file that has been checked. Its size is as stored: in pixels, or for an SVG in its own units. */
export interface Image extends Size {
  readonly format: 'png' | 'jpeg' | 'svg+xml';
  readonly bytes: Uint8Array;
  /** Whether it fills its rectangle, as a photograph does and a cut-out figure doesn't. */
  readonly opaque?: boolean;
  readonly isCmyk?: boolean;
  /** How a camera was held, as EXIF numbers it from 1 to 8. */
  readonly orientation?: number;
}

/** Each reason follows the file's name: "fox.png is damaged". */
export function unusable(reason: string): never {
  throw new Problem(reason);
}

export function checkImageSize({ width, height }: Size): void {
  if (width === 0 || height === 0) unusable('is damaged: it has no size');
  const [megapixels, most] = [(width * height) / 1e6, LIMITS.imagePixels / 1e6];
  if (megapixels > most) unusable(`has ${Math.ceil(megapixels)} megapixels, and the limit is ${most}`);
}

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}

export function letters(bytes: Uint8Array, from: number, count: number): string {
  return String.fromCharCode(...bytes.subarray(from, from + count));
}

export function joined(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    whole.set(part, offset);
    offset += part.length;
  }
  return whole;
}

/** Few enough bytes to pass as arguments. */
const STRIDE = 8192;

export function dataAddress({ format, bytes }: Image): string {
  const parts = Array.from({ length: Math.ceil(bytes.length / STRIDE) }, (_, part) =>
    letters(bytes, part * STRIDE, STRIDE),
  );
  return `data:image/${format};base64,${btoa(parts.join(''))}`;
}
