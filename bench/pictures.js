// Pictures for benchmarks, each unlike the others and about as hard to compress as a photograph.
import { crc32, deflateSync } from 'node:zlib';

const [WIDTH, HEIGHT] = [640, 560];

function chunk(type, data) {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  whole.writeUInt32BE(data.length);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

/** An opaque PNG of a gradient with some grain. */
export function grainyPng(seed) {
  const stride = 1 + 3 * WIDTH;
  const rows = Buffer.alloc(stride * HEIGHT);
  let state = seed + 1;
  for (let index = 0; index < rows.length; index++) {
    state = Math.imul(state, 1664525) + 1013904223;
    if (index % stride !== 0) rows[index] = seed + (index % stride) / 16 + (state >>> 30);
  }
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0]);
  header.writeUInt32BE(WIDTH);
  header.writeUInt32BE(HEIGHT, 4);
  const chunks = [
    chunk('IHDR', header),
    chunk('IDAT', deflateSync(rows, { level: 1 })),
    chunk('IEND', Buffer.alloc(0)),
  ];
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), ...chunks]);
}
