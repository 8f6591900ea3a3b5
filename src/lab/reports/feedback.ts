import { range } from '../../core/lists.js';
import type { Art } from '../../print/art/art.js';
import { segment } from '../../print/art/paths.js';
import { box } from '../../print/geometry.js';
import type { Studio } from '../../print/studio.js';
import { CHART_WIDTH } from './axes.js';

/** Scales to tick, and lines to write on. */
export function feedbackForm(studio: Studio): Art {
  const { ink } = studio;
  const sketch = studio.sketch(CHART_WIDTH, 84);
  for (const [index, key] of ['fun', 'length', 'clarity', 'again'].entries()) {
    const y = 4 + index * 8;
    const [question = '', low = '', high = ''] = studio
      .phrase(`form-${key}`)
      .split('|')
      .map((part) => part.trim());
    sketch
      .fit(question, box(0, y - 3.5, 68, 7), { size: 10.5, face: 'bold' })
      .fit(low, box(69, y - 3.5, 28, 7), { size: 9.5, align: 'end' })
      .fit(high, box(155, y - 3.5, 31, 7), { size: 9.5 });
    for (const step of range(0, 4)) sketch.circle(104 + step * 11, y, 2.4, { stroke: ink.text, width: 0.25 });
  }
  for (const [index, key] of ['best', 'worst', 'change'].entries()) {
    const y = 35 + index * 16.5;
    sketch
      .fit(studio.phrase(`form-${key}`), box(0, y, 50, 7), { size: 10.5, face: 'bold' })
      .path(segment(52, y + 6, CHART_WIDTH, y + 6) + segment(0, y + 14.5, CHART_WIDTH, y + 14.5), {
        stroke: ink.faint,
      });
  }
  return sketch.done();
}
