import { range } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import type { Art } from '../art/art.js';
import { type Box, box, fits, formatSize, shrunk } from '../geometry.js';
import { PAPERS, type SheetOptions } from '../options.js';
import type { Studio } from '../studio.js';
import { SMALLEST_TYPE } from '../text/fit.js';
import type { Block, Prose } from './blocks.js';
import { fillColumns, stretched } from './columns.js';
import { drawStack, type Strip, stackHeight } from './stack.js';
import { stripsOf } from './strips.js';

const SMALLEST_BODY = 9.5;
const PLAIN_BODY = 10.5;
const LARGEST_BODY = 11.5;
/** Text keeps at least this far from the paper's edge, whatever the margin. */
const PAGE_EDGE = 12;
const COLUMN_GAP = 7;
/** Figures are drawn to stay legible in a column this narrow. */
const NARROWEST = 78;
const BANNER = 27;
const FOOTER = 7;

export interface PageStyle {
  readonly hue: string;
  readonly emblem: Art;
  /** At the foot of each page. */
  readonly footer: string;
  readonly columns: 1 | 2;
  /** Type is set as large as keeps the text within this many pages. Without it, at a middling size. */
  readonly aim?: number;
}

function plainText(block: Block | undefined): string {
  return block && 'spans' in block ? block.spans.map((span) => ('text' in span ? span.text : '')).join('') : '';
}

/** The opening heading and the paragraph under it, across the head of the first page. */
function banner(studio: Studio, title: string, subtitle: string, width: number, { hue, emblem }: PageStyle): Art {
  const { ink } = studio;
  const text = width - BANNER - 4;
  return studio
    .sketch(width, BANNER)
    .rect(
      box(0.15, 0.15, width - 0.3, BANNER - 0.3),
      { fill: ink.tint(hue, 0.14), stroke: ink.line(hue, 0.6), width: 0.3 },
      3,
    )
    .stamp(emblem, BANNER / 2 + 0.5, BANNER / 2, BANNER - 6)
    .fit(title, box(BANNER + 1, 2.4, text, 12), { size: 29, face: 'bold', tag: { role: 'H1' }, what: 'the title' })
    .fit(subtitle, box(BANNER + 1, 14.6, text, 10), {
      size: 11,
      colour: ink.soft,
      tag: { role: 'P' },
      what: 'the line under the title',
    })
    .done();
}

/** The largest type that stays within the pages aimed for, with no section split if that can be had. */
function setColumns(
  stripsAt: (size: number) => Strip[],
  perPage: number,
  heightOf: (column: number) => number,
  aim: number | undefined,
): Strip[][] {
  if (aim === undefined) return fillColumns(stripsAt(PLAIN_BODY), perPage, heightOf, true);

  let split: Strip[][] | undefined;
  for (let size = LARGEST_BODY; ; size -= 0.5) {
    const strips = stripsAt(size);
    const whole = fillColumns(strips, perPage, heightOf, true);
    if (whole.length <= aim * perPage) return whole;
    if (split === undefined || split.length > aim * perPage) split = fillColumns(strips, perPage, heightOf);
    if (size <= SMALLEST_BODY) return split;
  }
}

/** Lays prose out on pages. Paper larger than A4 gets the A4 page, enlarged. */
export function prosePages(studio: Studio, prose: Prose, { paper, margin }: SheetOptions, style: PageStyle): Art[] {
  const scale = Math.max(1, Math.min(paper.width / PAPERS.a4.width, paper.height / PAPERS.a4.height));
  const page = { width: paper.width / scale, height: paper.height / scale };
  const area = shrunk(page, Math.max(PAGE_EDGE, margin / scale + 0.3));
  const least = { width: NARROWEST, height: 120 };
  if (!fits(least, area)) {
    throw new Problem(
      `Pages of text need ${formatSize(least)}, and this paper and margin leave ${formatSize(area)}. Choose larger --paper, or leave them out with --only.`,
    );
  }
  const perPage = area.width >= 2 * NARROWEST + COLUMN_GAP ? style.columns : 1;
  const width = (area.width - COLUMN_GAP * (perPage - 1)) / perPage;
  const [first, second] = prose;
  const titled = first?.kind === 'heading' && first.depth === 1;
  const subtitled = titled && second?.kind === 'paragraph';
  const body = prose.slice(Number(titled) + Number(subtitled));
  const topOf = (column: number): number => (titled && column < perPage ? BANNER + 4 : 0);

  const heightOf = (column: number): number => area.height - FOOTER - topOf(column);
  const columns = setColumns(
    (size) => stripsOf({ studio, width, size, hue: style.hue }, body),
    perPage,
    heightOf,
    style.aim,
  );
  if (columns.some((strips, column) => stackHeight(strips) > heightOf(column) + 0.01)) {
    throw new Problem(
      'A quotation or a table row is taller than the page. Shorten it in the template, or choose larger --paper.',
    );
  }

  const pages = Math.ceil(columns.length / perPage);
  return range(0, pages - 1).map((index) => {
    const sheet = studio.sketch(page.width, page.height);
    if (titled && index === 0)
      sheet.put(
        banner(studio, plainText(first), subtitled ? plainText(second) : '', area.width, style),
        area.x,
        area.y,
      );
    for (const column of range(index * perPage, (index + 1) * perPage - 1)) {
      drawStack(
        stretched(columns[column] ?? [], heightOf(column)),
        sheet,
        area.x + (column % perPage) * (width + COLUMN_GAP),
        area.y + topOf(column),
      );
    }
    const foot = { size: 7.5, colour: studio.ink.soft };
    const y = area.y + area.height - 4.7;
    sheet.fit(style.footer, box(area.x, y, area.width - 14, 4.7), { ...foot, what: 'the title' });
    sheet.fit(`${index + 1} / ${pages}`, box(area.x + area.width - 14, y, 14, 4.7), { ...foot, align: 'end' });
    return studio.sketch(paper.width, paper.height).put(sheet.done(), 0, 0, { scale }).done();
  });
}

/** Sets prose in columns that fill a box, as on a player aid, shrinking it if it must. `---` starts a column. */
export function proseInBox(studio: Studio, prose: Prose, space: Box, hue: string, what: string): Art {
  const count = 1 + prose.filter((block) => block.kind === 'break').length;
  const gap = 4;
  const width = (space.width - gap * (count - 1)) / count;
  for (let size = SMALLEST_BODY + 0.5; size >= SMALLEST_TYPE; size -= 0.5) {
    const columns = fillColumns(stripsOf({ studio, width, size, hue }, prose), 1, () => space.height);
    if (columns.length > count || columns.some((strips) => stackHeight(strips) > space.height)) continue;
    const sketch = studio.sketch(space.width, space.height);
    for (const [column, strips] of columns.entries()) drawStack(strips, sketch, column * (width + gap), 0);
    return sketch.done();
  }
  throw new Problem(`There is no room for ${what}, even at ${SMALLEST_TYPE} pt. Shorten its template.`);
}
