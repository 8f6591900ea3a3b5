import type { GameTypes } from '../core/game.js';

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
  /** Among the actions, it is the likely next tap, in place of the main one. */
  readonly isSuggested?: boolean;
  /** What it costs, where its label doesn't tell. */
  readonly price?: Figure;
}

export interface Field {
  readonly label: string;
  /** Given for a choice; without them the value is typed. */
  readonly options?: readonly string[];
  readonly numeric?: boolean;
  readonly example?: string;
}

/** A line with blanks. Its parts are joined with spaces. */
export interface Form {
  readonly kind: 'form';
  readonly title: string;
  readonly hint?: string;
  readonly parts: readonly (string | Field)[];
  readonly submit: string;
}

/** Dice keys. The line is `command` and the dice, sent on the last of `count`. */
export interface DicePad {
  readonly kind: 'dice';
  readonly command: string;
  readonly count: number;
  /** The name of a last die that is set apart. */
  readonly apart?: string;
  /** The verb of a button that sends fewer than `count`, where that is allowed. */
  readonly early?: string;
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
  /** Cells that can be chosen, and then confirmed. */
  readonly choice?: {
    readonly verb: string;
    /** Path data for one cell, round its centre. */
    readonly outline: string;
    readonly spots: readonly (Place & Button)[];
  };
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

/** Controls that take the place of the usual ones, on one device, until it leaves them. */
export interface Aside {
  readonly prompt: string;
  readonly controls: readonly Control[];
  /** The labels of the buttons that leave it and that open it. */
  readonly leave: string;
  readonly reopen: string;
}

/** A moment in which others may answer. */
export interface Pause extends Aside {
  /** Differs from one pause to the next. */
  readonly key: string;
  /** Whether it opens unasked. */
  readonly urgent: boolean;
  /** Where on the board to look meanwhile. */
  readonly focus?: Place;
}

/** A game's state as the page shows it. The page itself knows no game. */
export interface Screen {
  /** Who is to do what, in a few words, and then what helps them decide. */
  readonly prompt: string;
  readonly hint?: string;
  /** By seat. */
  readonly standings: readonly (readonly Figure[])[];
  readonly controls: readonly Control[];
  /** The usual next taps, kept at the foot of the page. The last is the main one. */
  readonly actions: readonly Button[];
  readonly scene?: Scene;
  readonly pause?: Pause;
  /** A rarer choice, which is opened on purpose and closes with the next change. */
  readonly aside?: Aside;
  /** Something that the table carries out itself, with the corrections. */
  readonly chore?: { readonly title: string; readonly text: string };
  /** What lies face up on the table. */
  readonly piles?: readonly {
    readonly title: string;
    readonly items: readonly { readonly label: string; readonly colour?: string }[];
  }[];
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
  screen(state: T['state']): Screen;
  /** The line that a tap on the board stands for, so that the referee can say why it is not on offer. */
  lineAt?(state: T['state'], place: Place): string | undefined;
}

export function correctionForm(title: string, ...parts: Form['parts']): Form {
  return { kind: 'form', title, parts, submit: 'Correct' };
}
