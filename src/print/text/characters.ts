import { listed } from '../../core/words/phrases.js';

/** These steer breaking and direction and print nothing. Joiners reach only the user's font, for Persian. */
export const UNSEEN = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[\ufe0e\ufe0f]/g;
export const JOINERS = /[\u200c\u200d]/g;
/** What must be taken out or replaced before a font sees it. */
export const STEERING = new RegExp(`${UNSEEN.source}|${JOINERS.source}|[\\n\\u00a0\\ufffc]`);
export const ASCII = /^[ -~\n]*$/;
/** A letter with its accents, which one font must set. */
export const CLUSTERS = /[\s\S][\p{M}\u200c\u200d]*/gu;

export function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export function named(characters: Iterable<string>): string {
  return listed([...new Set(characters)].slice(0, 8).map((character) => `${character} (${codeOf(character)})`));
}

/** The characters that need a glyph and are not ASCII, which all our fonts have. */
export function unusual(text: string): string[] {
  if (ASCII.test(text)) return [];
  return (
    text
      .replace(UNSEEN, '')
      .replace(JOINERS, '')
      .match(/[^ -~\n\u00a0\ufffc]/gu) ?? []
  );
}
