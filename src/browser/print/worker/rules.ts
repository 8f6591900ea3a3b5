import { stampOf } from '../../../core/design/editions.js';
import type { Art } from '../../../print/art/art.js';
import { playingTime } from '../../../print/playing-time.js';
import { inlineArt } from '../../../print/prose/lines.js';
import type { Block, Illustration, Span } from '../../../print/prose/prose.js';
import { openStudio } from '../../../print/studio.js';
import { writeSvg } from '../../../print/writers/svg.js';
import type { Order } from '../messages.js';
import { openOrder } from './design.js';
import type { Shelf } from './host.js';

/** Figures are drawn for a column of this many millimetres, which a phone shows at about their size on paper. */
const COLUMN = 80;

export interface Drawn {
  readonly alt: string;
  readonly isDice: boolean;
  readonly svg: string;
  /** As a share of the column. */
  readonly width: number;
  readonly aspect: number;
}

/** The same shape of data, with each illustration drawn. */
export type Read<Value> = Value extends Illustration
  ? Drawn
  : Value extends object
    ? { readonly [Key in keyof Value]: Read<Value[Key]> }
    : Value;

export interface Reading {
  readonly blocks: readonly Read<Block>[];
  readonly rtl: boolean;
  readonly language: string;
  readonly hue: string;
}

function drawn({ alt, isDice }: Illustration, art: Art): Drawn {
  return {
    alt,
    isDice,
    svg: writeSvg({ art, alt }, 'clear'),
    width: art.width / COLUMN,
    aspect: art.width / art.height,
  };
}

/** A picture that opens an item of a row, or stands beside text, has a column to itself. */
function readBlock(block: Block, room: number, leads = false): Read<Block> {
  const readSpans = (spans: readonly Span[], opens = false): Read<Span>[] =>
    spans.map((span, index) =>
      'text' in span ? span : drawn(span, opens && index === 0 ? span.draw(room) : inlineArt(span)),
    );
  const readAll = (blocks: readonly Block[], width: number, opens: boolean): Read<Block>[] =>
    blocks.map((inner, index) => readBlock(inner, width, opens && (index === 0 || inner.kind === 'list')));
  switch (block.kind) {
    case 'heading':
    case 'paragraph':
      return { ...block, spans: readSpans(block.spans, leads) };
    case 'list':
      return { ...block, items: block.items.map((item) => readAll(item, room, leads)) };
    case 'table':
      return { ...block, rows: block.rows.map((row) => row.map((cell) => readSpans(cell))) };
    case 'figure':
      return { ...block, picture: drawn(block.picture, block.picture.draw(room)), caption: readSpans(block.caption) };
    case 'fenced': {
      const isNarrow = block.name === 'row' || block.name === 'beside';
      return { ...block, blocks: readAll(block.blocks, isNarrow ? COLUMN / 2 : room, isNarrow) };
    }
    case 'break':
      return block;
  }
}

/** The rule sheet's words and figures, left for the page to lay out. */
export async function rulesToRead(shelf: Shelf, order: Order): Promise<Reading> {
  const { entry, rules, host } = openOrder(shelf, order, () => {});
  const kit = await entry.kit();
  // The browser sets the text, so only a figure can meet a character that our fonts lack.
  const studio = openStudio(entry.game.id, { ink: 'colour', host, whenMissing: 'spell' }, kit);
  const time = await playingTime({ game: entry.game, rules, stopwatch: await entry.stopwatch() });
  const { blocks, rtl } = kit.rules(studio, rules, { version: stampOf(rules), pictures: order.pictures ?? {}, time });
  const hue = studio.ink.heading(kit.hue);
  return { blocks: blocks.map((block) => readBlock(block, COLUMN)), rtl, language: studio.phrase('language'), hue };
}
