import { deckSize } from '../../../../core/design/deck.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { type Box, box, type Size, shrunk } from '../../../../print/geometry.js';
import type { BoxArt, BoxPlan } from '../../../../print/kit.js';
import { timeFacts } from '../../../../print/playing-time.js';
import type { Facts } from '../../../../print/prose/templates.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import { CARD_TYPES, STANDARD_TYPES } from '../../cards.js';
import { getTheKey } from '../../game.js';
import { PLAYERS, type Rules } from '../../rules/declarations.js';
import { mostPlayers } from '../../rules/rulebook.js';
import { ornateKey } from '../emblems.js';
import { frame, ribbon, ribbonFace } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { BARE, COVER } from './scenery/scenes.js';
import { sceneArt } from './scenery/stage.js';
import { type Stock, stockOf } from './stock.js';
import { miniature } from './wordless.js';

/** The front's top is lost to the thumb notch. */
const NOTCH = 7.6;
const TITLE = { face: 'logo', align: 'middle', shortenAt: SMALLEST_TYPE, what: 'the title' } as const;

function paper({ ink }: Studio) {
  return { fill: ink.tint(PALETTE.parchment, 1) ?? WHITE, stroke: ink.line(PALETTE.sepia), width: 0.3 };
}

function cover(studio: Studio, rules: Rules, { face, pictures }: BoxPlan, unit: number, facts: Facts): Art {
  const { width, height } = face;
  const foot = Math.max(11, 14 * unit);
  const window = box(0, 0, width, height - foot);
  const title = box(1.6 * unit, NOTCH + 0.6, width - 3.2 * unit, 12.4 * unit);
  const under = title.y + title.height + unit;
  const clear = box(4 * unit, under, width - 8 * unit, window.height - under - 2 * unit);
  const own = studio.picture(pictures.cover, window, { clear });
  const sketch = studio.sketch(width, height).put(sceneArt(studio, 'advance', own ? BARE : COVER, window), 0, 0);
  if (own) sketch.put(own, 0, 0);
  else
    sketch.stamp(
      ornateKey(studio),
      width / 2,
      under + clear.height * 0.15,
      Math.min(31 * unit, clear.height * 0.62),
      -14,
    );
  const line = (top: number, tall: number): Box => box(2, window.height + foot * top, width - 4, foot * tall);
  const words = { align: 'middle', shortenAt: SMALLEST_TYPE, what: 'the words on the box' } as const;
  return sketch
    .rect(box(-1, window.height, width + 2, foot + 1), paper(studio))
    .path(`M0 ${window.height + 0.8}H${width}`, { stroke: studio.ink.line(PALETTE.brass), width: 0.3 })
    .put(ribbon(studio, title), title.x, title.y)
    .fit(rules.title, ribbonFace(title), { ...TITLE, size: 21 * unit })
    .fit(studio.phrase('box-tagline', facts), line(0.13, 0.44), { ...words, size: 10.5 * unit, face: 'bold' })
    .fit(studio.phrase('box-author', facts), line(0.55, 0.34), { ...words, size: 9.5 * unit, face: 'italic' })
    .done();
}

/** The strongest card of each type in a fan, over what the game is and what the box holds. */
function reverse(studio: Studio, rules: Rules, { version }: BoxPlan, stock: Stock, facts: Facts): Art {
  const { width, height, unit } = stock;
  const inner = shrunk({ width, height }, 2 * unit);
  const sketch = studio
    .sketch(width, height)
    .rect(shrunk(inner, 0.3), { fill: WHITE })
    .put(frame(studio, { width: inner.width, height: inner.height }, PALETTE.moss, unit), inner.x, inner.y);
  const strongest = (rules.deck.every(({ type }) => type === 'special') ? CARD_TYPES : STANDARD_TYPES).flatMap(
    (type) => rules.deck.filter((row) => row.type === type).toSorted((a, b) => b.value - a.value)[0] ?? [],
  );
  for (const [index, row] of strongest.entries()) {
    const off = index - (strongest.length - 1) / 2;
    const [x, y] = [width / 2 + off * 13.6 * unit, height * 0.26 + Math.abs(off) * 1.8 * unit];
    sketch.place(miniature(studio, rules, row, stockOf()), x, y, {
      scale: Math.max(0.245, 0.34 * unit),
      turn: off * 11,
    });
  }
  const line = (top: number, tall: number): Box => box(6 * unit, height * top, width - 12 * unit, height * tall);
  const words = { align: 'middle', shortenAt: SMALLEST_TYPE, leading: 1.1, what: 'the words on the box' } as const;
  const small = { ...words, size: 6.5 * unit, colour: studio.ink.soft };
  return sketch
    .fit(studio.phrase('box-story', facts), line(0.48, 0.18), { ...words, size: 10 * unit })
    .fit(studio.phrase('box-time', facts), line(0.66, 0.06), { ...words, size: 8.5 * unit, face: 'italic' })
    .fit(studio.phrase('box-contents', facts), line(0.72, 0.105), { ...words, size: 9.5 * unit, face: 'bold' })
    .fit(studio.phrase('box-credit', { ...facts, version }), line(0.825, 0.128), small)
    .done();
}

/** The title between two keys. */
function strip(studio: Studio, title: string, { width, height }: Size): Art {
  const key = Math.min(width * 0.15, height * 1.3);
  const rules = `M0 ${height * 0.1}H${width}M0 ${height * 0.9}H${width}`;
  const space = box(key + 3, height * 0.14, width - 2 * key - 6, height * 0.72);
  return studio
    .sketch(width, height)
    .path(rules, { stroke: studio.ink.line(PALETTE.brass), width: 0.3 })
    .place(ornateKey(studio), 2 + key / 2, height / 2, { scale: key / 56 })
    .place(ornateKey(studio), width - 2 - key / 2, height / 2, { scale: key / 56, mirror: true })
    .fit(title, space, { ...TITLE, size: Math.min(22, height * 1.3) })
    .done();
}

export function tuckBox(studio: Studio, rules: Rules, plan: BoxPlan): BoxArt {
  const stock = stockOf(plan.face);
  const players = { least: PLAYERS.min, most: plan.players ?? mostPlayers(rules) };
  const facts = { players, cards: deckSize(rules.deck), credit: getTheKey.credit, minutes: timeFacts(plan.time) };
  return {
    front: cover(studio, rules, plan, stock.unit, facts),
    back: reverse(studio, rules, plan, stock, facts),
    side: strip(studio, rules.title, plan.side),
    end: strip(studio, rules.title, plan.end),
    ground: studio.ink.tint(PALETTE.leaf, 0.26),
    alt: studio.phrase('box-alt', { title: rules.title }),
  };
}
