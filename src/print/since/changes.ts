import { sum } from '../../core/lists.js';
import type { Art } from '../art/art.js';
import { drawBoard, drawBox, drawCards, drawPieces, drawRules } from '../files/parts.js';
import type { CardArt, CardFace, ExtraCard, PieceGroup } from '../kit.js';
import type { Part, PrintOptions } from '../options.js';
import { loadImages } from '../pictures/load.js';
import { type KitPlan, type Order, planKit } from '../plan.js';
import { areAlike } from '../playing-time.js';
import { openStudio, type Studio } from '../studio.js';
import { type Likeness, openLikeness } from './likeness.js';

export interface CountedCard {
  readonly id: string;
  readonly count: number;
  /** Its words, where other cards share its id. */
  readonly words?: string;
}

/** What turns a kit that was printed earlier into a later one. */
export interface Changes {
  /** For only what must be printed. It may have no parts. */
  readonly plan: KitPlan;
  readonly takeOut: readonly CountedCard[];
  readonly putIn: readonly CountedCard[];
  /** How many aid cards to take out, and to put in. */
  readonly aids: readonly [number, number];
  /** Whether old cards would be told from new by their backs. */
  readonly hasNewBack: boolean;
  /** The headings of the groups of pieces that changed. */
  readonly pieces: readonly string[];
  /** The numbers of the pages of the rules that changed, unless all did. */
  readonly pages: readonly number[];
  readonly unchanged: readonly Part[];
}

/** For each item, how many of its copies have no like among the others. */
function unmatched<Item>(
  items: readonly Item[],
  others: readonly Item[],
  keyOf: (item: Item) => unknown,
  countOf: (item: Item) => number = () => 1,
): number[] {
  const spare = new Map<unknown, number>();
  for (const other of others) spare.set(keyOf(other), (spare.get(keyOf(other)) ?? 0) + countOf(other));
  return items.map((item) => {
    const matched = Math.min(countOf(item), spare.get(keyOf(item)) ?? 0);
    spare.set(keyOf(item), (spare.get(keyOf(item)) ?? 0) - matched);
    return countOf(item) - matched;
  });
}

/** The copies of each face and aid that the other deck lacks. */
function lacking(own: CardArt, other: CardArt, like: Likeness, { backs, oneCardAPage }: PrintOptions) {
  const keyOf =
    (deck: CardArt) =>
    ({ art, back = deck.back }: ExtraCard): string =>
      `${like(art)} ${backs === 'none' || like(back.art)}`;
  const faces = (deck: CardArt) => deck.faces.map((face) => ({ key: keyOf(deck)(face), count: face.count }));
  const aids = (deck: CardArt): string[] => (oneCardAPage ? [] : (deck.aids ?? []).map(keyOf(deck)));
  return {
    faces: unmatched(
      faces(own),
      faces(other),
      ({ key }) => key,
      ({ count }) => count,
    ),
    aids: unmatched(aids(own), aids(other), String),
  };
}

function sharesBack(one: CardArt, other: CardArt, like: Likeness): boolean {
  const backsOf = (deck: CardArt): number[] => deck.faces.map(({ back = deck.back }) => like(back.art));
  const known = new Set(backsOf(one));
  return backsOf(other).some((back) => known.has(back));
}

function named(faces: readonly CardFace[], counts: readonly number[]): CountedCard[] {
  const cards = new Map<string, CountedCard>();
  for (const [index, { id, alt }] of faces.entries()) {
    const words = faces.some((face) => face.id === id && face.alt !== alt) ? alt : undefined;
    const key = words ?? id;
    cards.set(key, { id, words, count: (cards.get(key)?.count ?? 0) + (counts[index] ?? 0) });
  }
  return [...cards.values()].filter(({ count }) => count > 0);
}

/** Parts that are printed whole or not at all. */
const WHOLE: Readonly<Partial<Record<Part, (studio: Studio, plan: KitPlan) => readonly Art[]>>> = {
  board: (studio, plan) => [drawBoard(studio, plan).art],
  box: (studio, plan) => [drawBox(studio, plan)],
};

/**
 * Draws both kits and compares the art, so that no list of what reaches which part can fall behind the kits.
 * The earlier one is drawn with the later one's stamp, which is then no difference, and likewise with its playing time
 * if that has hardly moved.
 */
export async function changesSince(earlier: Order, earlierOptions: PrintOptions, plan: KitPlan): Promise<Changes> {
  const { game, kit, options, request } = plan;
  const rules = { ...earlier.rules, version: plan.rules.version };
  const before = await planKit({ ...earlier, rules }, earlierOptions);
  const time = areAlike(before.request.time, request.time) ? request.time : before.request.time;
  const old = { ...before, request: { ...before.request, version: request.version, time } };
  const studioFor = async (own: KitPlan): Promise<Studio> => {
    const images = await loadImages(own.request.pictures, plan.parts, own.options);
    return openStudio(game.id, { ...own.options, images, whenMissing: 'spell' }, kit);
  };
  const [then, now] = [await studioFor(old), await studioFor(plan)];
  const like = openLikeness();
  const likeAll = (arts: readonly Art[]): string => arts.map(like).join();
  const has = (part: Part): boolean => plan.parts.includes(part);

  const decks = has('cards') && ([drawCards(then, old), drawCards(now, plan)] as const);
  const nothing = { faces: [], aids: [] };
  const gone = decks ? lacking(decks[0], decks[1], like, options) : nothing;
  const fresh = decks ? lacking(decks[1], decks[0], like, options) : nothing;

  const groups = has('pieces') ? drawPieces(now, plan) : [];
  const likeGroup = ({ pieces }: PieceGroup): string => likeAll(pieces.map(({ art }) => art));
  const pieces = unmatched(groups, has('pieces') ? drawPieces(then, old) : [], likeGroup);

  const pages = has('rules') ? unmatched(drawRules(now, plan), drawRules(then, old), like) : [];
  const selection = { ...fresh, pieces, rules: pages };

  const only = plan.parts.filter((part) => {
    const draw = WHOLE[part];
    if (draw) return likeAll(draw(then, old)) !== likeAll(draw(now, plan));
    return sum(part === 'pieces' || part === 'rules' ? selection[part] : [...fresh.faces, ...fresh.aids]) > 0;
  });
  const takeOut = decks ? named(decks[0].faces, gone.faces) : [];
  const parts = only.length > 0 ? await planKit(plan, { ...options, only, format: 'pdf' }) : { ...plan, parts: [] };
  return {
    plan: { ...parts, selection },
    takeOut,
    putIn: decks ? named(decks[1].faces, fresh.faces) : [],
    aids: [sum(gone.aids), sum(fresh.aids)],
    hasNewBack: decks && options.backs !== 'none' && !sharesBack(decks[0], decks[1], like),
    pieces: groups.filter((_, index) => pieces[index]).map(({ heading }) => heading),
    pages: pages.every(Boolean) ? [] : pages.flatMap((isNew, index) => (isNew ? index + 1 : [])),
    unchanged: plan.parts.filter((part) => !only.includes(part) && (part !== 'cards' || takeOut.length === 0)),
  };
}
