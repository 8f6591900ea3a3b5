import type { Size } from '../../print/geometry.js';

/** Renders an SVG of ours. The file records its resolution, so that other programs open it at its true size. */
export async function writePng(svg: string, { width, height }: Size, dpi: number): Promise<Uint8Array> {
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  // Whole pixels both ways, so that the image is not rounded up to a part-painted edge.
  const exact = svg.replace(
    / width="[^"]*" height="[^"]*"/,
    ` width="${width}" height="${height}" preserveAspectRatio="none"`,
  );
  // A large picture is a longer attribute than the XML parser takes by default.
  return sharp(Buffer.from(exact), { unlimited: true }).removeAlpha().withDensity(dpi).png().toBuffer();
}
