// The legend of a map's marks. Lengths are those of a board at its usual scale.
import { type HouseRule, seatIn } from '../../../../core/design/house-rules.js';
import type { Art } from '../../../../print/art/art.js';
import { box, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import { describeMark } from '../../effects/sentences.js';
import type { Cell } from '../../map/grid.js';
import type { Rules } from '../../rules/declarations.js';
import { PALETTE } from '../palette.js';
import { inked } from '../woodland/brushwork.js';
import { markOf } from './marks.js';

type Rule = HouseRule<Cell>;

export const NOTICE = { height: 8.9, narrowest: 39, widest: 58 };
/** What the title needs of the head of the board, with the ends of its ribbon. */
const LEAST_FOR_TITLE = 116;
const SWATCH = 10.4;

export interface NoticePlan {
  /** Left and right of the title, where they take no room from the hexes. */
  readonly head: readonly (readonly Rule[])[];
  /** Otherwise in rows under the map. */
  readonly foot: readonly (readonly Rule[])[];
  /** The width of one notice. */
  readonly each: number;
}

/** Every rule that marks cells has a notice. So has one that goes with a numbered start, if there is a place left. */
export function planNotices({ houseRules = [], start }: Rules, width: number): NoticePlan {
  const marks = houseRules.filter(({ at }) => at);
  const powers = houseRules.filter((rule) => !rule.at && start === 'corners' && seatIn(rule.if) !== undefined);
  const beside = (width - LEAST_FOR_TITLE) / 2;
  const inHead = 2 * Math.max(0, Math.floor(beside / NOTICE.narrowest));
  const inRow = Math.max(1, Math.floor(width / NOTICE.narrowest));
  const isInHead = marks.length <= inHead;
  const count = isInHead ? 2 : Math.ceil(marks.length / inRow);
  // Powers go in all together or not at all, so that no seat seems to lack one.
  const all = marks.length + powers.length <= (isInHead ? inHead : count * inRow) ? [...marks, ...powers] : marks;
  const across = Math.ceil(all.length / count);
  const rows = Array.from({ length: count }, (_, row) => all.slice(row * across, (row + 1) * across)).filter(
    (row) => row.length > 0,
  );
  const each = Math.min(NOTICE.widest, (isInHead ? beside : width) / across);
  return isInHead ? { head: rows, foot: [], each } : { head: [], foot: rows, each };
}

/** A parchment strip with a notice for each of some rules. */
export function notices(studio: Studio, rules: Rules, row: readonly Rule[], each: number): Art {
  const { height } = NOTICE;
  const sketch = studio.sketch(row.length * each, height);
  sketch.rect(shrunk(sketch, 0.15), inked(studio, PALETTE.parchment, 1, 0.3), 1.6);
  for (const [index, rule] of row.entries()) {
    const words = box(index * each + SWATCH, 0.5, each - SWATCH - 0.9, height - 1);
    const style = { size: 8, leading: 1, shortenAt: SMALLEST_TYPE, what: `the legend of ${rule.name}` };
    sketch.place(markOf(studio, rules, rule, 7.6), index * each + SWATCH / 2 + 0.2, height / 2);
    if (studio.measure(rule.name, SMALLEST_TYPE, 'bold') > words.width) {
      sketch.fit(rule.name, words, { ...style, face: 'bold' });
      continue;
    }
    const text = describeMark(rules, rule);
    // Two short lines waste about an eighth of their length.
    const fits = studio.measure(text, SMALLEST_TYPE) < 1.75 * words.width;
    const under = { ...words, y: words.y + 3, height: words.height - 3 };
    sketch
      .fit(rule.name, { ...words, height: 3 }, { ...style, face: 'bold' })
      .fit(fits ? text : studio.phrase('see-rules'), under, { ...style, size: 7.5 });
  }
  return sketch.done();
}
