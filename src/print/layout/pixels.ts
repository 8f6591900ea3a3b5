import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { formatSize, MM_PER_INCH, type Size } from '../geometry.js';

export function pixelsOf({ width, height }: Size, dpi: number): Size {
  const pixels = (length: number): number => Math.max(1, Math.round((length / MM_PER_INCH) * dpi));
  return { width: pixels(width), height: pixels(height) };
}

export function checkPixels(size: Size, dpi: number, what: string): void {
  const { width, height } = pixelsOf(size, dpi);
  const count = width * height;
  if (count <= LIMITS.imagePixels) return;
  const most = Math.floor(dpi * Math.sqrt(LIMITS.imagePixels / count) - 0.1);
  throw new Problem(
    `${what} (${formatSize(size)}) would be ${Math.ceil(count / 1e6)} megapixels at ${dpi} dpi, and the limit is ${LIMITS.imagePixels / 1e6}. The most that would fit is --dpi ${most}.`,
  );
}
