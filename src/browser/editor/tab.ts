import type { BaseRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import type { FileChanges, Folder, KeptDesign } from '../designs/design.js';

/** It is called again if another tab has written meanwhile, so it must work on the folder that it is given. */
export type Edit = (folder: Folder) => FileChanges | Folder;

/** What every tab of the Design screen is given. */
export interface Editing {
  readonly game: Game;
  /** As it is stored, with what it reads as or its mistake in `now`. It follows each change after a moment. */
  readonly design: KeptDesign;
  /** The files, which show each change at once. */
  readonly folder: Folder;
  /** That of the design file among them. */
  readonly text: string;
  /** As they last stood with no mistake, or failing that the game's own. */
  readonly rules: BaseRules;
  /**
   * Makes a change that is kept at once and can be undone. `what` follows "Undo", as in "the hand size". Changes in a
   * row with the same `field` are one step of undo. A `Problem` that `edit` throws is shown, and nothing changes.
   */
  change(what: string, edit: Edit, field?: string): void;
  /** The same for the design file's text. */
  changeText(what: string, edit: (text: string) => string, field?: string): void;
  /** Gives the design's id, once the store has every change. */
  stored(): Promise<string>;
}

export interface TabProps {
  readonly editing: Editing;
}
