import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { FACES as BALLOON_FACES } from '../../src/games/upperbound/kit/faces.js';
import { box, MM_PER_POINT } from '../../src/print/geometry.js';
import { breaksOf } from '../../src/print/text/breaks.js';
import { ROOT } from '../support/command.js';
import { backwards, shown, studioWith, WIDE_FONT } from '../support/type.js';

const studio = studioWith({ font: WIDE_FONT });
const set = (text, width, style = {}, height = 200, using = studio) =>
  using
    .sketch(width, height)
    .fit(text, box(0, 0, width, height), { size: 10, ...style })
    .done().marks;
const fontsOf = (labels) => labels.flatMap((label) => label.runs.map((run) => run.font.postscriptName));
const leftOf = (label) => label.x + label.shift.x;
const rightOf = (label) =>
  leftOf(label) + label.runs.reduce((sum, run) => sum + run.width, 0) * label.size * MM_PER_POINT;

test.each([
  'and/|or',
  'well-|known |dash—|here',
  '10\u00a0mm |2–6 |1/2 |11,4',
  'https://example.org/|a/|b',
  '鍵|を|取|る。|「家」|へ',
  'one\u200b|two\u2060three',
])('a line may break at %j', (marked) => {
  const text = marked.replaceAll('|', '');
  const pieces = breaksOf(text).map(({ position }, index, all) => text.slice(all[index - 1]?.position ?? 0, position));
  expect(pieces.join('|')).toBe(marked);
});

test('a soft hyphen shows only where the line breaks', () => {
  const word = 'Sieben\u00admeilen\u00adstiefel';
  expect(set(word, 60).map(shown)).toEqual(['Siebenmeilenstiefel']);
  expect(set(word, 22).map(shown)).toEqual(['Siebenmeilen-', 'stiefel']);
});

test('a blank line parts paragraphs', () => {
  const [one, two, three] = set('One\nTwo\n\nThree', 60);
  expect([one, two, three].map(shown)).toEqual(['One', 'Two', 'Three']);
  expect(three.y - two.y).toBeGreaterThan(1.5 * (two.y - one.y));
});

test('fitted text stays in its box and loses no letter', () => {
  const text = fc.string({ unit: fc.constantFrom(...'WAVifö1Ж   -/—.\u00ad\u00a0\n'), maxLength: 150 });
  const letters = (words) => words.replace(/[\s\u00ad-]/g, '');
  fc.assert(
    fc.property(text, fc.integer({ min: 8, max: 60 }), (words, width) => {
      const labels = set(words, width, { align: 'middle' }, 900);
      expect(letters(labels.map(shown).join(''))).toBe(letters(words));
      expect(labels.filter((label) => leftOf(label) < -0.01 || rightOf(label) > width + 0.01)).toEqual([]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test.each([
  ['צעד קטן', backwards('צעד קטן')],
  ['זוז 12 (או A7) צעדים.', `.${backwards('צעדים')} (A7 ${backwards('או')}) 12 ${backwards('זוז')}`],
  ['Say שלום עולם, Ada', `Say ${backwards('שלום עולם')}, Ada`],
  ['خطوة ١٢', `١٢ ${backwards('خطوة')}`],
])('%s is shown in its order', (text, fromTheLeft) => {
  expect(set(text, 100).map(shown)).toEqual([fromTheLeft]);
});

test('right-to-left text wraps from its first word, at the right', () => {
  const labels = set('אחד שתיים שלוש ארבע חמש שש', 22);
  expect(labels.length).toBeGreaterThan(1);
  expect(labels.map((label) => backwards(shown(label))).join(' ')).toBe('אחד שתיים שלוש ארבע חמש שש');
  for (const label of labels) expect(rightOf(label)).toBeCloseTo(22);
  // A name in a chart's key must stay beside its own mark.
  expect(leftOf(set('דן', 40)[0])).toBeCloseTo(0);
});

test('Arabic letters take their joined forms', () => {
  const ids = (text) => set(text, 50)[0].runs[0].glyphs.map(({ glyph }) => glyph.id);
  expect(new Set([...ids('ببب'), ...ids('ب')]).size).toBe(4);
});

test('a title is shortened with a warning, but only when asked and needed', () => {
  const own = studioWith();
  const style = { size: 20, face: 'logo', shortenAt: 9, lines: 1, what: 'the title' };
  expect(set('Short', 40, style, 10, own).map(shown)).toEqual(['Short']);
  expect(own.typeface.notes()).toEqual([]);
  const [label] = set('Long title '.repeat(18), 40, style, 10, own);
  expect([shown(label), label.size]).toEqual([expect.stringMatching(/^Long title .*(Long|title)…$/), 9]);
  expect(own.typeface.notes()).toEqual([expect.stringMatching(/the title.*shortened/)]);
  expect(() => set('Long title '.repeat(18), 40, { ...style, shortenAt: undefined }, 10)).toThrow(
    /no room for the title/,
  );
});

test.each([
  ['Key', 'logo', ['PrintplayFable-700Bold']],
  ['Key1', 'logo', ['PrintplayFable-700Bold', 'Alegreya-ExtraBold']],
  ['Key Привет', 'logo', ['Alegreya-ExtraBold']],
  ['Key ♠', 'logo', ['PrintplaySans-Bold']],
  ['Key ♠', 'regular', ['Alegreya-Regular', 'PrintplaySans-Regular']],
  ['Key ╬', 'italic', ['Alegreya-Italic', 'DejaVuSans']],
])('%s as %s is set in %j', (text, face, fonts) => {
  expect(fontsOf(set(text, 100, { face }))).toEqual(fonts);
});

test('a word is not split between fonts for want of one letter', () => {
  const balloons = studioWith({ look: { faces: BALLOON_FACES } });
  expect(fontsOf(set('Tiếng Việt', 100, {}, 20, balloons))).toEqual(['PrintplaySans-Regular']);
});

test('figures are lining, and letter-spacing goes between letters', () => {
  const [{ font, glyphs }] = set('0123456789', 100)[0].runs;
  for (const { glyph } of glyphs) expect(glyph.bbox.maxY / font.capHeight).toBeGreaterThan(0.9);
  const extra = studio.measure('HHHH', 10, 'bold', 0.2) - studio.measure('HHHH', 10, 'bold');
  expect(extra).toBeCloseTo(3 * 0.2 * 10 * MM_PER_POINT);
});

test.each([
  ['Regular', 'regular'],
  ['Bold', 'logo'],
  ['It', 'italic'],
  ['BoldIt', 'boldItalic'],
])('every character of Source Sans %s prints as %s', (file, face) => {
  const original = create(readFileSync(join(ROOT, 'node_modules', 'source-sans', 'TTF', `SourceSans3-${file}.ttf`)));
  const codes = original.characterSet.filter((code) => code > 31 && original.hasGlyphForCodePoint(code));
  const text = codes.map((code) => String.fromCodePoint(code)).join(' ');
  const [label] = studioWith().sketch(1, 1).label(text, 0, 0, { size: 10, face }).done().marks;
  const glyphs = label.runs.flatMap((run) => run.glyphs);
  expect(glyphs.length).toBeGreaterThan(2000);
  expect(glyphs.filter(({ glyph }) => glyph.id === 0)).toEqual([]);
});

test('no subset bears a reserved name', () => {
  const folder = join(ROOT, 'dist', 'fonts');
  const fonts = readdirSync(folder).filter((name) => name.endsWith('.ttf'));
  const names = fonts
    .map((name) => create(readFileSync(join(folder, name))))
    .map((font) => `${font.fullName} ${font.familyName} ${font.postscriptName}`);
  expect(names.join()).toContain('Printplay Sans');
  expect(names.join()).not.toMatch(/Source|Cinzel|Limelight/);
});
