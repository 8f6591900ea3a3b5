import { sum } from '../../../core/lists.js';
import { segment } from '../../art/paths.js';
import { box } from '../../geometry.js';
import { breakLines } from '../lines.js';
import type { Block, Spans } from '../prose.js';
import type { HeadingLook } from '../theme.js';
import { emOf, fromStart, type Setting, type Strip } from './stack.js';

export function paragraphStrips(setting: Setting, spans: Spans, colour?: string): Strip[] {
  const { studio, width, size, rtl, centred } = setting;
  const tag = { role: 'P', parent: setting.parent };
  const lines = breakLines(studio, spans, width, { size, rtl, colour });
  return lines.map((line, index) => ({
    height: line.height,
    gap: index === 0 ? emOf(setting) * 0.45 : 0,
    give: emOf(setting) * (index === 0 ? 0.3 : 0.03),
    // No first or last line is left alone in a column.
    keepWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
    draw: (sketch, x, top) =>
      line.draw(sketch, x + (width - line.width) * (centred ? 0.5 : Number(line.rtl)), top, tag),
  }));
}

function headingLook({ studio, hue }: Setting, major: boolean): HeadingLook {
  if (!major) return { scale: 1.06, ...studio.theme.subheading };
  const decorate: HeadingLook['decorate'] = (sketch, { x, y, width, height }) =>
    sketch.path(segment(x, y + height, x + width, y + height), { stroke: studio.ink.line(hue, 0.7), width: 0.3 });
  return { scale: 1.36, padding: 0.08, decorate, ...studio.theme.heading };
}

export function headingStrip(setting: Setting, { depth, level, spans }: Extract<Block, { kind: 'heading' }>): Strip {
  const { studio, width, size, hue, rtl } = setting;
  const major = depth <= 2;
  const look = headingLook(setting, major);
  const { face = 'heading', scale = 1, spacing, colour = studio.ink.heading(hue) } = look;
  const em = emOf(setting);
  const [padding, indent] = [em * (look.padding ?? 0), em * (look.indent ?? 0)];
  const dressed = spans.map((span) =>
    'text' in span ? { text: look.capitals ? span.text.toUpperCase() : span.text, face } : span,
  );
  const lines = breakLines(studio, dressed, width - 2 * indent, {
    size: size * scale,
    rtl,
    colour,
    spacing,
    leading: 1.25,
  });
  const tall = sum(lines.map((line) => line.height));
  const tag = { role: `H${level}`, parent: setting.parent };
  const leftOf = (x: number, length: number): number =>
    look.centred || setting.centred ? x + (width - length) / 2 : fromStart(setting, x, indent, length);
  return {
    height: tall + 2 * padding,
    gap: em * (major ? 1.1 : 0.7),
    give: em * (major ? 1.2 : 0.6),
    keepWithNext: true,
    opens: true,
    draw(sketch, x, top) {
      const longest = Math.max(...lines.map((line) => line.width));
      look.decorate?.(
        sketch,
        box(x, top, width, tall + 2 * padding),
        box(leftOf(x, longest), top + padding, longest, tall),
      );
      let y = top + padding;
      for (const line of lines) {
        line.draw(sketch, leftOf(x, line.width), y, tag);
        y += line.height;
      }
    },
  };
}
