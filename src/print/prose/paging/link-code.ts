import { encode } from 'uqr';
import { type Art, figure } from '../../art/art.js';
import { WHITE } from '../../art/ink.js';
import { box } from '../../geometry.js';
import type { Studio } from '../../studio.js';

/** In millimetres: six dots of a 300 dpi printer, which a phone reads from a hand's length away. */
const LEAST_MODULE = 0.5;
const LEAST_SIDE = 22;
/** The blank that a scanner needs round a code, in modules. */
const QUIET = 4;
const CAPTION = 6.5;
/** A masthead is not made narrower than this to have the code beside it. */
const NARROWEST_MASTHEAD = 125;

/** Black on white in every ink, with its quiet zone. One path, so that no seam shows between its rows. */
function codeArt(studio: Studio, link: string): Art {
  const { data, size } = encode(link, { ecc: 'L', boostEcc: true, border: 0 });
  const module = Math.max(LEAST_MODULE, LEAST_SIDE / size);
  const side = (size + 2 * QUIET) * module;
  const runs = data.flatMap((row, y) => {
    const digits = row.map(Number).join('');
    return [...digits.matchAll(/1+/g)].map(({ index, 0: { length } }) => `M${index} ${y}h${length}v1h${-length}z`);
  });
  return studio
    .sketch(side, side)
    .rect(box(0, 0, side, side), { fill: WHITE })
    .group({ x: QUIET * module, y: QUIET * module, scale: module }, (group) =>
      group.path(runs.join(''), { fill: '#000000', rule: 'nonzero' }),
    )
    .done();
}

/**
 * The head of a sheet, with a QR code. The code stands beside the masthead, so that it takes little or nothing from
 * the text, and needs no place in a template. On narrow paper it goes underneath.
 */
export function headWithCode(
  studio: Studio,
  link: string,
  width: number,
  masthead: (width: number) => Art | undefined,
): Art {
  const code = codeArt(studio, link);
  const words = studio.phrase('link');
  const tag = figure(studio.phrase('link-alt', { address: link.split('#', 1)[0] }));
  const style = { size: 7.5, colour: studio.ink.soft, tag: { role: 'P' }, what: 'the words by the QR code' };
  const left = width - code.width;
  const beside = left >= NARROWEST_MASTHEAD ? masthead(left - 1) : undefined;
  if (beside) {
    const height = Math.max(beside.height, code.height + CAPTION - 1);
    const top = (height - (code.height + CAPTION - 1)) / 2;
    return studio
      .sketch(width, height)
      .put(beside, 0, (height - beside.height) / 2)
      .put(code, left, top, { tag })
      .fit(words, box(left, top + code.height - 0.2, code.width, CAPTION), { ...style, align: 'middle', atTop: true })
      .done();
  }
  const above = masthead(width);
  const top = above ? above.height + 1 : 0;
  const sketch = studio.sketch(width, top + code.height);
  if (above) sketch.put(above, 0, 0);
  return sketch
    .put(code, left, top, { tag })
    .fit(words, box(0, top, left - 1, code.height), { ...style, size: 11, align: 'end' })
    .done();
}
