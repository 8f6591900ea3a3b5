import { crc32 } from 'node:zlib';
import { MM_PER_INCH, type Size } from '../../print/geometry.js';

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;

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

export async function writePng(svg: string, { width, height }: Size, dpi: number): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js');
  // Whole pixels both ways, so that the image is not rounded up to a part-painted edge.
  const exact = `width="${width}" height="${height}" preserveAspectRatio="none"`;
  const image = await renderAsync(svg.replace(/width="[^"]*" height="[^"]*"/, exact), {
    font: { loadSystemFonts: false },
  });
  return withResolution(image.asPng(), dpi);
}
