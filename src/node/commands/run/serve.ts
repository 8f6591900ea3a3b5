import { renderUnicodeCompact } from 'uqr';
import { at } from '../../../core/lists.js';
import { parseBot } from '../../../core/players/bots.js';
import { parsePlayers } from '../../../core/players/names.js';
import { demand, UsageProblem } from '../../../core/problem.js';
import { listed } from '../../../core/words/phrases.js';
import { findGame, GAMES, type GameEntry } from '../../../games/index.js';
import { chooseGame } from '../../flags/rules.js';
import { flagOf, givenOptions, seatsForPeople, setupOf, type TableFlags, tableOptions } from '../../flags/table.js';
import { latestSave, resumeGame, startGame } from '../../saves/games.js';
import { knownSaves } from '../../saves/home.js';
import { lastServed, saveId } from '../../server/address.js';
import { type ServeOptions, serve } from '../../server/serve.js';
import { commandLine } from '../../terminal/help.js';
import { show, warn } from '../../terminal/screen.js';
import { shellPath } from '../../terminal/shell.js';
import { openingNotes } from '../../terminal/table.js';

export interface ServeFlags extends TableFlags {
  readonly lan?: boolean;
  readonly host?: string;
  readonly port?: number;
  readonly newToken?: boolean;
  readonly resume?: string | true;
}

type Opening = Pick<ServeOptions, 'defaults' | 'resumed' | 'open'>;

/** The game that was on the table comes before one that was written later. */
function saveToResume(): string {
  const served = lastServed();
  if (served === undefined) return latestSave();
  const [latest] = knownSaves();
  if (latest && saveId(latest.path) !== saveId(served)) {
    const other = commandLine(`serve --resume ${shellPath(latest.path)}`);
    warn(`This is the game that was last on the table. For the one saved since: ${other}`);
  }
  return served;
}

function resuming(file: string | true, flags: ServeFlags): Opening {
  const clashing = [
    ...(['players', 'bots', 'seed', 'rule', 'design', 'edition', 'save'] as const)
      .filter((name) => flags[name] !== undefined)
      .map((name) => `--${name}`),
    ...givenOptions(flags).map(([option]) => flagOf(option)),
  ];
  if (clashing.length > 0)
    throw new UsageProblem(
      `A saved game keeps its own players and rules, so --resume can't go with ${listed(clashing)}.`,
    );
  const resumed = file === true ? saveToResume() : file;
  return { defaults: {}, resumed, open: () => resumeGame(resumed, findGame, warn) };
}

async function checkBots(wanted: readonly string[] = [], games: readonly GameEntry[]): Promise<void> {
  const kinds = (await Promise.all(games.map(({ bots }) => bots()))).flatMap((bots) => bots.kinds);
  for (const kind of wanted) demand(parseBot(kind, [...new Set(kinds)]), UsageProblem);
}

/** With a game and its players, or enough bots, that game; otherwise the page asks, starting from what the flags gave. */
async function starting(name: string | undefined, flags: ServeFlags): Promise<Opening> {
  const { save = true, bots, seed } = flags;
  const settings = Object.fromEntries(givenOptions(flags).map(([{ name }, value]) => [name, value]));
  if (name === undefined && !flags.design && !flags.players && !flags.rule) {
    await checkBots(bots, GAMES);
    return { defaults: { settings, bots, seed, edition: flags.edition } };
  }
  const { entry, rules, design } = await chooseGame(name, flags);
  const { game } = entry;
  const defaults = { game, design, settings, bots, seed };
  if (flags.players === undefined && (bots?.length ?? 0) < game.players.min) {
    tableOptions(game, flags);
    await checkBots(bots, [entry]);
    return { defaults };
  }
  const people =
    flags.players === undefined ? [] : demand(parsePlayers(flags.players, seatsForPeople(game, flags)), UsageProblem);
  const setup = await setupOf(entry, rules, people, flags);
  return { defaults, open: () => startGame(game, setup, save) };
}

export async function runServe(name: string | undefined, flags: ServeFlags): Promise<void> {
  const { lan = false, host, port, resume, newToken, save = true } = flags;
  const { urls, room, close } = await serve({
    lan,
    host,
    port,
    save,
    newToken,
    ...(resume ? resuming(resume, flags) : await starting(name, flags)),
  });
  const url = at(urls, 0);
  const again = `serve${lan ? ' --lan' : ''}${host ? ` --host ${new URL(url).hostname}` : ''} --resume`;
  // With no saved game on the table, that command would open an older one.
  const wayBack = (): string[] => (room.table?.keeper ? [`To go on later at this address: ${commandLine(again)}`] : []);
  const isInLobby = room.table === undefined;
  function stop(): void {
    close();
    if (isInLobby && room.table?.keeper) show(wayBack());
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
  // Not wrapped, so that the first line is always the whole address.
  process.stdout.write(`${url}\n`);
  if (lan) show(renderUnicodeCompact(url, { border: 2 }).split('\n'), 'code');
  show([
    lan
      ? 'Scan the code with any phone on the same network.'
      : 'Open that address on this machine. For phones, add --lan.',
    ...urls.slice(1).map((other) => `If that fails, try ${other}`),
    ...(room.table ? openingNotes(room.table) : ['Choose the game and the players on the page.']),
    ['Ctrl-C stops.', ...wayBack()].join(' '),
  ]);
}
