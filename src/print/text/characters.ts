import { listed } from '../../core/words/phrases.js';

/** These print nothing: they steer breaking and direction, or choose a symbol's variant or skin tone. */
export const UNSEEN =
  /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]|[\ufe00-\ufe0f]|\p{Emoji_Modifier}/gu;
/** These reach only the user's font, for Persian, and the symbols' font, for joined emoji. */
export const JOINERS = /[\u200c\u200d]/g;
/** What must be taken out or replaced before a font sees it. */
export const STEERING = new RegExp(`${UNSEEN.source}|${JOINERS.source}|[\\n\\u00a0\\ufffc]`, 'u');
export const ASCII = /^[ -~\n]*$/;
/** A letter with its accents, or a flag or joined emoji, which one font must set. */
export const CLUSTERS =
  /(?:\p{RI}{2}|[\s\S])(?:\u200d\p{Extended_Pictographic}|[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200c|\u200d)*/gu;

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
