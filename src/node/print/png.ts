import { crc32 } from 'node:zlib';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { formatSize, type Size } from '../../print/geometry.js';

const MM_PER_INCH = 25.4;
/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;

function pixels(length: number, dpi: number): number {
  return Math.max(1, Math.round((length / MM_PER_INCH) * dpi));
}

export function checkPixels(size: Size, dpi: number, what: string): void {
  const count = pixels(size.width, dpi) * pixels(size.height, dpi);
  if (count <= LIMITS.imagePixels) return;
  const most = Math.floor(dpi * Math.sqrt(LIMITS.imagePixels / count) - 0.1);
  throw new Problem(
    `${what} (${formatSize(size)}) would be ${Math.ceil(count / 1e6)} megapixels at ${dpi} dpi, and the limit is ${LIMITS.imagePixels / 1e6}. The most that would fit is --dpi ${most}.`,
  );
}

/** Records the resolution, so that other programs open the image at its true size. */
function withResolution(png: Buffer, dpi: number): Buffer {
  const chunk = Buffer.alloc(21);
  const perMetre = Math.round((dpi / MM_PER_INCH) * 1000);
  chunk.writeUInt32BE(9, 0);
  chunk.write('pHYs', 4);
  chunk.writeUInt32BE(perMetre, 8);
  chunk.writeUInt32BE(perMetre, 12);
  chunk.writeUInt8(1, 16);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, HEAD_BYTES), chunk, png.subarray(HEAD_BYTES)]);
}

export async function writePng(svg: string, size: Size, dpi: number): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js');
  // Whole pixels both ways, so that the image is not rounded up to a part-painted edge.
  const exact = `width="${pixels(size.width, dpi)}" height="${pixels(size.height, dpi)}" preserveAspectRatio="none"`;
  const image = await renderAsync(svg.replace(/width="[^"]*" height="[^"]*"/, exact), {
    font: { loadSystemFonts: false },
  });
  return withResolution(image.asPng(), dpi);
}
