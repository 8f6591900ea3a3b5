import { create, type Font } from 'fontkit';
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { listed } from '../../core/words/phrases.js';
import { quoted } from '../../core/words/text.js';
import type { FontSource, PrintHost } from '../host.js';
import { ASCII, CLUSTERS, codeOf, JOINERS, named, STEERING, UNSEEN, unusual } from './characters.js';
import { mirrored } from './direction.js';
import { type Face, type Faces, fontsFor, isDisplay, SYMBOLS } from './faces.js';
import { hasCharacter, lendKerning } from './plain-letters.js';
import { type Run, shapedRun } from './shaping.js';

const opened = new Map<string, Font>();

function builtInFont(host: PrintHost, name: string): Font {
  const font = opened.get(name) ?? lendKerning(create(host.font(name)) as Font, host.kerning?.(name));
  opened.set(name, font);
  return font;
}

function openUserFont({ path, bytes }: FontSource): Font {
  if (String.fromCharCode(...bytes.subarray(0, 3)) === 'wOF')
    throw new Problem(`${path} is a web font. Give --font a .ttf or .otf file.`);
  try {
    const file = create(bytes);
    const first = 'fonts' in file ? file.fonts[0] : file;
    // Tables are read lazily, so use them now to find a broken file before any work.
    first?.layout('a');
    first?.createSubset().encode();
    if (first) return first;
  } catch {
    // Whatever fontkit tripped on, the remedy is the same.
  }
  throw new Problem(`${path} is not a font that can be embedded. Give --font a .ttf or .otf file with outlines.`);
}

export type { Face, Run };

/** The fonts chosen for one text, so that all its lines look alike. */
export interface Voice {
  /** From the baseline to the middle of a capital letter, in ems. */
  readonly capMiddle: number;
  /** From left to right. `spacing` is in ems. */
  runs(text: string, rtl: boolean, spacing: number): readonly Run[];
}

export interface Typeface {
  readonly hasUserFont: boolean;
  /** The text as it will print. One with a character in no font is refused, by the name `what`. */
  printable(text: string, face: Face, what?: string): string;
  /** The best font of a face that has all of a text's letters, or in a display face all of its characters. */
  voice(text: string, face: Face): Voice;
  /** Notes that a text lost its end. */
  shortened(what: string): void;
  /** Notes any other way in which a text fell short, as a sentence. */
  note(sentence: string): void;
  /** How often a text has fallen short, or had a character spelled. */
  mishaps(): number;
  /** What the user should know about the text set so far. */
  notes(): string[];
}

function has(font: Font | undefined, text: string): boolean {
  for (const character of text) if (!font || !hasCharacter(font, character)) return false;
  return true;
}

/**
 * A game's faces, backed by our sans, the user's font and then the symbols. Text with a character in none of them
 * is refused, or with `spell` printed with that character's code, for names that can't be edited any more.
 */
export function openTypeface(host: PrintHost, faces: Faces, whenMissing: 'refuse' | 'spell'): Typeface {
  const source = host.userFont();
  const userFont = source && openUserFont(source);
  const [spelled, cut, noted] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [voices, voicesByText] = [new Map<string, Voice>(), new Map<string, Voice>()];
  let userFontUsed = false;
  let mishaps = 0;
  const inFont = (name: string, text: string): boolean => has(builtInFont(host, name), text);

  function makeVoice(names: readonly string[], figures: string | undefined): Voice {
    const lead = builtInFont(host, at(names, 0));
    const known = new Map<string, readonly Run[]>();
    const fontOf = (cluster: string): Font | undefined => {
      const letters = cluster.replace(JOINERS, '');
      const name = figures !== undefined && /^\d$/.test(letters) ? figures : names.find((one) => inFont(one, letters));
      if (name !== undefined) return builtInFont(host, name);
      if (has(userFont, letters)) return userFont;
      return inFont(SYMBOLS, letters) ? builtInFont(host, SYMBOLS) : undefined;
    };
    const isAllIn = (text: string): boolean =>
      !STEERING.test(text) && unusual(text).every((character) => has(lead, character));
    function split(text: string, rtl: boolean): { font: Font; text: string }[] {
      if (!rtl && figures === undefined && text !== '' && isAllIn(text)) return [{ font: lead, text }];
      const pieces: { font: Font; text: string }[] = [];
      const clusters = text.replace(UNSEEN, '').replaceAll('\u00a0', ' ').match(CLUSTERS) ?? [];
      for (const cluster of clusters.flatMap((whole) => (fontOf(whole) ? [whole] : [...whole]))) {
        // Right-to-left words take their spaces and brackets from the font that has their letters.
        const font = (rtl && has(userFont, cluster) ? userFont : fontOf(cluster)) ?? lead;
        userFontUsed ||= font === userFont;
        const isOfFace = names.some((name) => builtInFont(host, name) === font);
        const letters = isOfFace ? cluster.replace(JOINERS, '') : cluster;
        const last = pieces.at(-1);
        if (last?.font === font) last.text += letters;
        else if (letters !== '') pieces.push({ font, text: letters });
      }
      return pieces;
    }
    return {
      capMiddle: lead.capHeight / lead.unitsPerEm / 2,
      runs(text, rtl, spacing) {
        const key = rtl || spacing !== 0 ? `\n${rtl} ${spacing} ${text}` : text;
        const runs =
          known.get(key) ??
          (rtl ? split(mirrored(text), true).reverse() : split(text, false)).map((piece) =>
            shapedRun(piece.font, piece.text, rtl, spacing),
          );
        known.set(key, runs);
        return runs;
      },
    };
  }

  function chooseVoice(rare: readonly string[], face: Face): Voice {
    const [all, texts] = [fontsFor(faces, face), fontsFor(faces, isDisplay(face) ? 'bold' : face)];
    const letters = rare.filter((one) => /[\p{L}\p{M}]/u.test(one) && texts.some((name) => inFont(name, one)));
    const lead =
      (isDisplay(face) ? all.find((name) => inFont(name, rare.join(''))) : undefined) ??
      texts.find((name) => inFont(name, letters.join(''))) ??
      at(texts, 0);
    const key = `${face} ${lead}`;
    const figures = faces.logoBorrowsFigures && lead === faces.logo ? fontsFor(faces, 'heading')[0] : undefined;
    const voice = voices.get(key) ?? makeVoice([lead, ...texts, ...all], figures);
    voices.set(key, voice);
    return voice;
  }

  return {
    hasUserFont: userFont !== undefined,
    printable(given, face, what) {
      if (ASCII.test(given)) return given;
      const text = given.normalize('NFC');
      const missing = unusual(text).filter(
        (character) =>
          !has(userFont, character) && ![...fontsFor(faces, face), SYMBOLS].some((name) => inFont(name, character)),
      );
      if (missing.length === 0) return text;
      if (whenMissing === 'refuse') {
        throw new Problem(
          `The font lacks ${named(missing)}, used in ${what ?? quoted(text)}. Change the text, or give ${userFont ? 'another' : 'a'} font that has it with --font FILE.`,
        );
      }
      mishaps++;
      for (const character of missing) spelled.add(character);
      return [...text]
        .map((character) => (missing.includes(character) ? `[${codeOf(character)}]` : character))
        .join('');
    },
    voice(text, face) {
      const rare = unusual(text);
      const key = `${face} ${[...new Set(rare)].join('')}`;
      const voice = voicesByText.get(key) ?? chooseVoice(rare, face);
      voicesByText.set(key, voice);
      return voice;
    },
    shortened(what) {
      mishaps++;
      cut.add(what);
    },
    note(sentence) {
      mishaps++;
      noted.add(sentence);
    },
    mishaps: () => mishaps,
    notes: () => [
      ...noted,
      ...(cut.size > 0
        ? [`There is too little room for ${listed([...cut])}, so in places it is shortened with "…".`]
        : []),
      ...(spelled.size > 0
        ? [`The font lacks ${named(spelled)}, so the code is printed instead. Use --font FILE to supply it.`]
        : []),
      ...(userFont && !userFontUsed
        ? ['--font was not needed: it supplies only characters that the built-in font lacks.']
        : []),
    ],
  };
}
