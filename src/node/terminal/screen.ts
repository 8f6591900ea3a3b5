import { bar, wrap } from '../../core/words/columns.js';
import { percent } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { commandLine } from './help.js';

/** `code` is white on black whatever the terminal's theme, which a QR code needs. */
const STYLES = { plain: 0, bold: 1, dim: 2, red: 31, cyan: 36, code: '97;40' } as const;

/** Standard output as a person reads it: wrapped and coloured on a terminal, plain on a pipe. */
export function screenWidth(): number {
  return process.stdout.isTTY ? process.stdout.columns || 80 : Number.POSITIVE_INFINITY;
}

export function styled(text: string, style: keyof typeof STYLES): string {
  const inColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
  return inColour && style !== 'plain' ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

/** The one way that text reaches standard output, so control characters never do. */
export function show(lines: readonly string[], style: keyof typeof STYLES = 'plain'): void {
  const wrapped = lines.flatMap((line) => printable(line).split('\n')).flatMap((line) => wrap(line, screenWidth()));
  process.stdout.write(wrapped.map((line) => `${styled(line, style)}\n`).join(''));
}

/** A line that is never wrapped, so that a command in it can be copied whole. */
export function showWhole(line: string): void {
  process.stdout.write(`${printable(line)}\n`);
}

export function showCommand(purpose: string, args: string): void {
  showWhole(`${purpose}: ${commandLine(args)}`);
}

/** JSON escapes only some control characters by itself. */
export function showJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Text after a mark, with any further lines set under its start. */
export function hanging(mark: string, text: string): string[] {
  return wrap(text, screenWidth() - mark.length).map((line, row) => (row > 0 ? ' '.repeat(mark.length) : mark) + line);
}

/** The first so many, and then a count. `rest` completes "And 7 more". */
export function warnOfEach(messages: readonly string[], most: number, rest: string): void {
  for (const message of messages.slice(0, most)) warn(message);
  if (messages.length > most) warn(`And ${messages.length - most} more ${rest}.`);
}

const BAR_WIDTH = 30;
/** With no share, clears the line. */
export function showProgress(share: number | undefined): void {
  if (!process.stderr.isTTY) return;
  const line = share === undefined ? '' : `${bar(share, BAR_WIDTH).padEnd(BAR_WIDTH, '·')} ${percent(share)}`;
  process.stderr.write(`\r\x1b[K${line}`);
}
