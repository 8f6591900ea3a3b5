import type { Art } from '../art/art.js';
import type { Face } from '../text/faces.js';

/** A picture that is drawn once its room is known. One with no words is decoration. */
export interface Illustration {
  readonly alt: string;
  readonly isDice: boolean;
  draw(width: number): Art;
}

export type Span = { readonly text: string; readonly face: Face } | Illustration;
export type Spans = readonly Span[];

export type Block =
  /** `level` is the depth that a screen reader is told, which may never skip a step. */
  | { readonly kind: 'heading'; readonly depth: number; readonly level: number; readonly spans: Spans }
  | { readonly kind: 'paragraph'; readonly spans: Spans }
  | { readonly kind: 'list'; readonly start: number | undefined; readonly items: readonly (readonly Block[])[] }
  | {
      readonly kind: 'table';
      /** The header row first. */
      readonly rows: readonly (readonly Spans[])[];
      readonly aligns: readonly ('left' | 'center' | 'right' | null)[];
    }
  | { readonly kind: 'figure'; readonly picture: Illustration; readonly caption: Spans }
  | { readonly kind: 'break' }
  | Fenced;

export const FENCES = ['facts', 'box', 'row', 'beside', 'columns', 'keep', 'wide', 'note', 'page'] as const;

/** Blocks between `::: name words` and `:::`. A quotation is a box too. */
export interface Fenced {
  readonly kind: 'fenced';
  readonly name: (typeof FENCES)[number];
  readonly words: readonly string[];
  readonly blocks: readonly Block[];
}

/** A sheet's text, ready to be laid out at any size. */
export interface Prose {
  readonly blocks: readonly Block[];
  readonly rtl: boolean;
}

export function plainText(spans: Spans): string {
  return spans
    .map((span) => ('text' in span ? span.text : ''))
    .join('')
    .trim();
}

/** The picture that blocks open with, and all that follows it. */
export function leadingPicture([first, ...rest]: readonly Block[]): [Illustration | undefined, Block[]] {
  if (first === undefined) return [undefined, []];
  if (first.kind === 'figure')
    return [first.picture, first.caption.length > 0 ? [{ kind: 'paragraph', spans: first.caption }, ...rest] : rest];
  const [picture, next, ...spans] = first.kind === 'paragraph' ? first.spans : [];
  if (picture === undefined || 'text' in picture) return [undefined, [first, ...rest]];
  if (next === undefined) return [picture, rest];
  const start = 'text' in next ? { ...next, text: next.text.trimStart() } : next;
  return [picture, [{ kind: 'paragraph', spans: [start, ...spans] }, ...rest]];
}
