import { allRolls } from '../../../../core/dice.js';
import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { die } from '../../../../print/art/dice.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { circlePath, polar, through } from '../../../../print/art/paths.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { DICE_IN_ROLL, DICE_IN_TARGET, targetOf } from '../../dice.js';
import { flat, letter, lined, outline } from '../paint.js';
import { NAVY, RED, SUN } from '../palette.js';
import { balloon } from '../scenery/balloon.js';
import { hills, poplars, skyline } from '../scenery/land.js';
import { dawn, drift, gulls } from '../scenery/sky.js';

export const DIAL = 116;
/** Across a stop. */
const STOP = 13.4;
const TARGETS = [...new Set(allRolls(DICE_IN_TARGET).map(targetOf))].sort((a, b) => a - b);
const CENTRE = { x: DIAL / 2, y: DIAL / 2 };
const RADII = { bezel: 57.4, face: 52.6, stops: 44.8, window: 36.4 };
/** Degrees from one stop to the next, which leaves a gap at the foot as on a real altimeter. */
const PITCH = 18;
/** A smaller dial has room for its heading alone. */
const LEAST_FOR_REMARK = 0.85;
const HIGHEST_SUM = 6 * DICE_IN_ROLL;

function angleOf(index: number): number {
  return (index - (TARGETS.length - 1) / 2) * PITCH;
}

/** What is seen through the middle of the dial. */
function view(studio: Studio): Art {
  const sketch = studio.sketch(DIAL, DIAL);
  dawn(studio, sketch, box(20, 20, 76, 54), { x: 58, y: 68 }, 24);
  sketch.circle(58, 68, 15, flat(studio.ink, SUN, 0.75));
  hills(studio, sketch, box(20, 64, 76, 12), () => sketch.put(skyline(studio), 66, 54.5, { scale: 0.75 }));
  return sketch
    .stamp(poplars(studio), 32, 66.5, 7)
    .stamp(drift(studio), 37, 53, 26)
    .stamp(drift(studio), 79, 47, 22)
    .stamp(balloon(studio, 0), 58, 46.6, 29.5)
    .stamp(balloon(studio, 1), 35.5, 43.5, 8.5)
    .stamp(gulls(studio), 79, 38.5, 8)
    .done();
}

/** The altimeter with no words: its bezel, its stops and the view. */
export function instrument(studio: Studio): Art {
  return studio.once('instrument', () => {
    const { ink } = studio;
    const { x, y } = CENTRE;
    const ticks = range(0, (TARGETS.length - 1) * 6)
      .filter((tick) => tick % 6 > 1 && tick % 6 < 5)
      .map((tick) => [53.6, tick % 6 === 3 ? 56.4 : 55.2].map((radius) => polar(CENTRE, radius, angleOf(tick / 6))));
    const sketch = studio
      .sketch(DIAL, DIAL)
      .circle(x, y, RADII.bezel, lined(ink, NAVY, 1, 0.6))
      .circle(x, y, RADII.face, { fill: WHITE, stroke: ink.line(SUN), width: 0.7 })
      .path(ticks.map((tick) => through(tick)).join(''), { stroke: ink.tint(SUN, 0.7) ?? ink.soft, width: 0.35 })
      .put(view(studio), 0, 0, { clip: `M${x - 31.6} 76A${RADII.window} ${RADII.window} 0 1 1 ${x + 31.6} 76Z` })
      .path(circlePath(CENTRE, RADII.window), outline(ink, 0.7));
    for (const [index, target] of TARGETS.entries()) {
      const stop = polar(CENTRE, RADII.stops, angleOf(index));
      const reachable = target >= DICE_IN_ROLL && target <= HIGHEST_SUM;
      const paint = reachable ? lined(ink, SUN, 0.5, 0.45) : { ...lined(ink, WHITE, 1, 0.3), dash: '1 0.75' };
      sketch.circle(stop.x, stop.y, STOP / 2 - 0.2, paint);
    }
    return sketch.done();
  });
}

/** The altimeter, whose stops are the targets. Each is numbered again on the bezel, since the marker covers it. */
export function dial(studio: Studio, scale: number): Art {
  const { ink } = studio;
  const sketch = studio.sketch(DIAL, DIAL).put(instrument(studio), 0, 0);
  for (const [index, target] of TARGETS.entries()) {
    const angle = angleOf(index);
    drawNumber(studio, sketch, target, polar(CENTRE, RADII.stops, angle), 19);
    const { x, y } = polar(CENTRE, 55.1, angle);
    const turn = Math.abs(angle) > 90 ? angle + 180 : angle;
    // Too small for a line under it, so a 6 or a 9 takes a full stop.
    sketch.label(String(target).replace(/^[69]$/, '$&.'), x, y, {
      size: 9,
      face: 'numerals',
      align: 'middle',
      colour: ink.reversed,
      turn,
    });
  }
  const style = { align: 'middle', what: 'the words on the dial' } as const;
  const heading = { ...style, face: 'heading', colour: ink.heading(RED) } as const;
  const roomy = scale >= LEAST_FOR_REMARK;
  letter(sketch, scale, studio.phrase('board-table'), roomy ? box(30.5, 76.8, 55, 5.2) : box(37, 77.5, 42, 10.5), {
    ...heading,
    size: 11.5,
  });
  if (roomy) letter(sketch, scale, studio.phrase('board-pale'), box(38.5, 81.8, 39, 7.4), { ...style, size: 8 });
  letter(sketch, scale, studio.phrase('board-strip'), box(47.5, 102, 21, 7.4), { ...style, face: 'bold', size: 8.5 });
  sketch
    .stamp(die(studio, 4), 53.2, 99, 5.4)
    .path('M57 98l2 2M59 98l-2 2', { stroke: ink.text, width: 0.4 })
    .stamp(die(studio, 6), 62.8, 99, 5.4);
  return sketch.done();
}
