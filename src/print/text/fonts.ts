import { create, type Font } from 'fontkit';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/text.js';
import { listed } from '../../core/words.js';
import type { FontSource, PrintHost } from '../host.js';
import { shaped, wordsOf } from './shaping.js';

const FILES = { regular: 'Regular', bold: 'Bold', italic: 'It', boldItalic: 'BoldIt' } as const;
export type Face = keyof typeof FILES;

/** From the baseline to the middle of a capital letter, in ems. */
export const CAP_MIDDLE = 0.33;

/** Text that one font can set. */
export interface Run {
  readonly font: Font;
  readonly text: string;
  /** In ems. */
  readonly width: number;
}

const builtIn = new Map<Face, Font>();

function builtInFont(host: PrintHost, face: Face): Font {
  const font = builtIn.get(face) ?? (create(host.font(`SourceSans3-${FILES[face]}`)) as Font);
  builtIn.set(face, font);
  return font;
}

function openFont({ path, bytes }: FontSource): Font {
  if (String.fromCharCode(...bytes.subarray(0, 3)) === 'wOF')
    throw new Problem(`${path} is a web font. Give --font a .ttf or .otf file.`);
  try {
    const opened = create(bytes);
    const first = 'fonts' in opened ? opened.fonts[0] : opened;
    // Tables are read lazily, so use them now to find a broken file before any work.
    first?.layout('a');
    first?.createSubset().encode();
    if (first) return first;
  } catch {
    // Whatever fontkit tripped on, the remedy is the same.
  }
  throw new Problem(`${path} is not a font that can be embedded. Give --font a .ttf or .otf file with outlines.`);
}

function codeOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

export interface Typeface {
  /** Splits text by font and measures it. `what` names the text if it is refused. */
  runs(text: string, face: Face, what?: string): readonly Run[];
  /** In ems. */
  width(text: string, face: Face, what?: string): number;
  /** What the user should know about the characters set so far. */
  notes(): string[];
}

/**
 * Our typeface, backed by the user's font for characters that it lacks. Text with a character in neither
 * is refused, or with `spell` printed with that character's code, for names that can't be edited any more.
 */
export function openTypeface(host: PrintHost, whenMissing: 'refuse' | 'spell'): Typeface {
  const source = host.userFont();
  const fallback = source && openFont(source);
  const spelled = new Set<string>();
  const measured = new Map<string, readonly Run[]>();
  let fallbackUsed = false;
  const named = (characters: Iterable<string>): string =>
    listed([...new Set(characters)].slice(0, 8).map((character) => `${character} (${codeOf(character)})`));

  function split(text: string, face: Face, what: string | undefined): Run[] {
    const own = builtInFont(host, face);
    const pieces: { font: Font; text: string }[] = [];
    const missing: string[] = [];
    for (const character of text.normalize('NFC').replace(/\u200d|[\ufe0e\ufe0f]/g, '')) {
      const font = [own, fallback].find((candidate) => candidate?.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
      if (font === undefined) missing.push(character);
      fallbackUsed ||= font !== undefined && font === fallback;
      const piece = { font: font ?? own, text: font ? character : `[${codeOf(character)}]` };
      const last = pieces.at(-1);
      if (last?.font === piece.font) last.text += piece.text;
      else pieces.push(piece);
    }
    if (missing.length > 0 && whenMissing === 'refuse') {
      throw new Problem(
        `The font lacks ${named(missing)}, used in ${what ?? quoted(text)}. Change the text, or give ${fallback ? 'another' : 'a'} font that has it with --font FILE.`,
      );
    }
    for (const character of missing) spelled.add(character);
    return pieces.map((piece) => ({
      ...piece,
      width: wordsOf(piece.text).reduce((sum, word) => sum + shaped(piece.font, word).width, 0) / piece.font.unitsPerEm,
    }));
  }

  function runs(text: string, face: Face, what?: string): readonly Run[] {
    const key = `${face} ${text}`;
    const found = measured.get(key) ?? split(text, face, what);
    measured.set(key, found);
    return found;
  }

  return {
    runs,
    width: (text, face, what) => runs(text, face, what).reduce((sum, run) => sum + run.width, 0),
    notes: () => [
      ...(spelled.size > 0
        ? [`The font lacks ${named(spelled)}, so the code is printed instead. Use --font FILE to supply it.`]
        : []),
      ...(fallback && !fallbackUsed
        ? ['--font was not needed: it supplies only characters that the built-in font lacks.']
        : []),
    ],
  };
}
