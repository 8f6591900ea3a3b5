import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, type Size, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import type { Rules } from '../../declarations.js';
import { flat, letter, lined, stepped } from '../paint.js';
import { NAVY, RED, SUN } from '../palette.js';
import { balloon } from '../scenery/balloon.js';
import { drift, gulls } from '../scenery/sky.js';

const PLAQUE = { width: 118, height: 21 };

/** The design's version on a maker's plate, in art that will be shown at `scale`. */
export function versionPlate(studio: Studio, version: string, widest: number, scale = 1): Art {
  const size = Math.max(7, SMALLEST_TYPE / scale);
  const plate = box(0, 0, Math.min(widest, studio.measure(version, size, 'bold') + 4), size * 0.52);
  const sketch = studio
    .sketch(plate.width, plate.height)
    .rect(plate, lined(studio.ink, WHITE, 1, 0.25), plate.height / 2);
  const style = {
    size,
    face: 'bold',
    align: 'middle',
    lines: 1,
    shortenAt: SMALLEST_TYPE,
    what: 'the version',
  } as const;
  letter(sketch, scale, version, box(1.5, 0, plate.width - 3, plate.height), style);
  return sketch.done();
}

/** The head of the poster: the title on a plaque, between balloons. */
export function banner(studio: Studio, rules: Rules, { width, height }: Size, scale: number): Art {
  const { ink } = studio;
  const middle = width / 2;
  const plaque = box(
    middle - PLAQUE.width / 2,
    (height - 30) * 0.42,
    PLAQUE.width,
    PLAQUE.height + (height - 30) * 0.16,
  );
  const foot = plaque.y + plaque.height;
  const tall = Math.min(27, (height - 2) / 1.42);
  const sketch = studio
    .sketch(width, height)
    .stamp(drift(studio), 22, height * 0.74, 42)
    .place(drift(studio), width - 22, height * 0.56, { mirror: true })
    .stamp(balloon(studio, 1), middle - 79, height / 2, tall)
    .stamp(balloon(studio, 3), middle + 75, tall * 0.58, tall * 0.76)
    .stamp(balloon(studio, 6), middle + 89, height - tall * 0.42, tall * 0.4)
    .stamp(gulls(studio), middle + 90, 4, 8)
    .path(stepped(plaque, 1.5), { ...lined(ink, NAVY, 1, 0.6), join: 'miter' })
    .path(stepped(shrunk(plaque, 1.2), 1.5), { stroke: ink.line(SUN), width: 0.4, join: 'miter' })
    .path(`M${middle - 41} ${foot - 2.4}h82l-2 2.7 2 2.7h-82l2-2.7z`, flat(ink, RED));
  const centred = { align: 'middle', colour: ink.reversed } as const;
  letter(sketch, scale, rules.title, box(plaque.x + 6, plaque.y + 1.8, plaque.width - 12, plaque.height - 4.6), {
    ...centred,
    size: 45,
    face: 'logo',
    shortenAt: 12 * scale,
    what: 'the title',
  });
  letter(sketch, scale, studio.phrase('tagline'), box(middle - 37, foot - 2.2, 74, 5), {
    ...centred,
    size: 9.5,
    face: 'heading',
    spacing: 0.2,
    what: 'the line under the title',
  });
  letter(
    sketch,
    scale,
    studio.phrase('board-goal', { spaces: rules.spaces }),
    box(middle - 64, foot + 3.4, 128, Math.min(7, height - foot - 4)),
    {
      size: 9.5,
      face: 'bold',
      align: 'middle',
      what: 'the goal',
    },
  );
  return sketch.done();
}
