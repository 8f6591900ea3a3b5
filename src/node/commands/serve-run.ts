import { renderUnicodeCompact } from 'uqr';
import { at } from '../../core/lists.js';
import { parsePlayers } from '../../core/players.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { listed } from '../../core/words.js';
import { findGame } from '../../games/index.js';
import { latestSave, resumeGame, startGame } from '../files/saves.js';
import { chooseGame } from '../flags/rules.js';
import { type TableFlags, tableOptions } from '../flags/table.js';
import { type ServeOptions, serve } from '../server/serve.js';
import { commandLine } from '../terminal/help.js';
import { openingNotes, show, warn } from '../terminal/screen.js';

export interface ServeFlags extends TableFlags {
  readonly lan?: boolean;
  readonly host?: string;
  readonly port?: number;
  readonly resume?: string | true;
}

type Opening = Pick<ServeOptions, 'defaults' | 'resumed' | 'open'>;

function resuming(file: string | true, flags: ServeFlags): Opening {
  const given = {
    players: flags.players,
    rule: flags.rule,
    design: flags.design,
    hands: flags.hands,
    save: flags.save,
    'no-board': flags.board ? undefined : true,
  };
  const clashing = Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`]));
  if (clashing.length > 0)
    throw new UsageProblem(
      `A saved game keeps its own players and rules, so --resume can't go with ${listed(clashing)}.`,
    );
  const resumed = file === true ? latestSave() : file;
  return { defaults: { save: true }, resumed, open: () => resumeGame(resumed, findGame, warn) };
}

/** With a game and its players, that game; otherwise the page asks, starting from what the flags gave. */
async function starting(name: string | undefined, flags: ServeFlags): Promise<Opening> {
  const { save = true, hands, board } = flags;
  if (name === undefined && !flags.design && !flags.players && !flags.rule) return { defaults: { save, hands, board } };
  const { entry, rules, design } = await chooseGame(name, flags);
  const { game } = entry;
  const options = tableOptions(game, flags);
  const defaults = { game, design, save, ...options };
  if (flags.players === undefined) return { defaults };
  const players = demand(parsePlayers(flags.players, game), UsageProblem);
  return { defaults, open: () => startGame(game, { rules, players, ...options }, save) };
}

export async function runServe(name: string | undefined, flags: ServeFlags): Promise<void> {
  const { lan = false, host, port, resume } = flags;
  const { urls, room, close } = await serve({
    lan,
    host,
    port,
    ...(resume ? resuming(resume, flags) : await starting(name, flags)),
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
  const url = at(urls, 0);
  const again = `serve${lan ? ' --lan' : ''}${host ? ` --host ${new URL(url).hostname}` : ''} --resume`;
  // Not wrapped, so that the first line is always the whole address.
  process.stdout.write(`${url}\n`);
  if (lan) show(renderUnicodeCompact(url, { border: 2 }).split('\n'), 'code');
  show([
    lan
      ? 'Scan the code with any phone on the same network.'
      : 'Open that address on this machine. For phones, add --lan.',
    ...urls.slice(1).map((other) => `If that fails, try ${other}`),
    ...(room.table ? openingNotes(room.table) : ['Choose the game and the players on the page.']),
    `Ctrl-C stops.${flags.save === false ? '' : ` To go on later at this address: ${commandLine(again)}`}`,
  ]);
}
