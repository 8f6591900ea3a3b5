import type { Point, Size } from './geometry.js';
import type { PrintHost } from './host.js';

export const PARTS = ['board', 'cards', 'pieces', 'rules', 'box'] as const;
export const BACKS = ['long-edge', 'short-edge', 'fold', 'none', 'first'] as const;
export const INKS = ['colour', 'low', 'grey'] as const;
export const FORMATS = ['pdf', 'svg', 'png'] as const;

export type Part = (typeof PARTS)[number];
export type Backs = (typeof BACKS)[number];
export type InkMode = (typeof INKS)[number];
export type Format = (typeof FORMATS)[number];

export const PAPERS = {
  a4: { width: 210, height: 297 },
  a5: { width: 148, height: 210 },
  letter: { width: 215.9, height: 279.4 },
  legal: { width: 215.9, height: 355.6 },
  a3: { width: 297, height: 420 },
  tabloid: { width: 279.4, height: 431.8 },
} as const;

export const CARD_SIZES = {
  standard: { width: 63, height: 88 },
  poker: { width: 63.5, height: 88.9 },
  bridge: { width: 57.15, height: 88.9 },
  mini: { width: 44, height: 67 },
  tarot: { width: 70, height: 120 },
} as const;

/** How any sheet is printed. */
export interface SheetOptions {
  /** Upright: no wider than it is tall. */
  readonly paper: Size;
  readonly margin: number;
  readonly ink: InkMode;
  /** Supplies fonts and templates, ours and the user's. */
  readonly host: PrintHost;
}

export interface PrintOptions extends SheetOptions {
  /** Leave out for every part but the box, and `kit.pdf`. */
  readonly only?: readonly Part[];
  readonly players?: number;
  readonly cell?: number;
  /** Instead of `cell`: the largest cells that fit so many sheets. */
  readonly boardSheets?: number;
  /** For print shops: the deck alone, each page a card and its bleed. */
  readonly oneCardAPage?: boolean;
  readonly cardSize: Size;
  readonly backs: Backs;
  readonly backOffset: Point;
  readonly bleed: number;
  readonly format: Format;
  readonly dpi: number;
  /** The app's address, for a QR code on the rule sheet. */
  readonly link?: string;
}

export const DEFAULT_OPTIONS: Omit<PrintOptions, 'host'> = {
  paper: PAPERS.a4,
  margin: 6.35,
  ink: 'colour',
  cardSize: CARD_SIZES.standard,
  backs: 'long-edge',
  backOffset: { x: 0, y: 0 },
  bleed: 0,
  format: 'pdf',
  dpi: 300,
};

export function upright({ width, height }: Size): Size {
  return { width: Math.min(width, height), height: Math.max(width, height) };
}
