import { deckSize } from '../../core/design/deck.js';
import type { Art, Picture } from '../art/art.js';
import { plainBox } from '../art/plain-box.js';
import { type Size, shrunk } from '../geometry.js';
import type { CardArt, PieceGroup } from '../kit.js';
import { planBox } from '../layout/box.js';
import { upright } from '../options.js';
import type { KitPlan } from '../plan.js';
import { prosePages } from '../prose/pages.js';
import { boxSheet } from '../sheets/box.js';
import type { Studio } from '../studio.js';

/** One file of a kit, in memory. */
export interface KitFile {
  /** Inside the game's folder, with `/` between names. */
  readonly name: string;
  readonly data: Uint8Array | string;
  /** Sheets of paper. */
  readonly sheets: number;
  readonly howToPrint: string;
}

export const RULE_PAGES = 2;

export function unplanned(part: string): never {
  throw new Error(`The part "${part}" was planned for a game that has none.`);
}

export function drawRules(studio: Studio, { kit, rules, request, options, link, selection }: KitPlan): Art[] {
  const style = { hue: kit.hue, emblem: kit.emblem(studio), footer: rules.title, columns: 2, aim: RULE_PAGES } as const;
  const { pictures, version } = request;
  const pages = prosePages(studio, kit.rules(studio, rules, request), options, {
    ...style,
    link,
    cover: pictures.cover,
    version,
  });
  return pages.filter((_, index) => selection?.rules[index] ?? true);
}

export function drawBoard(studio: Studio, { kit, rules, request, board }: KitPlan): Picture {
  if (!kit.board || !board) return unplanned('board');
  return kit.board.draw(studio, rules, { ...request, cell: board.cell, room: board.room });
}

export function drawCards(studio: Studio, { kit, rules, request, options, selection }: KitPlan): CardArt {
  const plan = { ...request, size: options.cardSize, bleed: options.bleed };
  const cards = kit.cards?.(studio, rules, plan) ?? unplanned('cards');
  if (selection === undefined) return cards;
  return {
    back: cards.back,
    faces: cards.faces.map((face, index) => ({ ...face, count: selection.faces[index] ?? 0 })),
    aids: cards.aids?.filter((_, index) => selection.aids[index]),
  };
}

export function drawPieces(
  studio: Studio,
  { kit, rules, request, board, options, selection }: KitPlan,
): readonly PieceGroup[] {
  const plan = { ...request, cell: board?.cell ?? 0, room: shrunk(options.paper, options.margin) };
  const groups = (kit.pieces?.(studio, rules, plan) ?? unplanned('pieces')).filter(({ pieces }) => pieces.length > 0);
  return groups.filter((_, index) => selection?.pieces[index] ?? true);
}

/** For the deck and the aids that are cut out with it. Wide cards stand on end in it. */
export function drawBox(studio: Studio, plan: KitPlan): Art {
  const { kit, rules, request, options } = plan;
  const count = deckSize(rules.deck ?? []) + (drawCards(studio, { ...plan, selection: undefined }).aids?.length ?? 0);
  const net = planBox(upright(options.cardSize), count);
  const sizeOf = ({ width, height }: Size): Size => ({ width, height });
  const side = { width: net.front.height, height: net.lid.height };
  const panels = { ...request, face: sizeOf(net.front), side, end: sizeOf(net.lid) };
  const art = kit.box?.(studio, rules, panels) ?? plainBox(studio, panels, rules.title, kit.emblem(studio));
  return boxSheet(studio, { title: rules.title, net, art, count }, options);
}
