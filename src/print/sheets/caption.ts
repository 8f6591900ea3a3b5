import { range } from '../../core/lists.js';
import type { Art } from '../art/art.js';
import { segment } from '../art/paths.js';
import type { Studio } from '../studio.js';
import { SMALLEST_TYPE } from '../text/fit.js';

/** Thin enough for the side strips that nine cards leave on A4. */
export const CAPTION_HEIGHT = 3.2;
const RULER_LENGTH = 50;

function ruler(studio: Studio): Art {
  return studio.once('ruler', () => {
    const ticks = range(0, RULER_LENGTH / 5).map((step) =>
      segment(step * 5, 2.7, step * 5, step % 10 === 0 ? 0.4 : step % 2 === 0 ? 1.1 : 1.8),
    );
    return studio
      .sketch(RULER_LENGTH, CAPTION_HEIGHT)
      .path(segment(0, 2.7, RULER_LENGTH, 2.7) + ticks.join(''), { stroke: studio.ink.text, width: 0.15 })
      .done();
  });
}

/** A strip with the check ruler, then as many of the remarks as there is room for, in order. */
export function caption(studio: Studio, length: number, remarks: readonly string[], withRuler = true): Art {
  const sketch = studio.sketch(length, CAPTION_HEIGHT);
  const ruled = withRuler && length > RULER_LENGTH + 1;
  if (ruled) sketch.put(ruler(studio), 0.2, 0);
  const x = ruled ? RULER_LENGTH + 2 : 0.2;
  const text = [...(ruled ? [studio.phrase('ruler', { length: RULER_LENGTH })] : []), ...remarks].reduce(
    (line, remark) => {
      const longer = line === '' ? remark : `${line}  ·  ${remark}`;
      return x + studio.measure(longer, SMALLEST_TYPE) < length ? longer : line;
    },
    '',
  );
  return sketch.label(text, x, 1.55, { size: SMALLEST_TYPE, colour: studio.ink.soft }).done();
}
