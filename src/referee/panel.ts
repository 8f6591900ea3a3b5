import type { Painting } from '../core/design/painting.js';
import type { GameTypes } from '../core/game.js';
import type { Seated } from '../core/players/seating.js';
import type { Move } from './history/replay.js';
import type { Viewer } from './lines/reply.js';

/** A tap that sends one line to the referee. */
export interface Button {
  readonly label: string;
  readonly line: string;
  /** Smaller words under the label. */
  readonly detail?: string;
  /** Why it would be refused. Such a button is dimmed, and a tap shows this. */
  readonly refusal?: string;
  /** For a line that is easily mistaken for another: what to point out before sending it. */
  readonly caution?: string;
  /** The name of one of the look's icons. */
  readonly icon?: string;
  /** The seat of the player whom the label names. */
  readonly owner?: number;
  /** Among the actions, it is the likely next tap. */
  readonly isSuggested?: boolean;
  /** What it costs, where its label doesn't tell. */
  readonly price?: Figure;
  /** For a line that needs more: what a tap opens, in place of sending it. */
  readonly opens?: Aside;
}

export interface Field {
  readonly label: string;
  /** Given for a choice; without them the value is typed. */
  readonly options?: readonly string[];
  readonly numeric?: boolean;
  readonly example?: string;
  /** Whether it may be left empty. */
  readonly isOptional?: boolean;
}

/** A line with blanks. Its parts are joined with spaces. */
export interface Form {
  readonly kind: 'form';
  readonly title: string;
  readonly hint?: string;
  readonly parts: readonly (string | Field)[];
  readonly submit: string;
  /** Leaves the blanks to the referee's dice instead. */
  readonly luck?: Button;
}

/** A roll as a player sees it, such as a pair, which takes fewer taps than its dice. */
export interface DicePattern {
  readonly label: string;
  /** The name of each row of faces. With none, the pattern's own button sends the roll. */
  readonly rows: readonly string[];
  /** For each die, the row that gives its face. Null where the face doesn't matter. */
  readonly dice: readonly (number | null)[];
}

/** A row of faces for each of `count` dice. The line is `command` and the dice, sent on the last row. */
export interface DicePad {
  readonly kind: 'dice';
  readonly command: string;
  readonly count: number;
  /** The name of a last die that is set apart. */
  readonly apart?: string;
  /** The verb of a button that sends fewer than `count`, where that is allowed. */
  readonly early?: string;
  /** How many rows to leave room for, so that all of a game's pads start on the same row. */
  readonly depth?: number;
  /** The first that has rows is chosen beforehand. */
  readonly patterns?: readonly DicePattern[];
}

export interface ButtonRow {
  readonly kind: 'buttons';
  readonly buttons: readonly Button[];
}

/** Cards of one kind, or of one player. */
export interface CardGroup {
  readonly title: string;
  readonly detail?: string;
  readonly icon?: string;
  /** The seat whose pawn heads the group. */
  readonly owner?: number;
  readonly colour: string;
  readonly buttons: readonly Button[];
  /** They are in a hand that this device is not shown. */
  readonly isCovered?: boolean;
}

/** Where the groups don't all fit, the page opens one at a time. */
export interface Cards {
  readonly kind: 'cards';
  readonly groups: readonly CardGroup[];
}

export type Control = DicePad | ButtonRow | Cards | Form;

export interface Place {
  readonly x: number;
  readonly y: number;
}

/** Without an icon it is its owner's pawn; with one and no colour, it takes its owner's. */
export interface Piece extends Place {
  readonly id: string;
  readonly size: number;
  /** For a pawn: its place in words, as in "move it to space 4". */
  readonly where?: string;
  readonly owner?: number;
  readonly icon?: string;
  readonly colour?: string;
}

/** What stands on the kit's picture of the board, in that picture's coordinates. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The same in words. */
  readonly description: string;
  readonly pieces: readonly Piece[];
  /** Where to look when zoomed in, and a length that must then be wide enough for a finger. */
  readonly zoom: Place & { readonly cell: number; readonly atFirst: boolean };
  /** Large words on the board. */
  readonly caption?: Place & { readonly label: string; readonly value: string; readonly size: number };
  readonly choice?: CellChoice;
}

/** Cells that can be chosen, and then confirmed. */
export interface CellChoice {
  readonly verb: string;
  /** Path data for one cell, in relative commands that start from its centre. */
  readonly outline: string;
  readonly spots: readonly Spot[];
}

export interface Spot extends Place, Button {
  /** A line that also finishes the player's part, and the words for that. */
  readonly closing?: Pick<Button, 'line' | 'detail'>;
}

/**
 * The two places at the foot of the page. Only a button that finishes a player's part goes in the main one, so the
 * screen that follows has no use for that place, and a second tap there finds nothing.
 */
export interface Actions {
  readonly main?: Button;
  readonly side?: Button;
  /** One more, above the controls. It must have a `caution`. */
  readonly spare?: Button;
}

/** One figure of a player's standing. `short` is for a tile, beside the icon; `words` say it in full. */
export interface Figure {
  readonly words: string;
  /** Empty for an icon that stands alone, as a badge. */
  readonly short: string;
  /** Follows `short` where there is room. */
  readonly detail?: string;
  readonly icon?: string;
}

/** Controls that take the place of the usual ones, on one device, until it leaves them or the game changes. */
export interface Aside {
  readonly prompt: string;
  readonly hint?: string;
  readonly controls: readonly Control[];
  /** In place of the scene's own. */
  readonly choice?: CellChoice;
  /** Where on the board to look meanwhile. */
  readonly focus?: Place;
}

/** A moment in which others may answer, each from a group of their own. Play goes on without waiting for them. */
export interface Pause {
  /** Differs from one pause to the next. */
  readonly key: string;
  readonly prompt: string;
  readonly groups: readonly CardGroup[];
}

/** One rule, as the guided game explains it. Its words turn on the rules in force, and never on how the game stands. */
export interface Lesson {
  readonly title: string;
  readonly text: string;
}

/** A game's state as the page shows it. The page itself knows no game. */
export interface Screen {
  /** Who is to do what, in a few words, and then what helps them decide. */
  readonly prompt: string;
  readonly hint?: string;
  /** The seat that those words are for, where it may not be that of the player due. */
  readonly seat?: number;
  /** By seat. */
  readonly standings: readonly (readonly Figure[])[];
  readonly controls: readonly Control[];
  readonly actions: Actions;
  /** Leaves the roll or throw that is due to the referee. */
  readonly luck?: Button;
  /** Whether a person has a choice on which a bot could advise. */
  readonly hasChoice?: boolean;
  /** The seats whose cards are needed now, and are not shown. */
  readonly covered?: readonly number[];
  /** The viewer's own dealt cards, to look at while none can be played. */
  readonly hand?: Cards;
  /** What a device gains by holding a seat, if anything: `to see your own cards`. */
  readonly seatUse?: string;
  /** The rules that matter now, the most pressing first. */
  readonly lessons?: readonly Lesson[];
  readonly scene?: Scene;
  readonly pause?: Pause;
  /** A rarer choice, which is opened on purpose and closes with the next change. */
  readonly aside?: Aside & { readonly label: string };
  /** Something that the table carries out itself, with the corrections. */
  readonly chore?: { readonly title: string; readonly text: string };
  /** What lies face up on the table. */
  readonly piles?: readonly {
    readonly title: string;
    readonly items: readonly { readonly label: string; readonly colour?: string }[];
  }[];
  /** A designer's house rules, in words. */
  readonly houseRules?: readonly { readonly name: string; readonly text: string }[];
  readonly corrections: readonly Form[];
}

/** How the page dresses for a game. Colours are `#rrggbb`; the dark theme is worked out from them. */
export interface PageLook {
  readonly palette: { readonly ink: string; readonly paper: string; readonly band: string; readonly accent: string };
  /** Names of font files, for the title and for headings. */
  readonly faces?: { readonly title?: string; readonly heading?: string };
  /** Path data in a square of 24, filled by the even-odd rule. */
  readonly icons: Readonly<Record<string, string>>;
}

/** What the web page needs from a game. */
export interface Panel<T extends GameTypes = GameTypes> {
  readonly look?: PageLook;
  /** The state is as the viewer sees it, and `past` is the lines that led to it. */
  screen(state: T['state'], past?: readonly Move<T>[], viewer?: Viewer): Screen;
  /** The line that a tap on the board stands for, so that the referee can say why it is not on offer. */
  lineAt?(state: T['state'], place: Place): string | undefined;
  /** For the app's Design screen. Without it, a designer types places and doesn't paint them. */
  readonly painting?: Painting<T['rules']>;
}

/** Enough lines to hold a turn of each bot at a full table. */
const RECENT_LINES = 40;

export function recentEvents<T extends GameTypes>(past: readonly Move<T>[]): T['event'][] {
  return past.slice(-RECENT_LINES).flatMap(({ events }) => events);
}

export function lessonsOf(...lessons: readonly (Lesson | false)[]): Lesson[] {
  return lessons.filter((lesson) => lesson !== false);
}

/** Whether a player's part is not this device's to enter: it is a bot's, or each of the two has a seat on a device. */
export function isElsewhere({ id, bot }: Seated, viewer?: Viewer): boolean {
  return bot !== null || (viewer?.own !== undefined && viewer.own !== id && viewer.held.includes(id));
}

export function correctionForm(title: string, ...parts: Form['parts']): Form {
  return { kind: 'form', title, parts, submit: 'Correct' };
}

/** Ends the game for a win that the referee can't see, such as one by a house rule. */
export function winForm(names: readonly string[]): Form {
  const partner = { label: 'With, if the win is shared', options: names, isOptional: true };
  const parts = ['win', { label: 'Winner', options: names }, partner];
  return { kind: 'form', title: 'Who has won', parts, submit: 'End the game' };
}
