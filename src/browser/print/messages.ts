import type { Pictures } from '../../core/design/pictures.js';
import type { Design } from '../../core/design/rules.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import type { Size } from '../../print/geometry.js';
import type { Image } from '../../print/pictures/image.js';

/** Files that the user picked or dropped, by their paths within what was picked. */
export type ChosenFiles = ReadonlyMap<string, ChosenFile>;

/** The page reads a file only once the worker wants it. WebKit lets no worker do that for a page on a disk. */
export interface ChosenFile {
  readonly blob: { readonly size: number };
  readonly bytes?: Uint8Array;
}

export interface ChosenDesign {
  /** Which of the files is the design. */
  readonly path: string;
  readonly files: ChosenFiles;
}

/** A design as it is sent to the worker. */
export interface Order {
  readonly game: string;
  readonly design: Design;
  readonly pictures?: Pictures;
  readonly print?: readonly WrittenSetting[];
  /** Where the files that it names are. Without these, they are packed into the page. */
  readonly chosen?: ChosenDesign;
}

export interface Progress {
  readonly doing: string;
  /** Of the whole job, from 0 to 1. */
  readonly share: number;
}

/** What the worker can ask of the page that started it. */
export interface PageCalls {
  readPicture(path: string, file: Uint8Array, room: Size): Promise<Image>;
  progress(progress: Progress): void;
}
