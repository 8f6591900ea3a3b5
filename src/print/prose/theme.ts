import type { PictureRef } from '../../core/design/pictures.js';
import type { Art } from '../art/art.js';
import type { Sketch } from '../art/sketch.js';
import type { Box } from '../geometry.js';
import type { Face } from '../text/faces.js';
import type { BoxStyle } from '../text/labels.js';

/** Words for `sketch.fit`, with the style that tags them and names them in a warning. Add a size and a colour. */
export interface Wording {
  readonly text: string;
  readonly style: Omit<BoxStyle, 'size'>;
}

/** What opens a sheet. A report, or a user's template, may have no story and no facts. */
export interface Opening {
  readonly title: Wording;
  readonly story?: Wording;
  /** Such as the players and the playing time, each with the small picture that the template gave it. */
  readonly facts: readonly (Wording & { readonly art?: Art })[];
  /** The designer's own picture for a rule sheet, to be asked of `studio.picture`, and the stamp for it. */
  readonly cover?: PictureRef;
  readonly version?: string;
}

export interface HeadingLook {
  readonly face?: Face;
  /** Times the size of body text. */
  readonly scale?: number;
  readonly spacing?: number;
  readonly capitals?: boolean;
  readonly centred?: boolean;
  readonly colour?: string;
  /** Room above and below the words for `decorate`, and room before them, in ems of body text. */
  readonly padding?: number;
  readonly indent?: number;
  /** Draws behind the words. `whole` is as wide as the column. */
  decorate?(sketch: Sketch, whole: Box, words: Box): void;
}

/** How a game's rule sheet, aids and reports are dressed. Whatever is left out is drawn plainly, in its hue. */
export interface Theme {
  /** From one baseline to the next, in ems. */
  readonly leading?: number;
  /** Across the head of the first page, as tall as it likes. */
  masthead?(opening: Opening, width: number): Art;
  readonly heading?: HeadingLook;
  readonly subheading?: HeadingLook;
  readonly bullet?: Art;
  /** The colour of a numbered step's disc. */
  readonly stepColour?: string;
  /** The ground of a call-out. `kind` is the word after `::: box`, or empty. */
  panel?(sketch: Sketch, area: Box, kind: string): void;
  /** Draws behind a page. `text` is where the words go, and `printable` is inside the margin. */
  border?(sketch: Sketch, text: Box, printable: Box): void;
}
