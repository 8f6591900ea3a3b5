import type { GameTypes } from '../../core/game.js';
import { splitCommand } from '../grammar.js';
import type { CommandHelp, Notation } from '../notation.js';

/** The lines of every game. Those marked `isMove` change the game, and stand in its log. Short help leaves out the rare. */
export const TABLE_COMMANDS: readonly (CommandHelp & { readonly isMove?: boolean; readonly isRare?: boolean })[] = [
  { usage: 'options', meaning: 'all that can be done now, and by whom' },
  { usage: 'can LINE', meaning: 'what a line would do, without doing it' },
  { usage: 'undo', meaning: 'take back the last line; also undo 3' },
  { usage: 'redo', meaning: 'put it back; also redo 3' },
  { usage: 'fix 10 LINE', meaning: 'mend line 10 of the log; also fix 10 none, fix 10 LINE anyway' },
  { usage: 'leave NAME', meaning: 'sit out', isMove: true },
  { usage: 'join NAME', meaning: 'come back, or take a new seat', isMove: true },
  { usage: 'rename NAME NEW', meaning: 'change a name', isMove: true },
  { usage: 'bot NAME', meaning: 'a bot plays that seat; join NAME takes it back', isMove: true, isRare: true },
  { usage: 'hint', meaning: 'what the best bot would do, and why' },
  { usage: 'hand', meaning: 'with dealt hands, your cards; also hand NAME', isRare: true },
  { usage: 'note TEXT', meaning: 'keep a remark for the report' },
  { usage: 'feedback', meaning: 'the questions to answer for the report', isRare: true },
  { usage: 'status', meaning: 'everything the referee knows' },
  { usage: 'board', meaning: 'draw the board' },
  { usage: 'log', meaning: 'the latest lines; also log 10, log all' },
  { usage: 'help', meaning: 'this list; help all has every command' },
  { usage: 'quit', meaning: 'leave the referee' },
];

const SEATING_HELP = { usage: 'leave, join, rename', meaning: 'with a name, for people who come and go' };

function helpTable(commands: readonly CommandHelp[]): string[] {
  return commands.map(({ usage, meaning }) => `  ${usage.padEnd(22)} ${meaning}`);
}

/** Starts with what is possible now. With no topic it fits a terminal of 24 lines; a command gets its own rows. */
export function helpLines<T extends GameTypes>(notation: Notation<T>, state: T['state'], topic: string): string[] {
  const commands = notation.commands(state);
  const asked = [...commands, ...TABLE_COMMANDS].filter(({ usage }) => splitCommand(usage)[0] === topic);
  if (asked.length > 0) return helpTable(asked);
  const all = topic !== '';
  const isCorrection = ({ corrects = false }: CommandHelp): boolean => corrects;
  const now = commands.filter((command) => command.possible && !isCorrection(command));
  const later = commands.filter((command) => !command.possible && !isCorrection(command));
  const setHelp = { usage: 'set …', meaning: 'make the referee agree with the table: see help set' };
  return [
    `Now: ${notation.due(state)}`,
    ...helpTable(now),
    ...(all
      ? ['At other times:', ...helpTable(later), 'Corrections:', ...helpTable(commands.filter(isCorrection))]
      : []),
    'At any time:',
    ...helpTable(
      all
        ? TABLE_COMMANDS
        : [setHelp, ...TABLE_COMMANDS.filter(({ isMove, isRare }) => !isMove && !isRare), SEATING_HELP],
    ),
    ...(notation.shortForms ?? []),
  ];
}
