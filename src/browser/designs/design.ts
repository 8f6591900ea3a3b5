// A design in the app is a folder of files, as the command would read them. All else is derived by reading those.
import { type Edition, fullTitle } from '../../core/design/editions.js';
import { editionsOf } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { demand } from '../../core/problem.js';
import { findGame, GAMES } from '../../games/index.js';
import { type PackedDesign, SHELF } from '../../web/shelf-names.js';
import { jsonFromShelf, textFromShelf } from '../shelf.js';

/** By their paths, which have forward slashes. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Folder {
  /** Which of the files is the design, usually `design.yaml`. */
  readonly path: string;
  readonly files: Files;
}

/** Files to write, by their paths. Text is written as UTF-8, and `undefined` removes a file. */
export type FileChanges = Iterable<readonly [path: string, contents: Uint8Array | string | undefined]>;

/** What the command's readers make of a folder. Its `design` always resolves to rules. */
export type Reading = Omit<PackedDesign, 'game'>;

/** A folder at one moment, without its bytes, which `folderOf` fetches. It has either a `reading` or a `mistake`. */
export interface DesignState {
  /** The same for any two folders with the same contents. */
  readonly stamp: string;
  readonly path: string;
  /** Each file's SHA-256, by its path. */
  readonly hashes: ReadonlyMap<string, string>;
  /** The game's id. With a mistake, this and the title are those last known. */
  readonly game: string;
  /** With its edition and version. */
  readonly title: string;
  readonly reading?: Reading;
  /** As the command words it, led by the file and line. */
  readonly mistake?: string;
  readonly warnings: readonly string[];
  /** The paths of the files that it names, there or not, as far as it could be read. */
  readonly uses: readonly string[];
  /** The build of the app that read it. Another reads it again. */
  readonly readBy: string;
}

export interface Version {
  readonly name: string;
  /** When it was frozen. This and the other times are ISO text. */
  readonly kept: string;
  readonly state: DesignState;
}

/** Every version of the app on an origin shares these, so this may gain fields and never change one. */
export interface KeptDesign {
  readonly id: string;
  /** One from an `edition`, a `link` or the `app` stays as it came. Changing its files makes a copy, which is `own`. */
  readonly from: 'edition' | 'own' | 'files' | 'link' | 'app';
  /** What the user called it, in place of its title. `nameOf` gives the one to show. */
  readonly name?: string;
  readonly now: DesignState;
  /** Oldest first. */
  readonly versions: readonly Version[];
  /** Every state with which a game was started. */
  readonly played: readonly DesignState[];
  readonly changed?: string;
  /** The folder that files were last dropped from, if any, and the stamp that the design then had. */
  readonly dropped?: { readonly folder?: string; readonly stamp: string };
  readonly downloaded?: { readonly time: string; readonly stamp: string };
}

/** A design as it leaves the app and comes back. */
export interface Archive {
  readonly name?: string;
  readonly folder: Folder;
  readonly versions: readonly (Omit<Version, 'state'> & { readonly folder: Folder })[];
}

/** What a stored game remembers of the design that it was started from. */
export interface PlayedWith {
  readonly id: string;
  readonly stamp: string;
}

export function nameOf({ name, now }: KeptDesign): string {
  return name ?? now.title;
}

export function gameOf({ now }: KeptDesign): Game {
  return demand(findGame(now.game));
}

export function isFixed({ from }: KeptDesign): boolean {
  return from !== 'own' && from !== 'files';
}

export function statesOf({ now, versions, played }: KeptDesign): DesignState[] {
  return [now, ...versions.map(({ state }) => state), ...played];
}

export function editionId(game: Game, edition: Edition = 'original'): string {
  return `${game.id}/${edition}`;
}

/** A design that comes with the page. Its files are written only when they are asked for, so it has no hashes. */
function builtIn(id: string, from: KeptDesign['from'], game: Game, reading: Reading): KeptDesign {
  const title = fullTitle({ title: game.title, ...reading.design });
  const state = { stamp: id, path: 'design.yaml', hashes: new Map(), warnings: [], uses: [], readBy: '' };
  return { id, from, now: { ...state, game: game.id, title, reading }, versions: [], played: [] };
}

export const EDITION_DESIGNS: readonly KeptDesign[] = GAMES.flatMap(({ game }) =>
  editionsOf(game).map((edition) =>
    builtIn(editionId(game, edition), 'edition', game, {
      design: { edition },
      cardPlaces: [],
      pictures: {},
      print: [],
    }),
  ),
);

/** The one given to `app --design`. */
export function packedDesign(): KeptDesign | undefined {
  const packed = jsonFromShelf<PackedDesign>(SHELF.design);
  if (packed === undefined) return undefined;
  const { game, ...reading } = packed;
  return builtIn(`app/${textFromShelf(SHELF.designId)}`, 'app', demand(findGame(game)), reading);
}
