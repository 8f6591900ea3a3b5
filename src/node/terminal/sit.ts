import { finished } from '../../core/bots.js';
import { entryOf } from '../../games/index.js';
import { followUp } from '../../referee/lines/follow-ups.js';
import { toAnswer } from '../../referee/lines/reply.js';
import { isSilent, submit } from '../../referee/lines/submit.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Table } from '../../referee/table.js';
import type { Keyboard } from './keyboard.js';
import { pipedLines } from './pipe.js';
import { screenWidth, show, showCommand, showJson, warn } from './screen.js';
import { openingNotes, showOpening, showReply } from './table.js';

/** A keyboard if a person is typing and reading. Pipes never load line editing. */
export async function findKeyboard(json: boolean): Promise<Keyboard | undefined> {
  if (json || !process.stdin.isTTY || !process.stdout.isTTY) return undefined;
  return (await import('./keyboard.js')).openKeyboard();
}

/** Answers lines until `quit` or the end of input. */
export async function sit(playthrough: Playthrough, keyboard: Keyboard | undefined, json: boolean): Promise<void> {
  const entry = entryOf(playthrough.game);
  const table: Table = { ...playthrough, notation: await entry.notation(), bots: await entry.bots() };
  try {
    const notes = openingNotes(table);
    // A new game may begin with a deal, and one that was cut off with the rest of a bot's turn.
    const { told } = finished(followUp(table));
    if (!json) showOpening(table, notes, told);
    else if (table.keeper) warn(notes.join('\n'));
    for await (const line of keyboard?.linesFor(table) ?? pipedLines(process.stdin)) {
      if (isSilent(line)) continue;
      // Asked each time, as the window may have been resized.
      const width = Number.isFinite(screenWidth()) ? screenWidth() : undefined;
      const reply = submit(table, line, { width });
      if (json) showJson(toAnswer(table, reply));
      else showReply(table, reply);
      if (keyboard && table.keeper && reply.kind === 'moved' && table.game.view(table.history.state).winners.length > 0)
        show(['How was it? Type feedback for the questions, which the report shows.'], 'dim');
      if (reply.kind === 'quit') break;
    }
    if (keyboard && table.keeper) showCommand('To go on later', 'resume');
  } finally {
    table.keeper?.close();
  }
}
