import { fullTitle } from '../../core/editions.js';
import { changedRules } from '../../core/rules.js';
import { cautions } from '../../core/table-options.js';
import { printable } from '../../core/text.js';
import { counted, listed } from '../../core/words.js';
import { flow, wrap } from '../../referee/columns.js';
import type { Reply, Table } from '../../referee/table.js';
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

/** Suggests a command. It is never wrapped, so that it can be copied whole. */
export function showCommand(purpose: string, args: string): void {
  process.stdout.write(`${printable(`${purpose}: ${commandLine(args)}`)}\n`);
}

/** JSON escapes only some control characters by itself. */
export function showJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

function showStanding({ notation, history }: Table): void {
  if (process.stdout.isTTY) show(flow(notation.scores(history.state), screenWidth(), ' │ '), 'cyan');
  show([notation.due(history.state)]);
}

export function showReply(table: Table, reply: Reply): void {
  if (reply.kind === 'refused') show([`Refused: ${reply.lines.join(' ')}`], 'red');
  else show(reply.lines);
  if (reply.kind === 'moved') showStanding(table);
}

/** What the table should know before the first line: where the game is saved, and what the referee can't see. */
export function openingNotes({ game, setup, history, keeper }: Table): string[] {
  const saving = keeper ? `Saving to ${keeper.path}` : 'This game is not being saved.';
  if (history.rowCount > 0) return [`Resumed after ${counted(history.moves.length, 'line')}.`, saving];
  return [saving, ...cautions(game, setup), ...game.rulebook.advise(setup.rules)];
}

export function showOpening(table: Table): void {
  const { game, setup } = table;
  const variants = changedRules(game, setup.rules);
  show(
    [`${fullTitle(setup.rules)}: ${listed(setup.players)}${variants.length > 0 ? ` (${variants.join(' ')})` : ''}`],
    'bold',
  );
  show([...openingNotes(table), 'Type help at any time.'], 'dim');
  showStanding(table);
}
