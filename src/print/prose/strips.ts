import { figure } from '../art/art.js';
import { segment } from '../art/paths.js';
import type { Sketch } from '../art/sketch.js';
import { box } from '../geometry.js';
import type { Block, Span } from './blocks.js';
import { breakLines, type LineStyle } from './lines.js';
import { drawStack, emOf, type Setting, type Strip, stackHeight } from './stack.js';
import { tableStrips } from './table.js';

function textStrips(setting: Setting, spans: readonly Span[], role: string, gap: number, style: LineStyle): Strip[] {
  const tag = { role, parent: setting.parent };
  const lines = breakLines(setting.studio, spans, setting.width, style);
  return lines.map((line, index) => ({
    height: line.height,
    gap: index === 0 ? gap : 0,
    // No first or last line is left alone in a column.
    keepWithNext: lines.length > 1 && (index === 0 || index === lines.length - 2),
    draw: (sketch, x, top) => line.draw(sketch, x, top, tag),
  }));
}

function headingStrips(setting: Setting, depth: number, spans: readonly Span[]): Strip[] {
  const { studio, width, size, hue } = setting;
  const major = depth <= 2;
  const style = major
    ? { size: size * 1.36, colour: studio.ink.heading(hue) }
    : { size: size * 1.06, colour: studio.ink.heading(hue) };
  const lines = textStrips(setting, spans, `H${depth}`, emOf(setting) * (major ? 1.15 : 0.7), style);
  const rule: Strip = {
    height: 0.5,
    gap: 0,
    draw: (sketch, x, top) =>
      sketch.path(segment(x, top + 0.2, x + width, top + 0.2), { stroke: studio.ink.line(hue, 0.7), width: 0.3 }),
  };
  return [...lines, ...(major ? [rule] : [])].map((strip, index) => ({
    ...strip,
    keepWithNext: true,
    opens: index === 0,
  }));
}

function listStrips(setting: Setting, { start, items }: Extract<Block, { kind: 'list' }>): Strip[] {
  const { studio, size, hue } = setting;
  const em = emOf(setting);
  const indent = em * (start === undefined ? 1 : start + items.length > 10 ? 1.9 : 1.35);
  const list = { role: 'L', parent: setting.parent };
  return items.flatMap((blocks, number) => {
    const item = { role: 'LI', parent: list };
    const label = { size, face: 'bold', colour: studio.ink.heading(hue), tag: { role: 'Lbl', parent: item } } as const;
    const strips = stripsOf(
      { ...setting, width: setting.width - indent, parent: { role: 'LBody', parent: item } },
      blocks,
    );
    return strips.map((strip, index) => ({
      ...strip,
      gap: index > 0 ? strip.gap : em * (number === 0 ? 0.4 : 0.22),
      draw(sketch: Sketch, x: number, top: number): void {
        if (index === 0)
          sketch.label(
            start === undefined ? '• ' : `${start + number}. `,
            x,
            top + strip.height / 2 - 0.04 * em,
            label,
          );
        strip.draw(sketch, x + indent, top);
      },
    }));
  });
}

function asideStrip(setting: Setting, blocks: readonly Block[]): Strip {
  const { studio, width, hue } = setting;
  const padding = emOf(setting) * 0.65;
  const strips = stripsOf(
    { ...setting, width: width - 2.6 * padding, parent: { role: 'BlockQuote', parent: setting.parent } },
    blocks,
  );
  const height = stackHeight(strips) + 2 * padding;
  return {
    height,
    gap: emOf(setting) * 0.7,
    draw(sketch, x, top) {
      sketch.rect(
        box(x, top, width, height),
        { fill: studio.ink.tint(hue, 0.12), stroke: studio.ink.line(hue, 0.55) },
        1.6,
      );
      drawStack(strips, sketch, x + 1.3 * padding, top + padding);
    },
  };
}

function blockStrips(setting: Setting, block: Block): Strip[] {
  const em = emOf(setting);
  switch (block.kind) {
    case 'heading':
      return headingStrips(setting, block.depth, block.spans);
    case 'paragraph':
      return textStrips(setting, block.spans, 'P', em * 0.45, { size: setting.size });
    case 'list':
      return listStrips(setting, block);
    case 'aside':
      return [asideStrip(setting, block.blocks)];
    case 'table':
      return tableStrips(setting, block);
    case 'figure': {
      const scale = Math.min(1, setting.width / block.art.width);
      const tag = figure(block.alt, setting.parent);
      const left = (setting.width - block.art.width * scale) / 2;
      return [
        {
          height: block.art.height * scale,
          gap: em * 0.6,
          draw: (sketch, x, top) => sketch.put(block.art, x + left, top, { scale, tag }),
        },
      ];
    }
    case 'break':
      return [{ height: 0, gap: 0, breaks: true, draw: () => undefined }];
  }
}

export function stripsOf(setting: Setting, blocks: readonly Block[]): Strip[] {
  return blocks.flatMap((block) => blockStrips(setting, block));
}
