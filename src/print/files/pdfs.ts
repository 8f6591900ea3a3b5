import { sum } from '../../core/lists.js';
import type { Art } from '../art/art.js';
import { formatLength, formatSize } from '../geometry.js';
import { retiled } from '../layout/tiles.js';
import { PARTS, type Part } from '../options.js';
import type { KitPlan } from '../plan.js';
import { boardSheets } from '../sheets/board.js';
import { cardPages, cardSheets } from '../sheets/cards.js';
import { pieceSheets } from '../sheets/pieces.js';
import type { Studio } from '../studio.js';
import { checkPageCount, type Flip, writePdf } from '../writers/pdf.js';
import { drawBoard, drawBox, drawCards, drawPieces, drawRules, type KitFile, unplanned } from './parts.js';

interface PartPages {
  readonly pages: readonly Art[];
  readonly howToPrint: string;
  /** The part's own file, when that is double-sided and so differs from its pages in kit.pdf. */
  readonly duplex?: { readonly flip: Flip; readonly pages: readonly Art[] };
}

function boardPages(studio: Studio, plan: KitPlan): PartPages {
  const board = drawBoard(studio, plan);
  const tiling = retiled(plan.board?.tiling ?? unplanned('board'), board.art);
  const pages = boardSheets(studio, board, plan.rules.title, tiling, plan.options.margin);
  const joining = pages.length > 1 ? `; trim and join ${tiling.columns}×${tiling.rows}` : '';
  return { pages, howToPrint: `single-sided${joining}` };
}

function shopPages(studio: Studio, plan: KitPlan): PartPages {
  const { backs, cardSize, bleed } = plan.options;
  const cards = drawCards(studio, plan);
  const pages = cardPages(studio, cards);
  const howToPrint = `for a print shop: ${formatSize(cardSize)} with ${formatLength(bleed)} mm of bleed`;
  if (backs === 'none') return { pages, howToPrint };
  // A card turns over about its upright edge.
  const flip = cardSize.width > cardSize.height ? 'short-edge' : 'long-edge';
  const order = backs === 'first' ? 'before' : 'after';
  return {
    pages,
    duplex: { flip, pages: cardPages(studio, cards, order) },
    howToPrint: `${howToPrint}; a back ${order} each front`,
  };
}

function sheetsOfCards(studio: Studio, plan: KitPlan): PartPages {
  const { rules, options, grid = unplanned('cards') } = plan;
  const job = { studio, title: rules.title, cards: drawCards(studio, plan), grid, options };
  const { backs } = options;
  const pages = cardSheets(job, false);
  if (backs === 'none') return { pages, howToPrint: 'single-sided, on card' };
  if (backs === 'fold') return { pages, howToPrint: 'single-sided; fold, glue, cut' };
  if (backs === 'first') return unplanned('backs before their fronts');
  const howToPrint = `double-sided, flip on ${backs.replace('-', ' ')}`;
  return { pages, duplex: { flip: backs, pages: cardSheets(job, true) }, howToPrint };
}

const PAGES_OF: Readonly<Record<Part, (studio: Studio, plan: KitPlan) => PartPages>> = {
  rules: (studio, plan) => ({ pages: drawRules(studio, plan), howToPrint: 'single-sided' }),
  board: boardPages,
  cards: (studio, plan) => (plan.options.oneCardAPage ? shopPages : sheetsOfCards)(studio, plan),
  box: (studio, plan) => ({ pages: [drawBox(studio, plan)], howToPrint: 'single-sided, on card' }),
  pieces: (studio, plan) => ({
    pages: pieceSheets(studio, drawPieces(studio, plan), plan.rules.title, plan.options),
    howToPrint: 'single-sided, on card',
  }),
};

/** What a reprint's plan holds, in one file. New cards need their backs, so other sheets then get a blank one. */
export async function changesPdf(studio: Studio, plan: KitPlan, name: string, onlooker?: Onlooker): Promise<KitFile> {
  const parts = plan.parts.map((part) => ({
    bookmark: studio.phrase(`part-${part}`),
    ...PAGES_OF[part](studio, plan),
  }));
  const twoSided = parts.find(({ duplex }) => duplex);
  const withBlank = (page: Art): Art[] => [page, studio.sketch(page.width, page.height).done()];
  const sections = parts.map(({ bookmark, pages, duplex }) => ({
    bookmark,
    pages: duplex?.pages ?? (twoSided ? pages.flatMap(withBlank) : pages),
  }));
  checkPageCount(sum(sections.map(({ pages }) => pages.length)), name, 'Compare fewer parts with --only.');
  const { oneCardAPage, bleed } = plan.options;
  const details = {
    title: `${plan.rules.title}: ${sections.map(({ bookmark }) => bookmark).join(', ')}`,
    language: studio.phrase('language'),
    flip: twoSided?.duplex?.flip,
    bleed: oneCardAPage ? bleed : undefined,
  };
  onlooker?.written(
    name,
    details.title,
    parts.flatMap(({ pages }) => pages),
  );
  const sides = twoSided?.howToPrint ?? (parts.length > 1 ? 'single-sided' : parts[0]?.howToPrint);
  return {
    name,
    data: await writePdf(sections, details, studio.host),
    sheets: sum(parts.map(({ pages }) => pages.length)),
    howToPrint: `only what changed: ${sides}`,
  };
}

/** For a host that shows a kit as it is made. */
export interface Onlooker {
  progress(doing: string, share: number): void;
  /** A part's file, with what it is called and its pages. */
  written(name: string, title: string, pages: readonly Art[]): void;
}

/** Each part is drawn once, for its own file and for kit.pdf. */
export async function pdfFiles(studio: Studio, plan: KitPlan, onlooker?: Onlooker): Promise<KitFile[]> {
  const { title } = plan.rules;
  const language = studio.phrase('language');
  let steps = 0;
  const begin = (doing: string): void => onlooker?.progress(doing, ++steps / (2 * plan.parts.length + 2));
  const parts = plan.parts.map((part) => {
    begin(`Drawing the ${part}`);
    return { part, bookmark: studio.phrase(`part-${part}`), ...PAGES_OF[part](studio, plan) };
  });
  const sheets = sum(parts.map(({ pages }) => pages.length));
  const { only, oneCardAPage, bleed } = plan.options;
  const whole = only === undefined && !oneCardAPage;
  if (whole) checkPageCount(sheets, 'kit.pdf', 'Print the parts by themselves with --only.');
  const files: KitFile[] = [];
  for (const { part, bookmark, pages, duplex, howToPrint } of parts) {
    checkPageCount((duplex?.pages ?? pages).length, `${part}.pdf`, 'Choose larger --paper.');
    begin(`Writing the ${part}`);
    const data = await writePdf(
      [{ bookmark, pages: duplex?.pages ?? pages }],
      {
        title: `${title}: ${bookmark}`,
        language,
        flip: duplex?.flip,
        bleed: oneCardAPage ? bleed : undefined,
      },
      studio.host,
    );
    files.push({ name: `${part}.pdf`, data, sheets: pages.length, howToPrint });
    onlooker?.written(`${part}.pdf`, bookmark, duplex?.pages ?? pages);
  }
  // Scripts know the files in the order of PARTS, though kit.pdf opens with the rules.
  const listed = PARTS.flatMap((part) => files.filter(({ name }) => name === `${part}.pdf`));
  if (!whole) return listed;
  begin('Writing the whole kit');
  return [
    {
      name: 'kit.pdf',
      data: await writePdf(parts, { title, language }, studio.host),
      sheets,
      howToPrint: 'single-sided: everything in one',
    },
    ...listed,
  ];
}
