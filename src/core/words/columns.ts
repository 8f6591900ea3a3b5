import { eastAsianWidth } from 'get-east-asian-width';
import { sum } from '../lists.js';

/** Latin letters, and the punctuation and box drawing that we write ourselves: one column each. */
const NARROW = /^[ -~\u00a0-\u02ff\u2010-\u2027\u2190-\u2193\u2212\u2500-\u259f]*$/;

/** Made when first needed, because the first use of Intl costs a short command a fifth of its time. */
let graphemes: Intl.Segmenter | undefined;

function graphemeWidth(grapheme: string): number {
  const emoji = /^(\p{Emoji_Presentation}|\p{Emoji}(\ufe0f|\p{Emoji_Modifier}))/u;
  // Marks set over or under a letter, invisible characters, and the vowels and finals of a Hangul block.
  const noWidth = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff\ud7b0-\ud7ff]/gu;
  if (emoji.test(grapheme)) return 2;
  return sum([...grapheme.replace(noWidth, '')].map((character) => eastAsianWidth(character.codePointAt(0) ?? 0)));
}

/** The terminal columns that text fills. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  graphemes ??= new Intl.Segmenter();
  return sum(Array.from(graphemes.segment(text), ({ segment }) => graphemeWidth(segment)));
}

/** Joins items into lines no wider than `width`, breaking only between items. */
export function flow(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  let used = 0;
  for (const item of items) {
    used += widthOf(gap) + widthOf(item);
    if (lines.length > 0 && used <= width) lines[lines.length - 1] += gap + item;
    else {
      lines.push(item);
      used = widthOf(item);
    }
  }
  return lines;
}

export function wrap(text: string, width: number): string[] {
  return Number.isFinite(width) ? flow(text.split(' '), width) : [text];
}

/** Lines up cells in columns. Those whose index is in `right` are set flush right. */
export function tabulate(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return right.includes(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** One character for each player on a text board: initials if they all differ, otherwise seat numbers. */
export function playerMarks(names: readonly string[]): string[] {
  const initials = names.map((name) => name.normalize('NFD').charAt(0).toUpperCase());
  const usable = new Set(initials).size === names.length && initials.every((initial) => /^[A-Z]$/.test(initial));
  return usable ? initials : names.map((_, seat) => String(seat + 1));
}

/** A bar in eighths of a character, so that small shares still differ. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(share * width * 8);
  return '█'.repeat(Math.floor(eighths / 8)) + (' ▏▎▍▌▋▊▉'[eighths % 8] ?? '').trim();
}
