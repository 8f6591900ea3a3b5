import { OPEN_NAMES, SCALE_NAMES, type Scale, TOP_MARK } from '../../core/feedback.js';
import { groupedBy, range, sum } from '../../core/lists.js';
import { grouped } from '../../core/words/phrases.js';
import { fold } from '../../core/words/text.js';
import type { Art } from '../../print/art/art.js';
import { segment } from '../../print/art/paths.js';
import type { Sketch } from '../../print/art/sketch.js';
import { box } from '../../print/geometry.js';
import type { Facts } from '../../print/prose/templates.js';
import type { Studio } from '../../print/studio.js';
import type { Answers } from '../story/answers.js';
import { CHART_WIDTH, LABEL_SIZE } from './charts/axes.js';
import type { Ration } from './document.js';

function scaleWords(studio: Studio, scale: Scale): string[] {
  return studio
    .phrase(`form-${scale}`)
    .split('|')
    .map((part) => part.trim());
}

/** Writes a scale's question and ends, and gives where each of its marks goes. */
function layScale(studio: Studio, sketch: Sketch, scale: Scale, y: number): number[] {
  const [question = '', low = '', high = ''] = scaleWords(studio, scale);
  sketch
    .fit(question, box(0, y - 3.5, 68, 7), { size: 10.5, face: 'bold' })
    .fit(low, box(69, y - 3.5, 28, 7), { size: 9.5, align: 'end' })
    .fit(high, box(155, y - 3.5, 31, 7), { size: 9.5 });
  return range(0, TOP_MARK - 1).map((step) => 104 + step * 11);
}

/** Scales to tick, and lines to write on. */
export function feedbackForm(studio: Studio): Art {
  const { ink } = studio;
  const sketch = studio.sketch(CHART_WIDTH, 84);
  for (const [index, scale] of SCALE_NAMES.entries()) {
    const y = 4 + index * 8;
    for (const x of layScale(studio, sketch, scale, y)) sketch.circle(x, y, 2.4, { stroke: ink.text, width: 0.25 });
  }
  for (const [index, key] of OPEN_NAMES.entries()) {
    const y = 35 + index * 16.5;
    sketch
      .fit(studio.phrase(`form-${key}`), box(0, y, 50, 7), { size: 10.5, face: 'bold' })
      .path(segment(52, y + 6, CHART_WIDTH, y + 6) + segment(0, y + 14.5, CHART_WIDTH, y + 14.5), {
        stroke: ink.faint,
      });
  }
  return sketch.done();
}

/** The form's own scales, with how many people gave each mark. */
export function answersChart(studio: Studio, { marks }: Answers): Art {
  const { ink } = studio;
  const sketch = studio.sketch(CHART_WIDTH, 10 * SCALE_NAMES.length);
  for (const [index, scale] of SCALE_NAMES.entries()) {
    const [y, { counts }] = [5 + index * 10, marks[scale]];
    for (const [step, x] of layScale(studio, sketch, scale, y).entries()) {
      const count = counts[step] ?? 0;
      if (count === 0) sketch.circle(x, y, 1, { stroke: ink.faint, width: 0.25 });
      else {
        const share = count / sum(counts);
        sketch
          .circle(x, y, 3 + 1.6 * share, {
            fill: ink.tint(studio.hue, 0.12 + 0.3 * share),
            stroke: ink.line(studio.hue),
            width: 0.2,
          })
          .label(String(count), x, y, { size: LABEL_SIZE, face: 'bold', align: 'middle' });
      }
    }
  }
  return sketch.done();
}

export function answerFacts(studio: Studio, { people, marks, words }: Answers, ration: Ration): Facts {
  const means = SCALE_NAMES.flatMap((scale) => {
    const { mean } = marks[scale];
    return mean === null ? [] : `${scaleWords(studio, scale)[0]} ${mean.toFixed(1)}`;
  });
  return {
    people: people > 0 && grouped(people),
    means: means.join('; '),
    questions: OPEN_NAMES.filter((name) => words[name].length > 0).map((name) => ({
      question: studio.phrase(`form-${name}`),
      ...ration(
        groupedBy(words[name], fold).map((alike) => `${alike[0]}${alike.length > 1 ? ` (×${alike.length})` : ''}`),
        String,
      ),
    })),
  };
}
