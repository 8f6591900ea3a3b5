import { statSync } from 'node:fs';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import type { Size } from '../../print/geometry.js';
import { type Image, JPEG_QUALITY, type OpenedPicture, toImage } from '../../print/pictures/image.js';
import { DISK } from '../files/disk.js';
import { ifPossible } from '../files/failures.js';

type Sharp = typeof import('sharp').default;

/** Native code, which a PDF without pictures never loads. */
async function loadSharp(): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp;
}

/** It is given bytes and never a path, so that an SVG has no folder to read from. */
async function openWith(sharp: Sharp, file: Uint8Array): Promise<OpenedPicture> {
  // Phones write JPEGs that draw rightly but raise warnings. The limit on pixels is checked with its own message.
  const source = sharp(file, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { autoOrient, format, depth } = await source.metadata();
  // sharp would leave a picture of 16 bits in a wider gamut. It converts the rest unasked, and far sooner.
  if (depth === 'ushort') source.withIccProfile('srgb', { attach: false });
  return {
    ...autoOrient,
    isVector: format === 'svg',
    async draw(size) {
      const rgba = await source
        .resize({ ...size, fit: 'fill' })
        .ensureAlpha()
        .raw()
        .toBuffer();
      return {
        rgba,
        encode(kind, isOpaque) {
          const pixels = sharp(rgba, { raw: { ...size, channels: 4 } });
          if (isOpaque) pixels.removeAlpha();
          return (kind === 'png' ? pixels.png() : pixels.jpeg({ quality: JPEG_QUALITY })).toBuffer();
        },
      };
    },
  };
}

export async function readPicture(path: string, room: Size): Promise<Image> {
  // Reading a pipe or a terminal would wait for ever.
  const stats = ifPossible(() => statSync(path));
  if (stats && !stats.isFile()) throw new Problem(`${path} is not a file.`);
  const file = DISK.readBytes(path, 'picture', LIMITS.imageBytes);
  const sharp = await loadSharp();
  return toImage(path, file, room, (bytes) => openWith(sharp, bytes));
}

/** Renders an SVG of ours. The file records its resolution, so that other programs open it at its true size. */
export async function writePng(svg: string, { width, height }: Size, dpi: number): Promise<Uint8Array> {
  const sharp = await loadSharp();
  // Whole pixels both ways, so that the image is not rounded up to a part-painted edge.
  const exact = svg.replace(
    / width="[^"]*" height="[^"]*"/,
    ` width="${width}" height="${height}" preserveAspectRatio="none"`,
  );
  // A large picture is a longer attribute than the XML parser takes by default.
  return sharp(Buffer.from(exact), { unlimited: true }).removeAlpha().withDensity(dpi).png().toBuffer();
}
