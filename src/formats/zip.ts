// fflate's own reader works through all that a part holds, whatever size it claims, and checks neither its sum nor
// whether it is locked. So the zip's list is read here, and each part is unpacked a little at a time.
import { Inflate, strFromU8, ZipPassThrough, zipSync } from 'fflate';
import { LIMITS } from '../core/limits.js';
import { sum } from '../core/lists.js';
import { Problem } from '../core/problem.js';
import { grouped } from '../core/words/phrases.js';
import { quoted } from '../core/words/text.js';

/** The file in a design's zip that lists its versions. */
export const VERSION_LIST = 'printplay-versions.json';

const [END, END_64, LISTED] = [0x06054b50, 0x06064b50, 0x02014b50];
/** In place of a number that is given elsewhere, in 64 bits. */
const WIDE = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
/** So many packed bytes unpack to 16 MB at most. */
const STEP = 16_000;
/** Pictures hardly shrink, so past its first megabytes no design unpacks to many times the size of its zip. */
const [FREE_BYTES, MOST_GROWTH] = [50e6, 20];
/** Bytes 128 to 255 of code page 850, in which Windows writes names in the West. */
const DOS_LETTERS =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\xad±‗¾¶§÷¸°¨·¹³²■\xa0';
const PACKED_ALREADY = /\.(png|jpe?g|webp|avif|xlsx|ods)$/i;

interface Entry {
  readonly path: string;
  readonly isLocked: boolean;
  readonly isLink: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packed: Uint8Array;
}

const tooMany = (name: string): Problem =>
  new Problem(`${name} holds too many files: the limit for a zip is ${grouped(LIMITS.zipFiles)}.`);
const swollen = (name: string): Problem =>
  new Problem(`${name} would unpack to far more than its own size. If you trust it, unzip it and choose the folder.`);

/** macOS writes UTF-8 without saying so. */
function pathOf(bytes: Uint8Array): string {
  const text = strFromU8(bytes);
  const name = text.includes('\ufffd')
    ? [...bytes].map((byte) => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte)).join('')
    : text;
  return name.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
}

/** Throws a `RangeError` where the list is damaged. */
function entriesOf(name: string, bytes: Uint8Array): Entry[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (at: number): number => view.getUint16(at, true);
  const long = (at: number): number => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END) if (bytes.length - end-- > 22 + 0xffff) throw new RangeError('No list');
  const end64 = end >= 76 && long(end - 76) === END_64 ? end - 76 : undefined;
  let [count, at] = end64 === undefined ? [short(end + 10), long(end + 16)] : [long(end64 + 32), long(end64 + 48)];
  if (count > LIMITS.zipFiles) throw tooMany(name);
  const entries: Entry[] = [];
  for (; count > 0; count--) {
    if (long(at) !== LISTED) throw new RangeError('A broken list');
    const extras = at + 46 + short(at + 28);
    let wide = extras;
    while (wide < extras + short(at + 30) && short(wide) !== 1) wide += 4 + short(wide + 2);
    const numbers = [24, 20, 42].map((field) => long(at + field));
    const [size = 0, packedSize = 0, head = 0] = numbers.map((value, index) => {
      const place = wide + 4 + 8 * numbers.slice(0, index).filter((one) => one === WIDE).length;
      return value === WIDE ? long(place) + 2 ** 32 * long(place + 4) : value;
    });
    const start = head + 30 + short(head + 26) + short(head + 28);
    entries.push({
      path: pathOf(bytes.subarray(at + 46, extras)),
      isLocked: (short(at + 8) & 1) === 1,
      isLink: short(at + 40) >> 12 === 0o12,
      method: short(at + 10),
      crc: long(at + 16),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    at = extras + short(at + 30) + short(at + 32);
  }
  return entries;
}

function whyRefused({ path, isLocked, isLink, method }: Entry): string | undefined {
  if (/^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path)) return 'leads out of its folder';
  if (path.length > 1000 || [...path].some((sign) => sign < ' ') || /(^|\/)\.?(\/|$)/.test(path))
    return 'is no name for a file';
  if (isLink) return 'is a link to another file. Put that file in its place';
  if (isLocked) return 'has a password. Unzip it, and choose the folder';
  if (method !== STORED && method !== DEFLATED) return 'is packed in an unusual way. Unzip it, and choose the folder';
  return undefined;
}

function crcOf(bytes: Uint8Array): number {
  const file = new ZipPassThrough('');
  file.ondata = () => {};
  file.push(bytes, true);
  return file.crc >>> 0;
}

/** Undefined if it is not what the list says. */
function contentsOf({ method, packed, size, crc }: Entry): Uint8Array | undefined {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const take = (part: Uint8Array): void => {
    // This throws as soon as there is more than was claimed.
    bytes.set(part, filled);
    filled += part.length;
  };
  try {
    if (method === STORED) take(packed);
    else
      for (let at = 0, inflater = new Inflate(take); at < packed.length; at += STEP)
        inflater.push(packed.subarray(at, at + STEP), at + STEP >= packed.length);
  } catch {
    return undefined;
  }
  return filled === size && crcOf(bytes) === crc ? bytes : undefined;
}

function listOf(name: string, bytes: Uint8Array): Entry[] {
  try {
    // Folders have entries of their own, and macOS adds a twin of each file.
    return entriesOf(name, bytes).filter(({ path }) => !/(^|\/)(__MACOSX\/|\._|$)/.test(path));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Problem(`${name} is not a zip, or is cut short. Download or copy it again.`);
  }
}

export function zipTooLarge(name: string): Problem {
  return new Problem(`${name} is too large: the limit for a zip is ${LIMITS.zipBytes / 1e6} MB, packed or unpacked.`);
}

/** Why a zip of `packed` bytes, with files of these sizes, is refused, if it is. */
export function whyTooLarge(name: string, sizes: readonly number[], packed: number): Problem | undefined {
  if (sizes.length > LIMITS.zipFiles) return tooMany(name);
  if (Math.max(sum(sizes), packed) > LIMITS.zipBytes) return zipTooLarge(name);
  return sum(sizes) > FREE_BYTES + MOST_GROWTH * packed ? swollen(name) : undefined;
}

/** A zip's files by their paths, which have forward slashes and stay inside it. Throws a `Problem`. */
export function readZip(name: string, bytes: Uint8Array): Map<string, Uint8Array> {
  const entries = listOf(name, bytes);
  const refusal = ({ path }: Entry, why: string) => new Problem(`${name} can't be opened: ${quoted(path)} ${why}.`);
  const paths = new Set<string>();
  for (const entry of entries) {
    const why = paths.has(entry.path) ? 'is in it twice' : whyRefused(entry);
    if (why) throw refusal(entry, why);
    paths.add(entry.path);
  }
  const tooLarge = whyTooLarge(
    name,
    entries.map(({ size }) => size),
    bytes.length,
  );
  if (tooLarge) throw tooLarge;
  // Any number of entries can name the same bytes.
  if (sum(entries.map(({ packed }) => packed.length)) > bytes.length) throw swollen(name);
  return new Map(
    entries.map((entry) => {
      const contents = contentsOf(entry);
      if (contents === undefined) throw refusal(entry, 'is damaged. Download or copy the zip again');
      return [entry.path, contents];
    }),
  );
}

export function writeZip(files: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const levelOf = (path: string): 0 | 6 => (PACKED_ALREADY.test(path) ? 0 : 6);
  return zipSync(Object.fromEntries([...files].map(([path, bytes]) => [path, [bytes, { level: levelOf(path) }]])));
}
