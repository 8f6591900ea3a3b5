import { UsageProblem } from '../core/problem.js';
import { listed } from '../core/words/phrases.js';
import { didYouMean } from '../core/words/suggest.js';
import { fold, quoted } from '../core/words/text.js';
import { formatLength, type Point, type Size } from './geometry.js';
import { CARD_SIZES, PAPERS, upright } from './options.js';

const UNITS = {
  mm: { millimetres: 1, name: 'millimetres', spelling: /^(mm|millimet(re|er)s?)$/ },
  in: { millimetres: 25.4, name: 'inches', spelling: /^(in\.?|inch(es)?|"|'')$/ },
  cm: { millimetres: 10, name: 'centimetres', spelling: /^(cm|centimet(re|er)s?)$/ },
} as const;
type Unit = keyof typeof UNITS;
const UNIT_NAMES = Object.keys(UNITS) as Unit[];

/** In mm. A bare number below the usual ones was probably meant in another unit. */
const LENGTHS = {
  margin: { most: 1000, usual: [1, 30] },
  cell: { most: 1000, usual: [5, 60] },
  bleed: { most: 50, usual: [0.5, 10] },
} as const;
export type LengthKind = keyof typeof LENGTHS;

/** `usual` bounds the shorter side. Nothing can be printed below it. */
const SIZES = {
  paper: { named: PAPERS, usual: [43, 1200] },
  card: { named: CARD_SIZES, usual: [35, 130] },
} as const;
/** The longest side that a PDF page may have. */
const LONGEST_SIDE = 5000;
const LONGEST_TEXT = 100;

interface Measure {
  readonly amount: number;
  readonly unit?: Unit;
}

/** Folding alone would turn 8½ into 81⁄2. */
function plain(typed: string): string {
  return fold(typed.replace(/[¼-¾⅐-⅞]/g, ' $&')).replaceAll('⁄', '/');
}

/** `6.35`, `-0,5 cm`, `1/8in` or `8 1/2"`. */
function readMeasure(text: string): Measure | undefined {
  const [, sign, decimal, whole = 0, over, under, word] =
    /^([+-]?)(?:(\d*[.,]?\d+)|(?:(\d+)[ -])?(\d+)\/([1-9]\d*)) ?(\D*)$/.exec(text.trim()) ?? [];
  const unit = UNIT_NAMES.find((name) => UNITS[name].spelling.test(word ?? ''));
  if (word === undefined || (word !== '' && unit === undefined)) return undefined;
  // A thousand, or one.
  if (/^[1-9]\d*,000$/.test(decimal ?? '')) return undefined;
  const amount = decimal ? Number(decimal.replace(',', '.')) : Number(whole) + Number(over) / Number(under);
  return { amount: sign === '-' ? 0 - amount : amount, unit };
}

/** Rounded, so that 8.5in is exactly Letter's 215.9. */
function millimetres(amount: number, unit: Unit = 'mm'): number {
  return Math.round(amount * UNITS[unit].millimetres * 1e6) / 1e6;
}

/**
 * Two measures, if there is just one way to read them. A unit given once is for both. A sign that parts the two can't
 * also stand inside a number, and they can't differ in their decimal signs: `1,2,0.4` and `1,2 0.4` may be three.
 */
function readPair(text: string, separator: RegExp): readonly [Measure, Measure] | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  const readings = [...text.matchAll(separator)].flatMap((gap) => {
    const halves = [text.slice(0, gap.index), text.slice(gap.index + gap[0].length)];
    const isBlurred =
      gap[0] === ' ' ? /\d \d+\/|,.*\.\d|\.\d.*,/.test(text) : gap[0].includes(',') && halves.join('').includes(',');
    const [a, b] = halves.map(readMeasure);
    if (!a || !b || isBlurred) return [];
    return [
      [
        { ...a, unit: a.unit ?? b.unit },
        { ...b, unit: b.unit ?? a.unit },
      ] as const,
    ];
  });
  return readings.length === 1 ? readings[0] : undefined;
}

/** The units in which a bare number that is too small for millimetres would be a usual one. */
function likelyUnits({ amount, unit }: Measure, [least, most]: readonly [number, number]): Unit[] {
  if (unit !== undefined || amount >= least) return [];
  return UNIT_NAMES.filter((name) => millimetres(amount, name) >= least && millimetres(amount, name) <= most);
}

function suggest(bare: string, units: readonly Unit[]): string {
  return `For ${units.map((unit) => `${UNITS[unit].name}, write ${bare}${unit}`).join('; for ')}.`;
}

/** A length in mm. `label` is what the user calls the setting, such as `--bleed`. */
export function parseLength(label: string, typed: string, kind: LengthKind): number {
  const { most, usual } = LENGTHS[kind];
  const measure = typed.length > LONGEST_TEXT ? undefined : readMeasure(plain(typed));
  const length = measure ? millimetres(measure.amount, measure.unit) : Number.NaN;
  if (!measure || length < 0 || length > most) {
    throw new UsageProblem(
      `${label} must be a length from 0 to ${most} mm, such as 12, 1.2cm or 0.5in, not ${quoted(typed)}.`,
    );
  }
  const units = likelyUnits(measure, usual);
  if (units.length === 0) return length;
  throw new UsageProblem(
    `${label} ${length} is very small, so it needs its unit. ${suggest(String(length), [...units, 'mm'])}`,
  );
}

/** A named size or `WxH`, in mm. */
export function parseSize(label: string, typed: string, kind: keyof typeof SIZES): Size {
  const named: Readonly<Record<string, Size>> = SIZES[kind].named;
  const word = plain(typed);
  const known = Object.hasOwn(named, word) ? named[word] : undefined;
  if (known) return known;
  const [across, down] = readPair(word, /[x×*х]|by/g) ?? [{ amount: 0 }, { amount: 0 }];
  const sizeIn = (unit?: Unit): Size => ({
    width: millimetres(across.amount, across.unit ?? unit),
    height: millimetres(down.amount, down.unit ?? unit),
  });
  const { width: shorter, height: longer } = upright(sizeIn());
  if (shorter <= 0 || longer > LONGEST_SIDE) {
    const names = Object.keys(named);
    throw new UsageProblem(
      `${label} must be ${listed([...names, `WxH in mm, cm or in (up to ${LONGEST_SIDE} mm)`], 'or')}, not ${quoted(typed)}.${didYouMean(word, names)}`,
    );
  }
  const units = likelyUnits({ amount: shorter, unit: across.unit }, SIZES[kind].usual);
  if (units.length === 0) return sizeIn();
  const isNamed = ({ width, height }: Size): boolean =>
    Object.values(named).some((size) => Math.hypot(size.width - width, size.height - height) < 2);
  const exact = units.filter((unit) => isNamed(upright(sizeIn(unit))));
  const bare = `${formatLength(across.amount)}x${formatLength(down.amount)}`;
  throw new UsageProblem(
    `${label} ${bare} is in millimetres, which is too small. ${suggest(bare, exact.length > 0 ? exact : units)}`,
  );
}

/** Two signed lengths, right and down, in mm. */
export function parseOffset(label: string, typed: string): Point {
  const [x, y] = readPair(plain(typed), / ?[,;] ?| /g) ?? [];
  if (x && y) return { x: millimetres(x.amount, x.unit), y: millimetres(y.amount, y.unit) };
  throw new UsageProblem(
    `${label} is two lengths, right and down, such as 1.5,-2 in mm or 0.05,0.1in, not ${quoted(typed)}. With decimal commas, write "1,5;-2".`,
  );
}
