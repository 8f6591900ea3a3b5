import { createRequire } from 'node:module';
import { crc32 } from 'node:zlib';
import type * as Renderer from '@resvg/resvg-js';
import { MM_PER_INCH, type Size } from '../../print/geometry.js';

/** The signature and the header chunk, which must come first. */
const HEAD_BYTES = 33;

/** Native code, which most runs never need. */
function renderer(): typeof Renderer {
  return createRequire(import.meta.url)('@resvg/resvg-js');
}

/** Records the resolution, so that other programs open the image at its true size. */
function withResolution(png: Buffer, dpi: number): Buffer {
  const perMetre = Math.round((dpi / MM_PER_INCH) * 1000);
  // The chunk's length and name, pixels to the metre each way, the unit, and a checksum.
  const chunk = Buffer.alloc(21, 1);
  chunk.writeUInt32BE(9);
  chunk.write('pHYs', 4);
  for (const offset of [8, 12]) chunk.writeUInt32BE(perMetre, offset);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 17)), 17);
  return Buffer.concat([png.subarray(0, HEAD_BYTES), chunk, png.subarray(HEAD_BYTES)]);
}

/** A clip to a box, as our SVG writer gives it. */
const BOX_CLIP =
  /<clipPath id="(c\d+)"><rect x="([^"]+)" y="([^"]+)" width="([^"]+)" height="([^"]+)"(?: rx="[^"]+")? clip-rule="evenodd"><\/rect><\/clipPath>/g;

/**
 * resvg gives a clipped group a layer as large as all that it holds, and cuts short any clip inside a layer that
 * starts far off the image. A filter that does nothing holds each layer to its clip, with a millimetre to spare.
 */
function withSmallLayers(svg: string): string {
  const held = new Set<string>();
  return svg
    .replace(BOX_CLIP, (clip, id: string, x: string, y: string, width: string, height: string) => {
      held.add(id);
      const region = `x="${Number(x) - 1}" y="${Number(y) - 1}" width="${Number(width) + 2}" height="${Number(height) + 2}"`;
      return `${clip}<filter id="${id}-layer" filterUnits="userSpaceOnUse" ${region}><feOffset/></filter>`;
    })
    .replace(/<g clip-path="url\(#(c\d+)\)">/g, (group, id: string) =>
      held.has(id) ? `<g clip-path="url(#${id})" filter="url(#${id}-layer)">` : group,
    );
}

export async function writePng(svg: string, { width, height }: Size, dpi: number): Promise<Uint8Array> {
  // Whole pixels both ways, so that the image is not rounded up to a part-painted edge.
  const exact = withSmallLayers(svg).replace(
    / width="[^"]*" height="[^"]*"/,
    ` width="${width}" height="${height}" preserveAspectRatio="none"`,
  );
  const image = await renderer().renderAsync(exact, { font: { loadSystemFonts: false } });
  return withResolution(image.asPng(), dpi);
}
