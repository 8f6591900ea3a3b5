import { createInterface } from 'node:readline';
import { EDITIONS, type Edition, offeredEditions } from '../../core/design/editions.js';
import type { Seats } from '../../core/players/names.js';
import { parsePlayers } from '../../core/players/names.js';
import { fold, printable } from '../../core/words/text.js';
import { completions } from '../../referee/lines/completion.js';
import type { Table } from '../../referee/table.js';
import { show, styled } from './screen.js';

/** A person at a keyboard, with line editing, history and tab completion. */
export interface Keyboard {
  /** Undefined after Ctrl-C or Ctrl-D. */
  ask(prompt: string): Promise<string | undefined>;
  /** The lines typed at a table, each asked for with a prompt that names who is due. */
  linesFor(table: Table): AsyncGenerator<string>;
  close(): void;
}

export function openKeyboard(): Keyboard {
  let seated: Table | undefined;
  const readline = createInterface({
    input: process.stdin,
    output: process.stdout,
    historySize: 500,
    completer: (line: string) => (seated ? completions(seated, line) : [[], line]),
  });
  let closed = false;
  readline.on('SIGINT', () => readline.close());
  // Readline's own Ctrl-Z stops this process but not the npx above it, and comes back with its input paused.
  readline.on('SIGTSTP', () => {
    process.stdin.setRawMode(false);
    // Process 0 is the whole job. The call returns after `fg`, or at once where there is no job control.
    process.kill(0, 'SIGTSTP');
    process.stdin.setRawMode(true);
    readline.prompt(true);
  });
  readline.on('close', () => {
    closed = true;
  });
  let waiting = 0;
  readline.on('line', () => waiting++);
  // Unlike `question`, the iterator keeps every line of a paste.
  const lines = readline[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string | undefined> {
    // No prompt while pasted lines wait, or a reply would start on the prompt's row and its columns not line up.
    if (!closed && waiting === 0) {
      readline.setPrompt(styled(printable(prompt), 'bold'));
      readline.prompt(true);
    }
    const next = await lines.next();
    if (next.done) show(['']);
    else waiting--;
    return next.done ? undefined : next.value;
  }

  async function* linesFor(table: Table): AsyncGenerator<string> {
    seated = table;
    for (;;) {
      const line = await ask(`${table.notation.prompt(table.history.state)}> `);
      if (line === undefined) return;
      yield line;
    }
  }

  return { ask, linesFor, close: () => readline.close() };
}

/**
 * Asks until the answer will do. One of the `editions` may be named first, so the usual start has no extra step.
 * Undefined if the person leaves instead.
 */
export async function askPlayers(
  keyboard: Keyboard,
  game: Seats,
  editions: readonly Edition[],
): Promise<{ readonly players: readonly string[]; readonly edition?: Edition } | undefined> {
  const { min, max } = game.players;
  show([`Who is playing ${game.title}? Type ${min} to ${max} names with commas between, or a number.`]);
  for (const name of offeredEditions(editions).slice(1))
    show([`For the ${name} edition (${EDITIONS[name]}), first type ${name}.`]);
  let edition: Edition | undefined;
  for (;;) {
    const typed = await keyboard.ask('Players> ');
    if (typed === undefined || fold(typed) === 'quit') return undefined;
    if (fold(typed) === '') continue;
    const named = editions.find((name) => name === fold(typed));
    if (named) {
      edition = named;
      show([`The ${edition} edition it is. Who is playing?`]);
      continue;
    }
    const players = parsePlayers(typed, game);
    if (players.ok) return { players: players.value, edition };
    show([players.error], 'red');
  }
}

export async function askYes(keyboard: Keyboard, question: string): Promise<boolean | undefined> {
  show([question]);
  for (;;) {
    const typed = await keyboard.ask('Y/n> ');
    if (typed === undefined || fold(typed) === 'quit') return undefined;
    if (/^(y|yes|n|no|)$/.test(fold(typed))) return !fold(typed).startsWith('n');
  }
}
