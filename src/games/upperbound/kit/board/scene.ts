import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { sceneLoop } from '../loop.js';
import { flat } from '../paint.js';
import { NAVY, SUN } from '../palette.js';
import { dawn } from '../scenery/sky.js';
import { chequeredFlag, drawBand } from './band.js';
import { country } from './country.js';

/** The track for a screen, round a blank dial on which the page writes the target. */
export function scene(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const loop = sceneLoop(rules.spaces);
  const { side, band } = loop;
  const middle = shrunk({ width: side, height: side }, band);
  const [centre, radius] = [side / 2, middle.width * 0.39];
  const sketch = studio.sketch(side, side);
  dawn(studio, sketch, middle, { x: centre, y: centre }, 24);
  return sketch
    .frame(country(studio), middle)
    .circle(centre, centre, radius, flat(ink, NAVY))
    .circle(centre, centre, radius - 2.2, {
      stroke: ink.line(SUN),
      width: 1.8,
      dash: `0.7 ${((radius - 2.2) * Math.PI) / 18 - 0.7}`,
    })
    .circle(centre, centre, radius - 4.4, flat(ink, WHITE))
    .put(drawBand(studio, rules, loop), 0, 0)
    .frame(chequeredFlag(studio), shrunk(box(0, side - band, band, band), band * 0.2))
    .done();
}
