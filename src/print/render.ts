import { at, sum } from '../core/lists.js';
import { counted } from '../core/words.js';
import { writePng } from '../node/print/png.js';
import type { Art, Picture } from './art/art.js';
import { formatSize, shrunk } from './geometry.js';
import type { CardArt } from './kit.js';
import type { Part } from './options.js';
import type { KitPlan } from './plan.js';
import { prosePages } from './prose/pages.js';
import { boardSheets } from './sheets/board.js';
import { cardSheets } from './sheets/cards.js';
import { pieceSheets } from './sheets/pieces.js';
import { openStudio, type Studio } from './studio.js';
import { checkPageCount, type Flip, type Section, writePdf } from './writers/pdf.js';
import { writeSvg } from './writers/svg.js';

/** One file of a kit, in memory. */
export interface KitFile {
  /** Inside the game's folder, with `/` between names. */
  readonly name: string;
  readonly data: Uint8Array | string;
  /** Sheets of paper. */
  readonly sheets: number;
  readonly howToPrint: string;
}

export interface PrintedKit {
  readonly files: readonly KitFile[];
  readonly notes: readonly string[];
}

const RULE_PAGES = 2;

function textPages(studio: Studio, { kit, rules, board, options }: KitPlan, part: 'pieces' | 'rules'): Art[] {
  if (part === 'pieces')
    return pieceSheets(
      studio,
      kit.pieces(studio, rules, board, shrunk(options.paper, options.margin)),
      rules.title,
      options,
    );
  const style = { hue: kit.hue, emblem: kit.emblem(studio), footer: rules.title, columns: 2, aim: RULE_PAGES } as const;
  return prosePages(studio, kit.rules(studio, rules), options, style);
}

function drawCards(studio: Studio, { kit, rules, options }: KitPlan): CardArt {
  if (!kit.cards) throw new Error('Cards were planned for a game that has none.');
  return kit.cards(studio, rules, options.cardSize, options.bleed);
}

interface PartPages extends Section {
  readonly part: Part;
  readonly howToPrint: string;
  /** The part's own file, when that is double-sided and so differs from its pages in kit.pdf. */
  readonly duplex?: { readonly flip: Flip; readonly pages: readonly Art[] };
}

function partPages(studio: Studio, plan: KitPlan, part: Part): PartPages {
  const { kit, rules, options, grid, tiling } = plan;
  const named = { part, bookmark: studio.phrase(`part-${part}`) };
  if (part === 'board') {
    const pages = boardSheets(studio, kit.board(studio, rules, plan.board), rules.title, tiling, options.margin);
    return {
      ...named,
      pages,
      howToPrint: pages.length > 1 ? `single-sided; trim and join ${tiling.columns}×${tiling.rows}` : 'single-sided',
    };
  }
  if (part !== 'cards')
    return {
      ...named,
      pages: textPages(studio, plan, part),
      howToPrint: part === 'pieces' ? 'single-sided, on card' : 'single-sided',
    };
  if (!grid) throw new Error('Cards were planned without a grid.');
  const job = { studio, title: rules.title, cards: drawCards(studio, plan), grid, options };
  const { backs } = options;
  const pages = cardSheets(job, false);
  if (backs === 'none' || backs === 'fold')
    return {
      ...named,
      pages,
      howToPrint: backs === 'fold' ? 'single-sided; fold, glue, cut' : 'single-sided, on card',
    };
  return {
    ...named,
    pages,
    duplex: { flip: backs, pages: cardSheets(job, true) },
    howToPrint: `double-sided, flip on ${backs.replace('-', ' ')}`,
  };
}

/** Each part is drawn once, for its own file and for kit.pdf. */
async function pdfFiles(studio: Studio, plan: KitPlan): Promise<KitFile[]> {
  const { title } = plan.rules;
  const language = studio.phrase('language');
  const parts = plan.parts.map((part) => partPages(studio, plan, part));
  const sheets = sum(parts.map(({ pages }) => pages.length));
  const whole = plan.options.only === undefined;
  if (whole) checkPageCount(sheets, 'kit.pdf', 'Print the parts by themselves with --only.');
  const files: KitFile[] = [];
  for (const { part, bookmark, pages, duplex, howToPrint } of parts) {
    checkPageCount(pages.length, `${part}.pdf`, 'Choose larger --paper.');
    const data = await writePdf([{ bookmark, pages: duplex?.pages ?? pages }], {
      title: `${title}: ${bookmark}`,
      language,
      flip: duplex?.flip,
    });
    files.push({ name: `${part}.pdf`, data, sheets: pages.length, howToPrint });
  }
  if (!whole) return files;
  return [
    {
      name: 'kit.pdf',
      data: await writePdf(parts, { title, language }),
      sheets,
      howToPrint: 'single-sided: everything in one',
    },
    ...files,
  ];
}

/** A part's images by name: the board whole, each card by itself, and other parts page by page. */
function partPictures(studio: Studio, plan: KitPlan, part: Part): [string, Picture][] {
  const { kit, rules, options } = plan;
  if (part === 'board') return [['board', kit.board(studio, rules, plan.board)]];
  if (part !== 'cards') {
    const alt = `${rules.title}: ${studio.phrase(`part-${part}`)}`;
    return textPages(studio, plan, part).map((art, index) => [`${part}-${index + 1}`, { art, alt }]);
  }
  const { faces, back } = drawCards(studio, plan);
  const copies = new Map<string, number>();
  const fronts = faces.flatMap((face) =>
    Array.from({ length: face.count }, (): [string, Picture] => {
      const copy = (copies.get(face.id) ?? 0) + 1;
      copies.set(face.id, copy);
      return [`cards/${face.id}${copy > 1 ? `-${copy}` : ''}`, face];
    }),
  );
  const { width, height } = at(faces, 0).art;
  const padded = studio
    .sketch(width, height)
    .place(back.art, width / 2, height / 2)
    .done();
  return options.backs === 'none' ? fronts : [...fronts, ['card-back', { ...back, art: padded }]];
}

async function imageFiles(studio: Studio, plan: KitPlan): Promise<KitFile[]> {
  const { format, dpi } = plan.options;
  const written = new Map<Picture, KitFile['data']>();
  const files: KitFile[] = [];
  for (const [name, picture] of plan.parts.flatMap((part) => partPictures(studio, plan, part))) {
    const data =
      written.get(picture) ??
      (format === 'png' ? await writePng(writeSvg(picture), picture.art, dpi) : writeSvg(picture));
    written.set(picture, data);
    files.push({ name: `${name}.${format}`, data, sheets: 1, howToPrint: `at ${formatSize(picture.art)}` });
  }
  return files;
}

/** Draws a planned kit. Nothing touches the disk, so a refusal part-way leaves nothing behind. */
export async function renderKit(plan: KitPlan): Promise<PrintedKit> {
  const studio = openStudio(plan.game.id, plan.options);
  const files = await (plan.options.format === 'pdf' ? pdfFiles : imageFiles)(studio, plan);
  const rulePages = files.find((file) => file.name === 'rules.pdf')?.sheets ?? 0;
  const long = rulePages > RULE_PAGES ? [`The rules take ${counted(rulePages, 'page')} at a legible size.`] : [];
  return { files, notes: [...plan.notes, ...long, ...studio.typeface.notes()] };
}
