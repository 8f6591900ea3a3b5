import type { Pictures } from '../../core/design/pictures.js';
import type { Design } from '../../core/design/rules.js';
import type { WrittenSetting } from '../../formats/design/printing.js';
import type { Size } from '../../print/geometry.js';
import type { Image } from '../../print/pictures/image.js';

/** A design's files, by their paths. */
export type ChosenFiles = ReadonlyMap<string, ChosenFile>;

export interface ChosenFile {
  readonly size: number;
  /** Left out of a picture that the job won't open. */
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
  /** Where the files that it names are. An edition has none. */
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
