import { range } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { counted } from '../../core/words/phrases.js';
import type { Art, Picture } from '../art/art.js';
import { box, centreOf, formatSize, MM_PER_INCH, type Size, scaleTo } from '../geometry.js';
import type { CardArt, Piece } from '../kit.js';
import { CARDS_A_SHEET, DECK_SHEET, planDeckSheet } from '../layout/deck-sheet.js';
import { pixelsOf } from '../layout/pixels.js';
import { PARTS, type Part } from '../options.js';
import { type Images, loadImages } from '../pictures/load.js';
import type { KitPlan } from '../plan.js';
import { paddedBack, wholeDeck } from '../sheets/cards.js';
import { pieceSheets } from '../sheets/pieces.js';
import type { Studio } from '../studio.js';
import { type StandIns, writeSvg, writeSvgFile } from '../writers/svg.js';
import { drawBoard, drawBox, drawCards, drawPieces, drawRules, type KitFile } from './parts.js';

/** How many pixels an SVG is taken to have to the inch. */
const SVG_DPI = 96;

interface Named {
  readonly name: string;
  readonly picture: Picture;
  /** For a deck sheet, whose size doesn't follow from `--dpi`. */
  readonly pixels?: Size;
  readonly remark?: string;
}

function pages(studio: Studio, { rules }: KitPlan, part: Part, arts: readonly Art[]): Named[] {
  const alt = `${rules.title}: ${studio.phrase(`part-${part}`)}`;
  return arts.map((art, index) => ({ name: `${part}-${index + 1}`, picture: { art, alt } }));
}

/** Pieces that are all alike, as tokens are, share one file. */
function singlePieces(kind: string, pieces: readonly Piece[]): Named[] {
  const distinct = [...new Map(pieces.map((piece) => [piece.art, piece])).values()];
  return distinct.map(({ id, art, flat = art, alt }, index) => {
    const suffix = id ?? (distinct.length > 1 ? index + 1 : undefined);
    return { name: `pieces/${kind}${suffix === undefined ? '' : `-${suffix}`}`, picture: { art: flat, alt } };
  });
}

/** The fronts edge to edge, without their bleed, for virtual tabletops. Cards' own backs get a sheet in the same order. */
function deckSheets(studio: Studio, { rules, options }: KitPlan, cards: CardArt): Named[] {
  const { cardSize, format } = options;
  const deck = wholeDeck(cards);
  const alt = `${rules.title}: ${studio.phrase('part-cards')}`;
  return range(0, Math.ceil(deck.length / CARDS_A_SHEET) - 1).flatMap((sheet) => {
    const fronts = deck.slice(sheet * CARDS_A_SHEET, (sheet + 1) * CARDS_A_SHEET);
    const { columns, rows, cell } = planDeckSheet(fronts.length, cardSize, format === 'png' ? options.dpi : SVG_DPI);
    const longest = (DECK_SHEET.pixels / SVG_DPI) * MM_PER_INCH - 0.01;
    const whole = { width: columns * cardSize.width, height: rows * cardSize.height };
    const scale = Math.min(1, scaleTo(whole, { width: longest, height: longest }));
    const [width, height] = [cardSize.width * scale, cardSize.height * scale];
    const laid = (name: string, pictures: readonly Picture[], remark: string): Named => {
      const sketch = studio.sketch(columns * width, rows * height);
      for (const [index, { art }] of [...pictures.entries(), [columns * rows - 1, cards.back] as const]) {
        const slot = box((index % columns) * width, Math.floor(index / columns) * height, width, height);
        sketch.place(art, centreOf(slot).x, centreOf(slot).y, { scale, clip: slot });
      }
      return {
        name: sheet === 0 ? name : `${name}-${sheet + 1}`,
        picture: { art: sketch.done(), alt },
        pixels: { width: columns * cell.width, height: rows * cell.height },
        remark: `for virtual tabletops: ${remark}`,
      };
    };
    const grid = `${counted(fronts.length, 'card')}, ${columns} across and ${rows} down`;
    const backs = fronts.map(({ back = cards.back }) => back);
    const hasOwnBacks = options.backs !== 'none' && fronts.some(({ back }) => back);
    return [
      laid('deck-sheet', fronts, grid),
      ...(hasOwnBacks ? [laid('deck-backs', backs, 'their unique backs')] : []),
    ];
  });
}

function cardPictures(studio: Studio, plan: KitPlan): Named[] {
  const cards = drawCards(studio, plan);
  const copies = new Map<string, number>();
  const deck = wholeDeck(cards).map((face) => {
    const copy = (copies.get(face.id) ?? 0) + 1;
    copies.set(face.id, copy);
    return { file: `${face.id}${copy > 1 ? `-${copy}` : ''}`, face };
  });
  const fronts = deck.map(({ file, face }) => ({ name: `cards/${file}`, picture: face }));
  const backs = (): Named[] => {
    const padded = new Map(cards.faces.map((face) => [face, face.back && paddedBack(studio, cards, face.back)]));
    const own = deck.flatMap(({ file, face }) => {
      const picture = padded.get(face);
      return picture ? { name: `backs/${file}`, picture } : [];
    });
    return [{ name: 'card-back', picture: paddedBack(studio, cards) }, ...own];
  };
  const singles = [...fronts, ...(plan.options.backs === 'none' ? [] : backs())];
  if (plan.options.oneCardAPage) return singles;
  return [...singles, ...deckSheets(studio, plan, cards), ...singlePieces('aid-card', cards.aids ?? [])];
}

/** The board whole, each card and piece by itself, and sheets page by page. */
const PICTURES_OF: Readonly<Record<Part, (studio: Studio, plan: KitPlan) => Named[]>> = {
  rules: (studio, plan) => pages(studio, plan, 'rules', drawRules(studio, plan)),
  board: (studio, plan) => [{ name: 'board', picture: drawBoard(studio, plan) }],
  cards: cardPictures,
  pieces(studio, plan) {
    const groups = drawPieces(studio, plan);
    const sheets = pages(studio, plan, 'pieces', pieceSheets(studio, groups, plan.rules.title, plan.options));
    return [...sheets, ...groups.flatMap(({ kind, pieces }) => singlePieces(kind, pieces))];
  },
  box: (studio, plan) => [{ name: 'box', picture: { art: drawBox(studio, plan), alt: studio.phrase('part-box') } }],
};

/** A full deck sheet shows its cards at about 165 dpi, and would not fit in memory with all their pixels. */
async function smallerImages(
  { request, options }: KitPlan,
  images: Images | undefined,
  sheet: Named | undefined,
): Promise<StandIns> {
  if (sheet === undefined) return new Map();
  const dpi = (DECK_SHEET.pixels / Math.max(sheet.picture.art.width, sheet.picture.art.height)) * MM_PER_INCH;
  const smaller = dpi < options.dpi ? await loadImages(request.pictures, ['cards'], options, dpi) : [];
  return new Map(
    [...smaller].flatMap(([path, small]) => {
      const large = images?.get(path);
      return large === undefined || large instanceof Problem || small instanceof Problem ? [] : [[large, small]];
    }),
  );
}

export async function imageFiles(studio: Studio, plan: KitPlan): Promise<KitFile[]> {
  const { format, dpi } = plan.options;
  const all = PARTS.filter((part) => plan.parts.includes(part)).flatMap((part) => PICTURES_OF[part](studio, plan));
  const smaller = await smallerImages(
    plan,
    studio.images,
    all.find(({ name }) => name === 'deck-sheet'),
  );
  const written = new Map<Picture, KitFile['data']>();
  const write = async ({ picture, pixels }: Named): Promise<KitFile['data']> => {
    const standIns = pixels && smaller;
    if (format !== 'png') return writeSvgFile(picture, standIns);
    const resolution = pixels ? (pixels.width / picture.art.width) * MM_PER_INCH : dpi;
    return studio.host.png(writeSvg(picture, 'white', standIns), pixels ?? pixelsOf(picture.art, dpi), resolution);
  };
  const files: KitFile[] = [];
  for (const named of all) {
    const { name, picture, remark = `at ${formatSize(picture.art)}` } = named;
    const data = written.get(picture) ?? (await write(named));
    written.set(picture, data);
    files.push({ name: `${name}.${format}`, data, sheets: 1, howToPrint: remark });
  }
  return files;
}
