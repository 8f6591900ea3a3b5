import { range } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { type Art, figure } from '../art/art.js';
import { segment } from '../art/paths.js';
import { box, centreOf, fits, formatSize, shrunk } from '../geometry.js';
import type { SheetOptions } from '../options.js';
import { openStudio, type Studio } from '../studio.js';
import { type Flip, writePdf } from '../writers/pdf.js';
import { caption } from './caption.js';

/** The scales run this many millimetres each way. */
const REACH = 8;
const GAUGE = 84;
const LONG_RULER = 100;
const NEEDS = { width: 110, height: 190 };

function gaugeCross(studio: Studio): Art {
  const middle = GAUGE / 2;
  const lines = segment(0, middle, GAUGE, middle) + segment(middle, 0, middle, GAUGE);
  // Heavy enough to show through the paper.
  return studio.sketch(GAUGE, GAUGE).path(lines, { stroke: studio.ink.text, width: 0.35 }).done();
}

/**
 * Read on the back, where the front's cross shows through. If the backs print too far left, the cross
 * appears right of zero, and that reading is the shift to the right that the backs need.
 */
function gaugeScales(studio: Studio): Art {
  const middle = GAUGE / 2;
  const sketch = studio.sketch(GAUGE, GAUGE);
  const ticks: string[] = [];
  for (const step of range(-2 * REACH, 2 * REACH)) {
    const reading = step / 2;
    // Labels would touch in one row, so they take turns in two.
    const length = step % 8 === 0 ? 11 : step % 4 === 0 ? 7 : step % 2 === 0 ? 4.5 : 2;
    const along = middle + reading;
    ticks.push(segment(along, 24 - length, along, 24), segment(24 - length, along, 24, along));
    if (step % 4 !== 0) continue;
    sketch.label(String(reading), along, 22.2 - length, { size: 7.5, align: 'middle' });
    sketch.label(String(reading), 23.4 - length, along, { size: 7.5, align: 'end' });
  }
  return sketch
    .path(ticks.join(''), { stroke: studio.ink.text, width: 0.12 })
    .fit(studio.phrase('calibrate-x'), box(middle + REACH + 3, 14, middle - REACH - 3, 10), { size: 10, face: 'bold' })
    .fit(studio.phrase('calibrate-y'), box(4, middle + REACH + 2, 30, 10), { size: 10, face: 'bold' })
    .done();
}

function longRuler(studio: Studio): Art {
  const sketch = studio.sketch(LONG_RULER, 10);
  const ticks = range(0, LONG_RULER).map((mm) => segment(mm, 0, mm, mm % 10 === 0 ? 5 : mm % 5 === 0 ? 3.5 : 2));
  for (const mm of range(0, LONG_RULER / 10)) sketch.label(String(mm * 10), mm * 10, 7.5, { size: 7, align: 'middle' });
  return sketch.path(segment(0, 0, LONG_RULER, 0) + ticks.join(''), { stroke: studio.ink.text, width: 0.15 }).done();
}

/** Two pages for one sheet. The gauge is at the centre, which both kinds of flip leave in place. */
function calibrationSheets(studio: Studio, { paper, margin }: SheetOptions, flip: Flip): Art[] {
  const printable = shrunk(paper, margin);
  if (!fits(NEEDS, printable)) {
    throw new Problem(
      `The calibration sheet needs ${formatSize(NEEDS)} inside the margins, and has ${formatSize(printable)}. Choose larger --paper.`,
    );
  }
  const middle = centreOf(paper);
  const width = Math.min(150, printable.width);
  const left = middle.x - width / 2;
  const room = Math.min(75, (printable.height - GAUGE) / 2);
  const [top, below] = [middle.y - GAUGE / 2 - room, middle.y + GAUGE / 2];
  const page = (side: 'front' | 'back', gauge: Art, lower: Art): Art =>
    studio
      .sketch(paper.width, paper.height)
      .fit(studio.phrase(`calibrate-${side}`), box(left, top, width, 10), {
        size: 22,
        face: 'bold',
        tag: { role: 'H1' },
      })
      .fit(
        studio.phrase(`calibrate-${side}-how`, { flip: studio.phrase(`backs-${flip}`), length: LONG_RULER }),
        box(left, top + 15, width, room - 16),
        { size: 13, atTop: true, tag: { role: 'P' } },
      )
      .place(gauge, middle.x, middle.y, { tag: figure(studio.phrase(`calibrate-${side}`)) })
      .place(lower, middle.x, below + 18, { tag: figure(studio.phrase('calibrate-answer')) })
      .put(caption(studio, width, [studio.phrase(`backs-${flip}`)]), left, below + room - 4)
      .done();
  const answer = studio
    .sketch(width, 12)
    .fit(studio.phrase('calibrate-answer'), box(0, 0, width, 12), { size: 15, face: 'bold', align: 'middle' });
  return [page('front', gaugeCross(studio), longRuler(studio)), page('back', gaugeScales(studio), answer.done())];
}

export function calibrationPdf(options: SheetOptions, flip: Flip): Promise<Uint8Array> {
  const studio = openStudio(undefined, options);
  const title = studio.phrase('calibrate');
  return writePdf([{ bookmark: title, pages: calibrationSheets(studio, options, flip) }], {
    title,
    language: studio.phrase('language'),
    flip,
  });
}
