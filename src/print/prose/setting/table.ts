import { at, sum } from '../../../core/lists.js';
import { segment } from '../../art/paths.js';
import { box, MM_PER_POINT } from '../../geometry.js';
import { breakLines } from '../lines.js';
import type { Block } from '../prose.js';
import { fromStart, type Setting, type Strip } from './stack.js';

/** A table of up to this many rows stays in one column. */
const SHORT_TABLE = 9;

/** Narrow columns keep their natural width, and the wide ones share what is left. */
function shareWidth(natural: readonly number[], width: number): number[] {
  const spare = width - sum(natural);
  if (spare >= 0) return natural.map((wanted) => wanted + spare / natural.length);
  let cap = width / natural.length;
  for (let pass = 0; pass < natural.length; pass++) {
    const narrow = natural.filter((wanted) => wanted <= cap);
    cap = (width - sum(narrow)) / (natural.length - narrow.length);
  }
  return natural.map((wanted) => Math.min(wanted, cap));
}

export function tableStrips(setting: Setting, { rows, aligns }: Extract<Block, { kind: 'table' }>): Strip[] {
  const { studio, width, size, hue, rtl, parent } = setting;
  const { ink } = studio;
  const em = size * MM_PER_POINT;
  const [padX, padY] = [em * 0.4, em * 0.17];
  const natural = aligns.map((_, column) =>
    rows.reduce(
      (most, row) =>
        Math.max(most, ...breakLines(studio, at(row, column), 1e4, { size, rtl }).map((line) => line.width + 2 * padX)),
      0,
    ),
  );
  const widths = shareWidth(natural, width);
  const table = { role: 'Table', parent };
  return rows.map((row, index) => {
    const cells = row.map((spans, column) => breakLines(studio, spans, at(widths, column) - 2 * padX, { size, rtl }));
    const heights = cells.map((lines) => sum(lines.map((line) => line.height)));
    const height = Math.max(...heights) + 2 * padY;
    return {
      height,
      gap: index === 0 ? em * 0.55 : 0,
      give: em * (index === 0 ? 0.4 : 0),
      keepWithNext: index === 0 || (rows.length <= SHORT_TABLE && index < rows.length - 1),
      draw(sketch, x, top) {
        if (index === 0) sketch.rect(box(x, top, width, height), { fill: ink.tint(hue, 0.16) });
        sketch.path(segment(x, top + height, x + width, top + height), { stroke: ink.faint, width: 0.12 });
        const rowTag = { role: 'TR', parent: table };
        for (const [column, lines] of cells.entries()) {
          const tag = { role: index === 0 ? 'TH' : 'TD', parent: rowTag };
          const share = { left: 0, center: 0.5, right: 1 }[aligns[column] ?? (rtl ? 'right' : 'left')];
          const left = fromStart(setting, x, sum(widths.slice(0, column)), at(widths, column)) + padX;
          let y = top + (height - at(heights, column)) / 2;
          for (const line of lines) {
            line.draw(sketch, left + share * (at(widths, column) - 2 * padX - line.width), y, tag);
            // An empty cell must still count, or a screen reader loses its place in the row.
            if (line.width === 0) sketch.label('\u00a0', left, y, { size, tag });
            y += line.height;
          }
        }
      },
    };
  });
}
