import type { InkMode } from '../options.js';

/** From the Okabe–Ito palette, which stays distinct with every common colour blindness. */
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

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: string;
}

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

export function makeInk(mode: InkMode): Ink {
  const shown = mode === 'grey' ? greyed : (colour: string): string => colour;
  const low = mode === 'low';
  return {
    mode,
    text: mode === 'colour' ? HUES.night : BLACK,
    soft: low ? BLACK : shown('#4d5a6b'),
    faint: shown('#9aa3ae'),
    line: (hue, strength = 1) => shown(mixed(hue, strength)),
    heading: (hue) => (low ? BLACK : shown(mixed(hue, hue === HUES.gold || hue === HUES.sky ? 0.6 : 0.82, BLACK))),
    tint: (hue, strength) => (low ? undefined : shown(mixed(hue, strength))),
    solid: (hue, width = 0.3) => (low ? { stroke: hue, width } : { fill: shown(hue) }),
    reversed: low ? BLACK : WHITE,
  };
}
