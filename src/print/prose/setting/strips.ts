import { box } from '../../geometry.js';
import { SMALLEST_TYPE } from '../../text/fit.js';
import type { Block, Fenced } from '../prose.js';
import { balanced, bundles, drawColumns, tallestOf } from './columns.js';
import { besideStrips, figureStrips, rowStrips } from './figures.js';
import { listStrips } from './lists.js';
import { apart, drawStack, emOf, type Setting, type Strip, stackHeight } from './stack.js';
import { tableStrips } from './table.js';
import { headingStrip, paragraphStrips } from './words.js';

/** Of an end note, in points. */
const NOTE_SIZE = 7.5;
const INNER_GAP = 5;
const NARROWEST_INNER = 38;

function boxStrips(setting: Setting, { blocks, words: [kind = ''] }: Fenced): Strip[] {
  const { studio, width, hue } = setting;
  const padding = emOf(setting) * 0.7;
  const parent = { role: 'BlockQuote', parent: setting.parent };
  const tallest = setting.tallest - 2 * padding;
  const inside = stripsOf({ ...setting, width: width - 2.6 * padding, tallest, parent }, blocks);
  // One that is taller than a page goes on in a second box.
  const parts: Strip[][] = [];
  for (const bundle of bundles(inside, tallest)) {
    const last = parts.at(-1);
    if (last && stackHeight([...last, ...bundle]) <= tallest) last.push(...bundle);
    else parts.push([...bundle]);
  }
  return parts.map((strips) => {
    const height = stackHeight(strips) + 2 * padding;
    return apart(setting, height, (sketch, x, top) => {
      const area = box(x, top, width, height);
      if (studio.theme.panel) studio.theme.panel(sketch, area, kind);
      else sketch.rect(area, { fill: studio.ink.tint(hue, 0.12), stroke: studio.ink.line(hue, 0.55) }, 1.6);
      drawStack(strips, sketch, x + 1.3 * padding, top + padding);
    });
  });
}

/** Short columns within the flow, or fewer of them where there is no room. */
function columnStrips(setting: Setting, blocks: readonly Block[], asked: number, narrowest = NARROWEST_INNER): Strip[] {
  const count = Math.min(asked, Math.floor((setting.width + INNER_GAP) / (narrowest + INNER_GAP)));
  if (count < 2) return stripsOf(setting, blocks);
  const inner = { ...setting, width: (setting.width - INNER_GAP * (count - 1)) / count };
  const columns = balanced(bundles(stripsOf(inner, blocks), setting.tallest), count);
  const height = tallestOf(columns);
  if (height > setting.tallest) return stripsOf(setting, blocks);
  const shape = { count, width: inner.width, gap: INNER_GAP, rtl: setting.rtl };
  return [apart(setting, height, (sketch, x, top) => drawColumns(sketch, columns, shape, x, top, height))];
}

function fencedStrips(setting: Setting, fenced: Fenced): Strip[] {
  const { blocks } = fenced;
  const [count = 0, narrowest] = fenced.words.map((word) => Math.floor(Number(word))).filter((number) => number >= 1);
  switch (fenced.name) {
    case 'box':
      return boxStrips(setting, fenced);
    case 'row':
    case 'facts':
      return blocks.flatMap((block) =>
        block.kind === 'list' ? rowStrips(setting, block, count, stripsOf) : blockStrips(setting, block),
      );
    case 'beside':
      return besideStrips(setting, fenced, stripsOf);
    case 'columns':
      return columnStrips(setting, blocks, count || 2, Math.max(NARROWEST_INNER, narrowest ?? 0));
    case 'keep':
      return stripsOf(setting, blocks).map((strip, index, all) => ({ ...strip, keepWithNext: index < all.length - 1 }));
    case 'note': {
      const small = { ...setting, size: Math.max(SMALLEST_TYPE, Math.min(NOTE_SIZE, setting.size - 1)) };
      return columnStrips(small, blocks, count || 1);
    }
    case 'wide':
      return stripsOf(setting, blocks);
    case 'page':
      return blockStrips(setting, { kind: 'break' });
  }
}

function blockStrips(setting: Setting, block: Block): Strip[] {
  switch (block.kind) {
    case 'heading':
      return [headingStrip(setting, block)];
    case 'paragraph':
      return paragraphStrips(setting, block.spans);
    case 'list':
      return listStrips(setting, block, stripsOf);
    case 'table':
      return tableStrips(setting, block);
    case 'figure':
      return figureStrips(setting, block);
    case 'fenced':
      return fencedStrips(setting, block);
    case 'break':
      return [{ height: 0, gap: 0, breaks: true, draw: () => undefined }];
  }
}

export function stripsOf(setting: Setting, blocks: readonly Block[]): Strip[] {
  return blocks.flatMap((block) => blockStrips(setting, block));
}
