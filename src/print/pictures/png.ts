import { unzlibSync, zlibSync } from 'fflate';
import { checkImageSize, type Image, joined, letters, unusable, viewOf } from './image.js';
import { CHANNELS, isOpaque, linesOf, type PngHeader, toRgba } from './png-pixels.js';

const SIGNATURE_BYTES = 8;
const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});

function checksum(bytes: Uint8Array): number {
  let value = -1;
  for (let index = 0; index < bytes.length; index++) {
    value = (CRC_TABLE[(value ^ (bytes[index] ?? 0)) & 0xff] ?? 0) ^ (value >>> 8);
  }
  return ~value >>> 0;
}

export function pngChunk(name: string, data: Uint8Array): Uint8Array {
  const chunk = joined([new Uint8Array(4), new TextEncoder().encode(name), data, new Uint8Array(4)]);
  viewOf(chunk).setUint32(0, data.length);
  viewOf(chunk).setUint32(chunk.length - 4, checksum(chunk.subarray(4, -4)));
  return chunk;
}

function damaged(): never {
  return unusable('is damaged or cut short');
}

/** The contents of the chunks that make the picture, by name. */
function chunksOf(bytes: Uint8Array): Record<'IHDR' | 'PLTE' | 'tRNS' | 'IDAT', Uint8Array> {
  const view = viewOf(bytes);
  const found = new Map<string, Uint8Array[]>(['IHDR', 'PLTE', 'tRNS', 'IDAT'].map((name) => [name, []]));
  const whole = (name: string): Uint8Array => joined(found.get(name) ?? []);
  for (let place = SIGNATURE_BYTES; place + 12 <= bytes.length; ) {
    const [name, end] = [letters(bytes, place + 4, 4), place + 8 + view.getUint32(place)];
    if (name === 'IEND') return { IHDR: whole('IHDR'), PLTE: whole('PLTE'), tRNS: whole('tRNS'), IDAT: whole('IDAT') };
    if (end + 4 > bytes.length) break;
    if (found.has(name) && checksum(bytes.subarray(place + 4, end)) !== view.getUint32(end)) break;
    found.get(name)?.push(bytes.subarray(place + 8, end));
    place = end + 4;
  }
  return damaged();
}

function headerOf(bytes: Uint8Array): PngHeader {
  if (bytes.length !== 13) damaged();
  const view = viewOf(bytes);
  const [depth, type] = [view.getUint8(8), view.getUint8(9)];
  if (![1, 2, 4, 8, 16].includes(depth) || CHANNELS[type] === undefined) damaged();
  return { width: view.getUint32(0), height: view.getUint32(4), depth, type, interlaced: view.getUint8(12) === 1 };
}

/** Unpacks no more than the header promises, and checks that every line is there. */
function inflated(packed: Uint8Array, header: PngHeader): Uint8Array {
  let length = 0;
  for (const line of linesOf(header)) length = line.start + line.length;
  let data: Uint8Array;
  try {
    data = unzlibSync(packed, { out: new Uint8Array(length) });
  } catch {
    return damaged();
  }
  if (data.length < length) damaged();
  for (const { start } of linesOf(header)) if ((data[start - 1] ?? 0) > 4) damaged();
  return data;
}

/** Checks a PNG, and rewrites it without its notes. pdfkit misreads some that are interlaced or keyed, so those become RGBA. */
export function readPng(bytes: Uint8Array): Image {
  const { IHDR, PLTE, tRNS, IDAT } = chunksOf(bytes);
  const header = headerOf(IHDR);
  checkImageSize(header);
  const indexed = header.type === 3;
  if (indexed && (PLTE.length === 0 || PLTE.length % 3 !== 0)) damaged();
  const data = inflated(IDAT, header);
  const rgba = header.interlaced || tRNS.length > 0 || header.type >= 4 ? toRgba(data, header, PLTE, tRNS) : undefined;
  const opaque = rgba === undefined || isOpaque(rgba, header);
  const chunks =
    rgba && (header.interlaced || tRNS.length > 0)
      ? [
          pngChunk('IHDR', joined([IHDR.subarray(0, 8), Uint8Array.of(8, 6, 0, 0, 0)])),
          pngChunk('IDAT', zlibSync(rgba, { level: 1 })),
        ]
      : [pngChunk('IHDR', IHDR), ...(indexed ? [pngChunk('PLTE', PLTE)] : []), pngChunk('IDAT', IDAT)];
  const whole = joined([bytes.subarray(0, SIGNATURE_BYTES), ...chunks, pngChunk('IEND', new Uint8Array())]);
  return { format: 'png', width: header.width, height: header.height, opaque, bytes: whole };
}
