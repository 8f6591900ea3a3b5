// Pictures for benchmarks, each unlike the others and about as hard to compress as a photograph.
import sharp from 'sharp';

const raw = { width: 640, height: 560, channels: 3 };

/** An opaque PNG of a gradient with some grain. */
export function grainyPng(seed) {
  const stride = raw.channels * raw.width;
  const pixels = Buffer.alloc(stride * raw.height);
  let state = seed + 1;
  for (let index = 0; index < pixels.length; index++) {
    state = Math.imul(state, 1664525) + 1013904223;
    pixels[index] = seed + (index % stride) / 16 + (state >>> 30);
  }
  return sharp(pixels, { raw }).png().toBuffer();
}
