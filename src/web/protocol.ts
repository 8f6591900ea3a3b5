import type { Declaration, RuleValues } from '../core/design/declarations.js';
import type { Edition } from '../core/design/editions.js';
import type { SeenDice } from '../core/dice.js';
import type { View } from '../core/game.js';
import type { TableOption } from '../core/table-options.js';
import type { LogItem } from '../referee/lines/log.js';
import type { PageLook, Piece, Scene, Screen } from '../referee/panel.js';

/** How often the event stream shows that it is alive. */
export const HEARTBEAT_MS = 5000;
/** Names a browser to the server, since its tabs share a few connections. */
export const BROWSER_HEADER = 'Printplay-Browser';
/** The seat tokens that a page has, with spaces between. Unlike the bearer's, one that has been freed is no error. */
export const SEATS_HEADER = 'Printplay-Seats';
/** A device keeps its tokens of earlier games too, since any of those may be resumed. */
export const MOST_SEAT_TOKENS = 16;

/**
 * What a tap belongs to, from the widest to the narrowest. A change names one, and applies only while it lasts.
 * They are the same after a restart.
 */
export interface Moments {
  readonly game: string;
  /** One player's one step. It outlasts notes, corrections that leave the same thing due, and at a seat the others' rolls. */
  readonly step: string;
  /** Ends with any change but a note. */
  readonly exact: string;
}

/** One line of the log, for a page that tells them one after another. */
export interface Told {
  /** Its place in the log, from 1. */
  readonly number: number;
  readonly line: string;
  /** The referee's lines are its dice, throws and deals, whoever they are for. */
  readonly by: 'person' | 'referee' | 'bot';
  /** Whether it was made unasked. */
  readonly follows: boolean;
  /** The seats whose line it was, as they now stand. Empty for a correction. */
  readonly seats: readonly number[];
  readonly lines: readonly string[];
  /** Each throw of the line. */
  readonly dice: readonly SeenDice[];
  /** The scene's pieces and caption, and the standings, just after it. */
  readonly caption?: Scene['caption'];
  readonly pieces: readonly Piece[];
  readonly standings: Screen['standings'];
}

/** The table as one device may see it. */
export interface TableSnapshot {
  /** Changes whenever the board's picture does. */
  readonly key: string;
  readonly game: string;
  readonly title: string;
  /** How the rules differ from the author's, in sentences. */
  readonly variants: readonly string[];
  /** As listed at the start. */
  readonly listed: readonly string[];
  /** By seat: an index into `PAWNS`. */
  readonly pawns: readonly number[];
  readonly state: View;
  readonly screen: Screen;
  /** What the latest change did. */
  readonly latest: readonly string[];
  /** The last person's line, and then those that followed unasked, up to the latest 200. An undo or a fix is not one. */
  readonly recent: readonly Told[];
  /** Whether more lines are about to follow unasked. */
  readonly isThinking: boolean;
  /** The seat that this device holds. */
  readonly own: number | null;
  /** The seats that any device holds. */
  readonly held: readonly number[];
  /** Whether the referee holds hands that only their owners see. */
  readonly hasSecrets: boolean;
  /** What is due, as the terminal says it. */
  readonly due: string;
  /** The lines that undo would take back and redo put back. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** How many lines are in effect. */
  readonly moves: number;
  readonly saved: boolean;
}

/** A game that was played and then gave way to a new one. */
export interface PlayedGame {
  /** Its `Moments.game`, at which feedback still reaches it. */
  readonly moment: string;
  /** Such as `UpperBound, which Ada won`. */
  readonly summary: string;
  readonly saved: boolean;
}

/** All that a page shows. One is sent whole after every change, so a page that missed some needs only the last. */
export interface Snapshot {
  /** Differs after a restart. Within one run, the higher `sequence` is the later. */
  readonly run: string;
  readonly sequence: number;
  readonly revision: number;
  readonly moments: Moments;
  /** The id of the change that led here. */
  readonly cause?: string;
  /** How the game came to be on the table, and where the one before it went. */
  readonly news?: string;
  /** The latest thing that the whole table must be told and that is no line of the game: a seat was freed. */
  readonly announcement?: { readonly id: string; readonly say: string };
  readonly previous?: PlayedGame;
  /** Null until a game is started. */
  readonly table: TableSnapshot | null;
}

/** Values by rule, as they are typed. */
export type TypedRules = Readonly<Record<string, string>>;

export interface EditionOffer {
  readonly name: Edition;
  readonly version?: string;
  /** The edition's own rules, and what the last table or the host's design changes in them. */
  readonly usual: TypedRules;
  readonly changes: TypedRules;
}

export interface GameOffer {
  readonly id: string;
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly table: readonly TableOption[];
  /** The kinds of bot, the default first. */
  readonly bots: readonly string[];
  readonly rules: Readonly<Record<string, Declaration>>;
  readonly values: RuleValues;
  readonly advice: string | null;
  /** The one that `values` are of. */
  readonly edition: Edition;
  readonly editions: readonly EditionOffer[];
}

export interface SavedGame {
  /** Says nothing of where the game is kept. */
  readonly id: string;
  /** `game` and `began` together identify all the copies of one played game. */
  readonly game: string;
  readonly began: string;
  /** What its players called it, where they can. */
  readonly name?: string;
  readonly title: string;
  readonly players: string;
  /** ISO 8601. */
  readonly changed: string;
  readonly finished: boolean;
  /** `Round 4`, or who won and when. */
  readonly progress: string;
}

/** Each table option is one more field, under its own name. */
type Fields<Known> = Known & { readonly [option: string]: unknown };

export type Lobby = Fields<{
  /** The one to offer first comes first. */
  readonly games: readonly GameOffer[];
  /** The people of the last table, and the kind of each of its bots. */
  readonly players: readonly string[];
  readonly bots: readonly string[];
  readonly saves: readonly SavedGame[];
}>;

export type NewGame = Fields<{
  readonly type: 'new';
  readonly game: string;
  /** By default the one on offer. */
  readonly edition?: Edition;
  /** The people. */
  readonly players: readonly string[];
  /** One more seat for each kind named, after the people. */
  readonly bots?: readonly string[];
  /** An empty value puts a rule back to the edition's own. */
  readonly rules: TypedRules;
}>;

export type GameRequest = NewGame | { readonly type: 'rematch' } | { readonly type: 'resume'; readonly save: string };

export type Submission = { readonly line: string } | { readonly request: GameRequest };

/** Applied once for each id. `withdraw` makes sure that an id which has not been applied never is. */
export type Change = { readonly id: string } & (
  | (Submission & { readonly moment: string })
  | { readonly withdraw: true }
);

/** The least that every answer to a change has. */
export interface Outcome {
  readonly ok: boolean;
  readonly code?: string;
  readonly say: string;
}

export interface LogEntry extends LogItem {
  /** Each throw of the line, as it was entered. */
  readonly dice: readonly SeenDice[];
  /** How many steps of undo lead back to just before it. */
  readonly undos?: number;
}

/** What a line would do. `offer` is the one line that would go through in place of a refused fix. */
export interface Preview extends Outcome {
  /** `say`, a sentence or two to an item. */
  readonly lines: readonly string[];
  readonly offer?: { readonly line: string; readonly lines: readonly string[] };
}

/** `line` is what the best bot would do, and `say` is why, or else why there is no hint. */
export interface Hint extends Outcome {
  readonly line?: string;
}

/** The table as one player sees it, at the `Moments.exact` given. */
export interface Uncovered {
  readonly moment: string;
  readonly screen: Screen;
  readonly state: View;
}

/** A game's small pictures, as SVG. */
export interface Marks {
  readonly emblem: string;
  /** In the order of `PAWNS`. */
  readonly pawns: readonly string[];
  /** Whether the pawns are the kit's own figures, which fill their tokens. */
  readonly hasFigures?: boolean;
}

/** What a page can ask without changing anything: what each question is about, and its answer. */
export interface Questions {
  lobby(): Lobby;
  /** The last so many lines, or all. */
  log(count?: number): LogEntry[];
  look(game: string): PageLook;
  marks(game: string): Promise<Marks>;
  advice(game: Pick<NewGame, 'game' | 'edition' | 'rules'>): string[];
  /** A line of the log as it now stands, with the screen on which it was entered. */
  line(number: number): { readonly line: string; readonly screen: Screen } | null;
  preview(line: string): Preview;
  /** Why a place on the board can't be chosen. */
  place(place: { readonly x: number; readonly y: number }): string;
  /** For the player named, whose seat must be open to this device. By default its own, or else the person due. */
  hint(player?: string): Promise<Hint>;
  /** For a device that is passed round. Null for a bot, and for a seat that another device holds. */
  uncover(player: string): Uncovered | null;
}

export type Answer<Name extends keyof Questions> = Awaited<ReturnType<Questions[Name]>>;

export type Link = 'connecting' | 'live' | 'lost' | 'shut-out';

/** The page's only way to a room. Each promise rejects when no answer came, and the page may then try again. */
export interface Connection {
  /** Gives the snapshot now and after every change, for as long as the page is open. */
  follow(receive: (snapshot: Snapshot) => void, report: (link: Link) => void): void;
  ask<Name extends keyof Questions>(name: Name, ...about: Parameters<Questions[Name]>): Promise<Answer<Name>>;
  send(change: Change): Promise<Outcome & { readonly snapshot?: Snapshot }>;
  /** Where there are several devices. The next snapshot shows the result. */
  readonly seats?: {
    take(player: string): Promise<Outcome>;
    /** Any seat, whoever holds it. */
    free(player: string): Promise<Outcome>;
  };
  /** The board's picture, in any format that a browser shows. */
  board(): Promise<Blob>;
}
