import { at } from '../../../core/lists.js';
import type { Tag } from '../../art/art.js';
import type { Sketch } from '../../art/sketch.js';
import type { Block } from '../prose.js';
import { emOf, fromStart, type Layout, type Setting, type Strip } from './stack.js';

/** A numbered step's disc is this many ems across. */
export const DISC = 1.2;

/** A step's number on a disc, with its centre at `x, y`. */
export function drawStep(setting: Setting, sketch: Sketch, number: number, x: number, y: number, item: Tag): void {
  const { ink, theme } = setting.studio;
  const tag = { role: 'Lbl', parent: item };
  const size = setting.size * (number > 9 ? 0.7 : 0.86);
  sketch
    .circle(x, y, (emOf(setting) * DISC) / 2, ink.solid(theme.stepColour ?? ink.heading(setting.hue), 0.2))
    .label(String(number), x, y, { size, face: 'numerals', align: 'middle', colour: ink.reversed, tag });
}

export function listStrips(
  setting: Setting,
  { start, items }: Extract<Block, { kind: 'list' }>,
  layout: Layout,
): Strip[] {
  const { studio, size, hue } = setting;
  const em = emOf(setting);
  // Past two figures a number no longer fits a disc.
  const discs = start !== undefined && start + items.length <= 100;
  const indent = em * (start === undefined ? 1.05 : discs ? DISC + 0.45 : 0.6 * `${start + items.length}.`.length);
  const list = { role: 'L', parent: setting.parent };

  function drawMarker(sketch: Sketch, number: number, x: number, y: number, item: Tag): void {
    const middle = (width: number): number => fromStart(setting, x, 0, width) + width / 2;
    const { bullet } = studio.theme;
    const style = { size, colour: studio.ink.heading(hue), align: 'middle' } as const;
    if (discs) drawStep(setting, sketch, start + number, middle(DISC * em), y, item);
    else if (start === undefined && bullet)
      sketch.place(bullet, middle(0.7 * em), y + 0.05 * em, {
        scale: (0.7 * em) / Math.max(bullet.width, bullet.height),
      });
    else {
      const text = start === undefined ? '•' : `${start + number}.`;
      sketch.label(text, middle(indent - 0.4 * em), y, {
        ...style,
        face: start === undefined ? 'plain' : 'bold',
        tag: { role: 'Lbl', parent: item },
      });
    }
  }

  return items.flatMap((blocks, number) => {
    const item = { role: 'LI', parent: list };
    const width = setting.width - indent;
    const strips = layout({ ...setting, width, centred: false, parent: { role: 'LBody', parent: item } }, blocks);
    return strips.map((strip, index) => ({
      ...strip,
      gap: index > 0 ? strip.gap : em * (number === 0 ? 0.4 : 0.24),
      give: index > 0 ? strip.give : em * 0.2,
      draw(sketch: Sketch, x: number, top: number): void {
        if (index === 0)
          drawMarker(sketch, number, x, top + Math.min(at(strips, 0).height, 1.7 * em) / 2 - 0.04 * em, item);
        strip.draw(sketch, fromStart(setting, x, indent, width), top);
      },
    }));
  });
}
