import type { TableBots } from '../../core/bots.js';
import type { Edition } from '../../core/design/editions.js';
import type { Design } from '../../core/design/rules.js';
import type { Game, Setup } from '../../core/game.js';
import type { GameEntry } from '../../games/define.js';
import type { Notation } from '../../referee/notation.js';
import type { Panel } from '../../referee/panel.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Table } from '../../referee/table.js';
import type { Marks, PlayedGame, SavedGame } from '../protocol.js';
import type { HeldSeat } from './seats.js';

/** A game with the parts that a room needs, loaded beforehand so that no change ever waits. */
export interface Playable {
  readonly game: Game;
  readonly alias: string;
  readonly notation: Notation;
  readonly panel: Panel;
  readonly bots: TableBots;
}

export async function loadPlayable({ game, alias, notation, panel, bots }: GameEntry): Promise<Playable> {
  return { game, alias, notation: await notation(), panel: await panel(), bots: await bots() };
}

/** How a page came to start a game. It is kept beside the save, so that it outlasts a restart. */
export interface Origin {
  /** The id of the change that asked for it. */
  readonly request: string;
  readonly isRematch: boolean;
  readonly previous?: PlayedGame;
}

export interface Seated extends Table, Playthrough {
  readonly panel: Panel;
  /** The revision at which this game began. */
  readonly base: number;
  readonly origin?: Origin;
}

/** Where games are kept. `start` and `resume` throw a `Problem` that a player can read. */
export interface GameStore {
  start(game: Game, setup: Setup, origin: Origin): Playthrough;
  originOf(playthrough: Playthrough): Origin | undefined;
  resume(id: string): Playthrough;
  /** Every game that could be resumed, latest first. `describeSave` makes an entry. */
  list(): readonly SavedGame[];
  idOf(playthrough: Playthrough): string | undefined;
  /** The game that was played last, for a new one to start from. */
  latest(): Playthrough | undefined;
}

/** What new games begin from, when the host was told. */
export interface Defaults {
  readonly game?: Game;
  readonly design?: Design;
  /** For whichever game is chosen, where the design names none. */
  readonly edition?: Edition;
  /** Values of table options, by name. */
  readonly settings?: object;
  /** Kinds of bot to offer. */
  readonly bots?: readonly string[];
  /** For the first game. Each later one's follows from the one before. */
  readonly seed?: number;
}

/** A game's pictures. `artistOf` makes one from a kit. */
export interface Artist {
  readonly marks: Marks;
  board(rules: Setup['rules'], players: number): Promise<Blob>;
}

/** All that a room needs from the place where it runs. */
export interface RoomHost {
  readonly games: readonly Playable[];
  readonly store: GameStore;
  readonly defaults: Defaults;
  /** For a host that keeps designs: what a new game starts from, in place of the last game's rules. */
  designFor?(game: Game, edition?: Edition): Design;
  /** Keeps each game's seats apart from its save, which people share. */
  readonly seats?: {
    recall(table: Playthrough): readonly HeldSeat[] | undefined;
    keep(table: Playthrough, seats: readonly HeldSeat[]): void;
  };
  /** Called at most once for each game. */
  loadArtist(game: Game): Promise<Artist>;
  /** Hears of each game that is put on the table. */
  seated?(table: Seated): void;
}
