// How house rules look: on the cells that they mark, in the legend and on the sheets.
import { type HouseRule, seatIn } from '../../../../core/design/house-rules.js';
import type { PictureRef } from '../../../../core/design/pictures.js';
import { groupedBy, range } from '../../../../core/lists.js';
import { remembered } from '../../../../core/remembered.js';
import { signed } from '../../../../core/words/phrases.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { circlePath, polar } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, MM_PER_POINT, type Point } from '../../../../print/geometry.js';
import { iconOf } from '../../../../print/pictures/rule-icons.js';
import type { Figures } from '../../../../print/prose/blocks.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import { effectsOf } from '../../effects/carry-out.js';
import type { Effect } from '../../effects/effect.js';
import { rowFor } from '../../effects/table.js';
import { formatCell } from '../../map/grid.js';
import type { Rules } from '../../rules/declarations.js';
import { drawSeat, signOrDrawing } from '../emblems.js';
import { hexPath, radiusOf } from '../hexes.js';
import { PALETTE } from '../palette.js';
import { inked } from '../woodland/brushwork.js';
import { TILE } from './terrain.js';

/** A cell has room for this many signs. Past that it shows an ellipsis, and the rule sheet lists its rules. */
export const MOST_SIGNS = 4;

/** A picture with a figure beside it. A rule has one for its cost, and one or two for what it does. */
interface Sign {
  readonly rule: HouseRule;
  readonly isCost: boolean;
  readonly drawing: string;
  /** The rule's own, in place of the drawing of its first sign. */
  readonly icon: PictureRef | undefined;
  /** `×2`, `+3`, or nothing. It ends in `?` if it is not for everybody, and has a letter if another looks the same. */
  readonly words: string;
}

export interface MarkedCell {
  readonly rules: readonly HouseRule[];
  readonly signs: readonly Sign[];
}

function plainSigns(rule: HouseRule): Sign[] {
  const effects = effectsOf(rule.does, 'rule');
  const isOwn = (effect: Effect): boolean => !('who' in effect) || effect.who === 'me';
  // Amounts alone would mislead where they are a rival's, or are only part of what happens.
  const isPlain = effects.length <= (rule.at ? 2 : 1) && effects.every(isOwn);
  const sign = (drawing: string, words: string) => ({
    isCost: false,
    drawing,
    words: rule.if ? `${words.replace('!', '')}?` : words,
  });
  const signs = [
    ...(rule.cost === undefined ? [] : [{ isCost: true, drawing: 'swamp', words: `×${rule.cost}` }]),
    ...(isPlain ? effects : effects.slice(0, 1)).map((effect) =>
      sign(rowFor(effect).drawing, !isPlain ? '!' : 'amount' in effect ? signed(effect.amount) : ''),
    ),
  ];
  return (signs.length > 0 ? signs : [sign('scroll-unfurled', '')]).map((one, index) => ({
    ...one,
    rule,
    icon: index === 0 ? iconOf(rule) : undefined,
  }));
}

/** A, B … Z, AA, AB. */
function letter(index: number): string {
  return (index < 26 ? '' : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

const allSigns = remembered(({ houseRules = [] }: Rules): readonly Sign[] => {
  const signs = houseRules.flatMap(plainSigns);
  const onMap = signs.filter(({ rule, isCost }) => rule.at && !isCost);
  const alike = groupedBy(onMap, ({ icon, drawing, words }) => `${icon?.source ?? drawing} ${words}`);
  const unclear = alike.filter((group) => group.length > 1).flat();
  return signs.map((sign) =>
    unclear.includes(sign) ? { ...sign, words: sign.words.replace('!', '') + letter(unclear.indexOf(sign)) } : sign,
  );
});

/** By the cell's name. Of several costs only the dearest is shown, since only it counts. */
export const markedCells = remembered((rules: Rules): ReadonlyMap<string, MarkedCell> => {
  const placed = (rules.houseRules ?? []).flatMap((rule) =>
    (rule.at ?? []).map((at) => [formatCell(at), rule] as const),
  );
  return new Map(
    groupedBy(placed, ([cell]) => cell).map((group) => {
      const here = group.map(([, rule]): HouseRule => rule);
      const signs = allSigns(rules).filter(({ rule }) => here.includes(rule));
      const costs = signs.filter(({ isCost }) => isCost).sort((a, b) => (b.rule.cost ?? 0) - (a.rule.cost ?? 0));
      return [group[0]?.[0] ?? '', { rules: here, signs: [...costs.slice(0, 1), ...signs.filter((s) => !s.isCost)] }];
    }),
  );
});

function pictureOf(studio: Studio, { icon, drawing, isCost }: Sign): Art {
  const paint = { fill: studio.ink.line(isCost ? PALETTE.sepia : mixed(PALETTE.plum, 0.75, PALETTE.text)) };
  return studio.picture(icon, { width: 10, height: 10 }, { paint }) ?? signOrDrawing(studio, drawing, paint);
}

export function hueOf({ signs }: MarkedCell): string {
  return signs[0]?.isCost ? PALETTE.bark : PALETTE.plum;
}

/** Dear ground has a broken rim, like trodden mud, and any other a fairy ring. `isBare` lets the terrain show through. */
function ground(studio: Studio, marked: MarkedCell, isBare: boolean): Art {
  const hue = hueOf(marked);
  return studio.always(`marked ground ${hue} ${isBare}`, () => {
    const { ink } = studio;
    const centre = { x: radiusOf(TILE), y: TILE / 2 };
    const sketch = studio.sketch(2 * centre.x, TILE);
    const [isDear, rim] = [hue === PALETTE.bark, hexPath(centre, TILE * 0.93)];
    if (!isBare) sketch.path(hexPath(centre, TILE * 0.98), { fill: ink.tint(hue, isDear ? 0.62 : 0.42) ?? WHITE });
    sketch.path(hexPath(centre, TILE * (isBare ? 0.76 : 0.84)), { fill: ink.tint(hue, isDear ? 0.34 : 0.14) ?? WHITE });
    if (isDear)
      return sketch.path(rim, { stroke: ink.line(PALETTE.sepia), width: 0.6, dash: '1.5 1', cap: 'round' }).done();
    const studs = range(0, 5).map((corner) => circlePath(polar(centre, centre.x * 0.88, 30 + corner * 60), 0.62));
    return sketch
      .path(rim, { stroke: ink.line(hue), width: 0.45 })
      .path(studs.join(''), inked(studio, PALETTE.brass, 0.8, 0.18))
      .done();
  });
}

export function drawGround(
  studio: Studio,
  sketch: Sketch,
  marked: MarkedCell,
  at: Point,
  flats: number,
  isBare = false,
) {
  sketch.place(ground(studio, marked, isBare), at.x, at.y, { scale: flats / TILE });
}

/** Draws one of the things that share a cell. */
export type Tenant = (area: Box) => void;

/** The words come first for room, and the picture takes what they leave. */
export function drawPair(studio: Studio, sketch: Sketch, picture: Art | undefined, words: string, area: Box): void {
  const wanted = Math.min(
    (area.height * 0.95) / MM_PER_POINT,
    (area.width * 0.52) / (studio.measure(words, 1, 'numerals') || 1),
  );
  const size = Math.max(SMALLEST_TYPE, wanted);
  const length = words === '' ? 0 : studio.measure(words, size, 'numerals') + 0.2;
  const side = picture ? Math.max(0, Math.min(area.height, area.width - length)) : 0;
  const [left, y] = [area.x + (area.width - side - length) / 2, area.y + area.height / 2];
  if (picture && side > 1) sketch.frame(picture, box(left, y - side / 2, side, side));
  if (words !== '') sketch.label(words, left + side + length / 2, y, { size, face: 'numerals', align: 'middle' });
}

/** Shares out the room under a cell's coordinate. `last` is its keyhole or start, if it has one. */
export function drawSigns(
  studio: Studio,
  sketch: Sketch,
  signs: readonly Sign[],
  at: Point,
  flats: number,
  last?: Tenant,
) {
  const shown = signs.length > MOST_SIGNS ? signs.slice(0, MOST_SIGNS - 1) : signs;
  const tenants: Tenant[] = [
    ...shown.map((sign) => (area: Box) => drawPair(studio, sketch, pictureOf(studio, sign), sign.words, area)),
    ...(shown === signs ? [] : [(area: Box) => drawPair(studio, sketch, undefined, '…', area)]),
    ...(last ? [last] : []),
  ];
  const half = Math.ceil(tenants.length / 2);
  const rows = tenants.length === 1 ? [tenants] : [tenants.slice(0, half), tenants.slice(half)];
  for (const [index, row] of rows.entries()) {
    const [top, tall, wide] =
      rows.length === 1 ? [-0.14, 0.44, 0.76] : index === 0 ? [-0.17, 0.28, 0.9] : [0.12, 0.28, 0.66];
    const width = (wide * flats) / row.length;
    for (const [column, draw] of row.entries())
      draw(box(at.x + (column - row.length / 2) * width, at.y + top * flats, width, tall * flats));
  }
}

/** A rule as players meet it: its cell, or else a medal, with the number of the one seat that it is for. */
export function markOf(studio: Studio, rules: Rules, rule: HouseRule, flats: number): Art {
  const signs = allSigns(rules).filter((sign) => sign.rule === rule);
  const centre = { x: radiusOf(flats), y: flats / 2 };
  const sketch = studio.sketch(2 * centre.x, flats);
  if (rule.at) {
    drawGround(studio, sketch, { rules: [rule], signs }, centre, flats);
    drawSigns(studio, sketch, signs, { ...centre, y: centre.y - flats * 0.09 }, flats);
  } else {
    const side = flats * 0.56;
    sketch
      .circle(centre.x, centre.y, flats * 0.47, inked(studio, PALETTE.brass, 0.55, 0.25))
      .circle(centre.x, centre.y, flats * 0.4, inked(studio, PALETTE.parchment, 1, 0.12));
    for (const sign of signs)
      sketch.frame(pictureOf(studio, sign), box(centre.x - side / 2, centre.y - side / 2, side, side));
  }
  const seat = seatIn(rule.if);
  if (seat !== undefined) drawSeat(studio, sketch, seat + 1, { x: 2 * centre.x - 1.5, y: flats - 1.5 }, 1.45);
  return sketch.done();
}

/** The figures `mark-1`, `icon-1` and so on, by each rule's place in the design. */
export function markFigures(studio: Studio, rules: Rules): Figures {
  const figures = (rules.houseRules ?? []).flatMap((rule, index) => [
    [`mark-${index + 1}`, () => markOf(studio, rules, rule, 9.5)],
    ...plainSigns(rule)
      .slice(0, 1)
      .map((sign) => [
        `icon-${index + 1}`,
        () =>
          studio
            .sketch(4, 4)
            .frame(pictureOf(studio, sign), box(0, 0, 4, 4))
            .done(),
      ]),
  ]);
  return Object.fromEntries(figures);
}
