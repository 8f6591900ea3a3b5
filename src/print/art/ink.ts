import type { InkMode } from '../options.js';

/** For charts. From the Okabe–Ito palette, which stays distinct with every common colour blindness. */
export const HUES = {
  gold: '#e69f00',
  sky: '#56b4e9',
  green: '#009e73',
  blue: '#0072b2',
  vermilion: '#d55e00',
  purple: '#b0609c',
  night: '#1c2b3f',
} as const;

export const WHITE = '#ffffff';
const BLACK = '#000000';
/** The contrast ratio that keeps small type readable on a tint. */
const LEGIBLE_CONTRAST = 5.5;

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  /** Lengths of dash and gap: `'1 0.5'`. With round caps, `'0 1'` makes dots. */
  readonly dash?: string;
  /** Round unless given. */
  readonly join?: 'round' | 'miter' | 'bevel';
  /** Butt unless given. */
  readonly cap?: 'butt' | 'round' | 'square';
  /** Where outlines overlap, `evenodd` (the default) leaves a hole and `nonzero` fills. */
  readonly rule?: 'evenodd' | 'nonzero';
}

/** A game's colours by name, as `#rrggbb`. Generic sheets use these three; the rest are the game's own. */
export interface Palette {
  readonly text: string;
  /** For lesser text. */
  readonly soft: string;
  /** For rules and cut lines. */
  readonly faint: string;
  readonly [name: string]: string;
}

/** For sheets that belong to no game. */
export const PLAIN_PALETTE: Palette = { text: HUES.night, soft: '#4d5a6b', faint: '#9aa3ae' };

/** Art asks for every colour through its ink, so that one drawing serves colour, grey and low ink. */
export interface Ink {
  readonly mode: InkMode;
  readonly text: string;
  /** For lesser text. */
  readonly soft: string;
  /** For rules and cut lines. */
  readonly faint: string;
  /** A hue for a line; `strength` below 1 makes it paler. */
  line(hue: string, strength?: number): string;
  /** A hue dark enough for text. */
  heading(hue: string): string;
  /** A pale fill, or none on low ink. */
  tint(hue: string, strength: number): string | undefined;
  /** A fill that carries a picture, so low ink keeps it, at half the strength. */
  shade(hue: string, strength?: number): string;
  /** A full-strength shape, which low ink only outlines. */
  solid(hue: string, width?: number): Paint;
  /** For text or an icon on top of a solid shape. */
  readonly reversed: string;
}

export function channels(colour: string): number[] {
  return [1, 3, 5].map((index) => Number.parseInt(colour.slice(index, index + 2), 16));
}

function hex(values: readonly number[]): string {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

/** `strength` of a colour, and the rest of `base`. */
export function mixed(colour: string, strength: number, base: string = WHITE): string {
  const under = channels(base);
  return hex(channels(colour).map((value, index) => value * strength + (under[index] ?? 0) * (1 - strength)));
}

function greyed(colour: string): string {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  const luma = 0.299 * red + 0.587 * green + 0.114 * blue;
  return hex([luma, luma, luma]);
}

/** Against white paper, as WCAG measures it. */
function contrast(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channels(colour).map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

function legible(hue: string): string {
  return contrast(hue) >= LEGIBLE_CONTRAST ? hue : legible(mixed(hue, 0.92, BLACK));
}

export function makeInk(mode: InkMode, palette: Palette = PLAIN_PALETTE): Ink {
  const shown = mode === 'grey' ? greyed : (colour: string): string => colour;
  const low = mode === 'low';
  return {
    mode,
    text: mode === 'colour' ? palette.text : BLACK,
    soft: low ? BLACK : shown(palette.soft),
    faint: shown(palette.faint),
    line: (hue, strength = 1) => shown(mixed(hue, strength)),
    heading: (hue) => (low ? BLACK : shown(legible(hue))),
    tint: (hue, strength) => (low ? undefined : shown(mixed(hue, strength))),
    shade: (hue, strength = 1) => shown(mixed(hue, low ? strength / 2 : strength)),
    solid: (hue, width = 0.3) => (low ? { stroke: hue, width } : { fill: shown(hue) }),
    reversed: low ? BLACK : WHITE,
  };
}
