import type { Size } from '../geometry.js';

/** Samples in a pixel, by colour type: grey, RGB, indexed, grey with alpha, RGBA. */
export const CHANNELS: Readonly<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

/** The first pixel and the steps across and down of each of Adam7's passes. */
const INTERLACED = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
] as const;
const PLAIN = [[0, 0, 1, 1]] as const;

export interface PngHeader extends Size {
  readonly depth: number;
  readonly type: number;
  readonly interlaced: boolean;
}

/** A line of samples. The byte before `start` names its filter. */
interface Line {
  readonly start: number;
  readonly length: number;
  readonly y: number;
  readonly left: number;
  readonly step: number;
  readonly isFirst: boolean;
}

export function* linesOf({ width, height, depth, type, interlaced }: PngHeader): Generator<Line> {
  let start = 1;
  for (const [left, top, step, down] of interlaced ? INTERLACED : PLAIN) {
    const length = Math.ceil((Math.ceil((width - left) / step) * (CHANNELS[type] ?? 0) * depth) / 8);
    for (let y = top; y < height && length > 0; y += down) {
      yield { start, length, y, left, step, isFirst: y === top };
      start += length + 1;
    }
  }
}

function predicted(filter: number, left: number, above: number, corner: number): number {
  if (filter < 3) return filter === 1 ? left : above;
  if (filter === 3) return (left + above) >> 1;
  const [byLeft, byAbove, byCorner] = [
    Math.abs(above - corner),
    Math.abs(left - corner),
    Math.abs(left + above - 2 * corner),
  ];
  return byLeft <= byAbove && byLeft <= byCorner ? left : byAbove <= byCorner ? above : corner;
}

function unfilter(data: Uint8Array, { start, length, isFirst }: Line, pixelBytes: number): void {
  const filter = data[start - 1] ?? 0;
  const before = (place: number): number => (isFirst ? 0 : (data[place - length - 1] ?? 0));
  for (let place = start; filter !== 0 && place < start + length; place++) {
    const back = place - pixelBytes;
    const guess = predicted(
      filter,
      back < start ? 0 : (data[back] ?? 0),
      before(place),
      back < start ? 0 : before(back),
    );
    data[place] = (data[place] ?? 0) + guess;
  }
}

/** Any PNG's lines as unfiltered lines of 8-bit RGBA. `key` is its tRNS chunk. */
export function toRgba(data: Uint8Array, header: PngHeader, palette: Uint8Array, key: Uint8Array): Uint8Array {
  const { width, height, depth, type } = header;
  const channels = CHANNELS[type] ?? 0;
  const most = 2 ** depth - 1;
  const word = (bytes: Uint8Array, place: number): number => ((bytes[place] ?? 0) << 8) | (bytes[place + 1] ?? 0);
  const rgba = new Uint8Array((4 * width + 1) * height);
  for (const line of linesOf(header)) {
    unfilter(data, line, Math.ceil((channels * depth) / 8));
    const sample = (index: number): number =>
      depth === 16
        ? word(data, line.start + 2 * index)
        : ((data[line.start + ((index * depth) >> 3)] ?? 0) >> (8 - depth - ((index * depth) & 7))) & most;
    for (let x = line.left, first = 0; x < width; x += line.step, first += channels) {
      const place = line.y * (4 * width + 1) + 1 + 4 * x;
      let keyed = key.length > 0;
      for (let part = 0; part < 3; part++) {
        const channel = channels < 3 ? 0 : part;
        const value = sample(first + channel);
        keyed &&= value === word(key, 2 * channel);
        rgba[place + part] = type === 3 ? (palette[3 * value + part] ?? 0) : (value * 255) / most;
      }
      if (type === 3) rgba[place + 3] = key[sample(first)] ?? 255;
      else if (type >= 4) rgba[place + 3] = (sample(first + channels - 1) * 255) / most;
      else rgba[place + 3] = keyed ? 0 : 255;
    }
  }
  return rgba;
}

/** Judged by the corners, which a cut-out figure leaves clear. */
export function isOpaque(rgba: Uint8Array, { width }: Size): boolean {
  const line = 4 * width + 1;
  return [4, line - 1, rgba.length - line + 4, rgba.length - 1].every((alpha) => rgba[alpha] === 255);
}
