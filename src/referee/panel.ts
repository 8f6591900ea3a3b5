import type { GameTypes } from '../core/game.js';

/** A tap that sends one line to the referee. */
export interface Button {
  readonly label: string;
  readonly line: string;
  /** Smaller words under the label. */
  readonly detail?: string;
  /** Why it would be refused. Such a button is dimmed, and a tap shows this. */
  readonly refusal?: string;
}

export interface Field {
  readonly label: string;
  /** Given for a choice; without them the value is typed. */
  readonly options?: readonly { readonly label: string; readonly value: string }[];
  readonly numeric?: boolean;
  readonly example?: string;
}

/** A line with blanks. Its parts are joined with spaces. */
export interface Form {
  readonly kind: 'form';
  readonly title: string;
  readonly parts: readonly (string | Field)[];
  readonly submit: string;
  /** Shown closed until asked for. */
  readonly optional?: boolean;
}

/** Dice keys. The line is `command` and the dice, sent on the last of `count`. */
export interface DicePad {
  readonly kind: 'dice';
  readonly title: string;
  readonly command: string;
  readonly count: number;
  /** The name of a last die that is set apart. */
  readonly apart?: string;
  /** The label of a button that sends fewer than `count`, where that is allowed. */
  readonly early?: string;
}

export interface ButtonRow {
  readonly kind: 'buttons' | 'cards';
  readonly title: string;
  /** For cards: the kit's icon, which also picks their colour. */
  readonly icon?: string;
  readonly buttons: readonly Button[];
}

export type Control = DicePad | ButtonRow | Form;

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Piece extends Place {
  readonly kind: 'pawn' | 'home' | 'key';
  /** Whose it is. */
  readonly owner?: string;
  readonly size: number;
}

/** What stands on the kit's picture of the board, in that picture's coordinates. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The same in words. */
  readonly description: string;
  readonly pieces: readonly Piece[];
  /** Set for a board that is too fine for a phone: where to zoom, and the size of a cell. */
  readonly zoom?: Place & { readonly cell: number };
  /** Large words in the middle of the board. */
  readonly caption?: { readonly label: string; readonly value: string };
  /** Cells that can be chosen, and then confirmed. */
  readonly choice?: {
    readonly verb: string;
    /** Path data for one cell, round its centre. */
    readonly outline: string;
    readonly spots: readonly (Place & Button)[];
  };
}

/** A game's state as the page shows it. The page itself knows no game. */
export interface Screen {
  /** By seat. */
  readonly standings: readonly string[];
  readonly controls: readonly Control[];
  /** The usual next taps, kept in view at the foot of the page. */
  readonly actions: readonly Button[];
  readonly scene?: Scene;
  /** Shown in place of the controls until someone taps on. */
  readonly pause?: { readonly title: string; readonly lines: readonly string[]; readonly controls: readonly Control[] };
  readonly corrections: readonly Form[];
}

/** What the web page needs from a game. */
export interface Panel<T extends GameTypes = GameTypes> {
  screen(state: T['state']): Screen;
}

export function playerField(names: readonly string[], label = 'Player'): Field {
  return { label, options: names.map((name, seat) => ({ label: name, value: String(seat + 1) })) };
}

export function correctionForm(title: string, ...parts: Form['parts']): Form {
  return { kind: 'form', title, parts, submit: 'Correct', optional: true };
}
