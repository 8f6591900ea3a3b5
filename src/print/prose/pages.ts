import { Problem } from '../../core/problem.js';
import type { Art } from '../art/art.js';
import type { Sketch } from '../art/sketch.js';
import { type Box, box, fits, formatSize, shrunk } from '../geometry.js';
import { PAPERS, type SheetOptions } from '../options.js';
import type { Studio } from '../studio.js';
import { bandsWithin } from './paging/body-size.js';
import { type Band, evenPages, spread } from './paging/flow.js';
import { headWithCode } from './paging/link-code.js';
import { plainMasthead, splitOpening } from './paging/masthead.js';
import type { Block, Prose } from './prose.js';
import { bundles, type ColumnShape, drawColumns } from './setting/columns.js';
import type { Setting } from './setting/stack.js';
import { stripsOf } from './setting/strips.js';
import type { Opening } from './theme.js';

const PLAIN_BODY = 10.5;
/** Text keeps at least this far from the paper's edge, whatever the margin. */
const PAGE_EDGE = 12;
const COLUMN_GAP = 7;
/** Figures are drawn to stay legible in a column this narrow. */
const NARROWEST = 78;
const UNDER_MASTHEAD = 4;
const FOOTER = 7;

export interface PageStyle extends Pick<Opening, 'cover' | 'version'> {
  readonly hue: string;
  readonly emblem: Art;
  /** At the foot of each page. */
  readonly footer: string;
  readonly columns: 1 | 2;
  /** Type is set as large as keeps the text within this many pages. Without it, at a middling size. */
  readonly aim?: number;
  /** An address, for a QR code at the head of the first page. */
  readonly link?: string;
}

/** Wide blocks and the end note run across the page, and cut the columns into bands above and below them. */
function bandsOf(page: Setting, blocks: readonly Block[], count: number, wholeSections: boolean): Band[] {
  const runs: { blocks: Block[]; name?: string; startsPage: boolean }[] = [];
  let startsPage = false;
  for (const block of blocks) {
    const name = block.kind === 'fenced' && ['wide', 'note', 'page'].includes(block.name) ? block.name : undefined;
    const last = runs.at(-1);
    if (name === undefined && last && last.name === undefined && !startsPage) last.blocks.push(block);
    else if (name !== 'page') runs.push({ blocks: [block], name, startsPage });
    startsPage = name === 'page';
  }
  return runs.map((run) => {
    const across = run.name === undefined ? count : 1;
    const width = (page.width - COLUMN_GAP * (across - 1)) / across;
    const shape: ColumnShape = { count: across, width, gap: COLUMN_GAP, rtl: page.rtl };
    const strips = stripsOf({ ...page, width }, run.blocks);
    const sinks = run.name === 'note';
    return { bundles: bundles(strips, page.tallest, wholeSections || sinks), shape, startsPage: run.startsPage, sinks };
  });
}

function drawFooter(studio: Studio, sheet: Sketch, area: Box, words: string, folio: string): void {
  const style = { size: 7.5, colour: studio.ink.soft };
  const y = area.y + area.height - 4.7;
  sheet.fit(words, box(area.x, y, area.width - 14, 4.7), { ...style, lines: 1, shortenAt: 7, what: 'the title' });
  sheet.fit(folio, box(area.x + area.width - 14, y, 14, 4.7), { ...style, align: 'end' });
}

/** Lays prose out on pages. Paper larger than A4 gets the A4 page, enlarged. */
export function prosePages(studio: Studio, prose: Prose, { paper, margin }: SheetOptions, style: PageStyle): Art[] {
  const { hue, aim, cover, version } = style;
  const scale = Math.max(1, Math.min(paper.width / PAPERS.a4.width, paper.height / PAPERS.a4.height));
  const page = { width: paper.width / scale, height: paper.height / scale };
  const printable = shrunk(page, margin / scale + 0.3);
  const area = shrunk(page, Math.max(PAGE_EDGE, printable.x + (studio.theme.border ? 3 : 0)));
  const least = { width: NARROWEST, height: 120 };
  if (!fits(least, area)) {
    throw new Problem(
      `Pages of text need ${formatSize(least)}, and this paper and margin leave ${formatSize(area)}. Choose larger --paper, or leave them out with --only.`,
    );
  }
  const [opening, body] = splitOpening(prose.blocks);
  const mastheadOf = (width: number): Art | undefined =>
    opening &&
    (studio.theme.masthead?.({ ...opening, cover, version }, width) ??
      plainMasthead(studio, opening, width, hue, style.emblem));
  const masthead = style.link ? headWithCode(studio, style.link, area.width, mastheadOf) : mastheadOf(area.width);
  const topOf = (index: number): number => (masthead && index === 0 ? masthead.height + UNDER_MASTHEAD : 0);
  const roomOn = (index: number): number => area.height - FOOTER - topOf(index);
  const count = area.width >= 2 * NARROWEST + COLUMN_GAP ? style.columns : 1;
  const setting = { studio, width: area.width, hue, rtl: prose.rtl, tallest: roomOn(0) };
  const bandsAt = (size: number): Band[] => bandsOf({ ...setting, size }, body, count, aim === undefined);
  const pages = evenPages(aim === undefined ? bandsAt(PLAIN_BODY) : bandsWithin(aim, bandsAt, roomOn), roomOn);

  return pages.map((regions, index) => {
    const sheet = studio.sketch(page.width, page.height);
    studio.theme.border?.(sheet, area, printable);
    if (masthead && index === 0) sheet.put(masthead, area.x, area.y);
    for (const { band, columns, top, height } of spread(regions, roomOn(index)))
      drawColumns(sheet, columns, band.shape, area.x, area.y + topOf(index) + top, height);
    drawFooter(studio, sheet, area, style.footer, `${index + 1} / ${pages.length}`);
    return studio.sketch(paper.width, paper.height).put(sheet.done(), 0, 0, { scale }).done();
  });
}
