import bidiFactory, { type Bidi } from 'bidi-js';

const RTL_BLOCKS = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}';
const RIGHT_TO_LEFT = new RegExp(`[${RTL_BLOCKS}]`, 'u');
/** Unicode's isolates: what stands between them takes its own direction, and has no say in its neighbours'. */
const [OPEN, CLOSE] = ['\u2068', '\u2069'];

let made: Bidi | undefined;

/** Made on first use, because most kits never need its tables. */
function bidi(): Bidi {
  // Its types describe an ES module, but Node loads it as CommonJS, where the export is the function itself.
  made ??= (bidiFactory as unknown as () => Bidi)();
  return made;
}

export interface Directions {
  /** The paragraph's own direction. */
  readonly rtl: boolean;
  /** Each character's depth of nesting, odd for right to left. Left out when all of it runs left to right. */
  readonly levels?: Uint8Array;
}

/** bidi-js reads UTF-16 units, so a character of two units is shown to it as two of the same class. */
function inBasicPlane(text: string): string {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, (character) =>
    RIGHT_TO_LEFT.test(character) ? '\u05d0\u05d0' : /\p{L}/u.test(character) ? 'aa' : '!!',
  );
}

/** Unless `rtl` is set, the first letter decides which way the paragraph runs. */
export function directionsOf(paragraph: string, rtl: boolean): Directions {
  if (!rtl && !RIGHT_TO_LEFT.test(paragraph)) return { rtl };
  const { levels, paragraphs } = bidi().getEmbeddingLevels(inBasicPlane(paragraph), rtl ? 'rtl' : 'auto');
  return { rtl: rtl || paragraphs[0]?.level === 1, levels };
}

/** Brackets and the like face the other way in right-to-left text. */
export function mirrored(text: string): string {
  return text.replace(/\p{Bidi_Mirrored}/gu, (sign) => bidi().getMirroredCharacter(sign) ?? sign);
}

/** A line's parts from left to right: from the deepest level up, each stretch at that level or deeper is reversed. */
export function leftToRight<Part extends { readonly level: number }>(parts: readonly Part[]): Part[] {
  const order = [...parts];
  for (let level = Math.max(0, ...parts.map((part) => part.level)); level > 0; level--) {
    for (let start = 0, end = 0; start < order.length; start = end + 1) {
      for (end = start; (order[end]?.level ?? 0) >= level; ) end++;
      order.splice(start, end - start, ...order.slice(start, end).reverse());
    }
  }
  return order;
}

/** Keeps a value, and each of the names in it, from pulling the numbers and words around it out of order. */
export function isolated(value: string, names: readonly string[]): string {
  if (!RIGHT_TO_LEFT.test(value)) return value;
  const patterns = names
    .filter((name) => RIGHT_TO_LEFT.test(name))
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&'));
  const named = new RegExp(`(^|[^\\p{L}\\p{M}])(${patterns.join('|')})(?![\\p{L}\\p{M}])`, 'gu');
  const inner = patterns.length > 0 ? value.replace(named, `$1${OPEN}$2${CLOSE}`) : value;
  // A note written right to left keeps its direction, whoever it names.
  return `${OPEN}${/\p{L}/u.test(value.replace(new RegExp(`[${RTL_BLOCKS}]`, 'gu'), '')) ? inner : value}${CLOSE}`;
}

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}

/** Whether most of a sheet's own letters, leaving out the values put into it, run right to left. */
export function readsRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  let [depth, lead] = [0, 0];
  for (const [character] of text.matchAll(/[\p{L}\u2068\u2069]/gu)) {
    if (character === OPEN || character === CLOSE) depth += character === OPEN ? 1 : -1;
    else if (depth <= 0) lead += RIGHT_TO_LEFT.test(character) ? 1 : -1;
  }
  return lead > 0;
}
