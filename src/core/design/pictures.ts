import { fold } from '../words/text.js';

export const ICON_PREFIX = 'icon:';

/** The name in `icon:NAME`, as game-icons.net spells it. */
export function iconName(source: string): string {
  return fold(source.slice(ICON_PREFIX.length)).replace(/[ _]/g, '-');
}

/** A picture that a designer named. It is only read when a kit is printed, and is no part of the rules or of a save. */
export interface PictureRef {
  /** `icon:NAME`, or a file's path as the host knows it. */
  readonly source: string;
  /** Where it was named, for messages: "deck.csv, row 4". */
  readonly where: string;
}

export interface Pictures {
  /** One for each row of the deck, in order. */
  readonly cards?: readonly (PictureRef | undefined)[];
  /** For each row of the deck, the back that it has in place of `back`. */
  readonly backs?: readonly (PictureRef | undefined)[];
  readonly back?: PictureRef;
  readonly cover?: PictureRef;
}

export function pictureFiles({ cards = [], backs = [], back, cover }: Pictures): string[] {
  return [...cards, ...backs, back, cover].flatMap((ref) =>
    ref && !ref.source.startsWith(ICON_PREFIX) ? ref.source : [],
  );
}
