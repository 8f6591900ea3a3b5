import { range } from '../../../core/lists.js';
import { figure } from '../../art/art.js';
import { MM_PER_POINT } from '../../geometry.js';
import { SMALLEST_BODY, SMALLEST_TYPE } from '../../text/fit.js';
import { type Block, type Fenced, type Illustration, leadingPicture } from '../prose.js';
import { DISC, drawStep } from './lists.js';
import { apart, drawStack, emOf, fromStart, type Layout, type Setting, type Strip, stackHeight } from './stack.js';
import { paragraphStrips } from './words.js';

/** A cell of a row is never narrower, in millimetres: the row wraps instead. */
const NARROWEST_CELL = 17;
const DICE_ROW_HEIGHT = 6.5;

function captioning(setting: Setting): Setting {
  return { ...setting, size: Math.max(Math.min(setting.size, SMALLEST_BODY), setting.size * 0.88), centred: true };
}

/** A picture at its own size, or smaller if it must be, in the middle of the setting's width. */
function pictureStrip(setting: Setting, picture: Illustration): Strip {
  const art = picture.draw(setting.width);
  const most = picture.isDice ? DICE_ROW_HEIGHT / art.height : 1;
  const scale = Math.min(most, setting.width / art.width, setting.tallest / art.height);
  const tag = picture.alt ? figure(picture.alt, setting.parent) : undefined;
  return apart(setting, art.height * scale, (sketch, x, top) =>
    sketch.put(art, x + (setting.width - art.width * scale) / 2, top, { scale, tag }),
  );
}

export function figureStrips(setting: Setting, { picture, caption }: Extract<Block, { kind: 'figure' }>): Strip[] {
  const words = caption.length > 0 ? paragraphStrips(captioning(setting), caption, setting.studio.ink.soft) : [];
  const strips = [pictureStrip(setting, picture), ...words];
  return strips.map((strip, index) => ({ ...strip, keepWithNext: index < strips.length - 1 }));
}

/** A list's items side by side, each a picture over its caption. A numbered list's are steps, with arrows between. */
export function rowStrips(
  setting: Setting,
  list: Extract<Block, { kind: 'list' }>,
  asked: number,
  layout: Layout,
): Strip[] {
  const { items, start } = list;
  const em = emOf(setting);
  const gutter = start === undefined ? 2.5 : 4;
  const most = Math.max(
    1,
    Math.min(asked || items.length, Math.floor((setting.width + gutter) / (NARROWEST_CELL + gutter))),
  );
  const rows = Math.ceil(items.length / most);
  const across = Math.ceil(items.length / rows);
  const width = (setting.width - gutter * (across - 1)) / across;
  const parent = { role: 'L', parent: setting.parent };
  const disc = start === undefined ? 0 : DISC * em + 0.8;
  return range(0, rows - 1).map((row) => {
    const cells = items.slice(row * across, (row + 1) * across).map((blocks) => {
      const item = { role: 'LI', parent };
      const inner = { ...captioning(setting), width, parent: { role: 'LBody', parent: item } };
      const [picture, rest] = leadingPicture(blocks);
      return { item, picture: picture && pictureStrip(inner, picture), words: layout(inner, rest) };
    });
    const pictures = Math.max(...cells.map((cell) => cell.picture?.height ?? 0));
    const wordsTop = pictures + 1 + disc;
    return apart(setting, wordsTop + Math.max(...cells.map((cell) => stackHeight(cell.words))), (sketch, x, top) => {
      for (const [index, { item, picture, words }] of cells.entries()) {
        const left = fromStart(setting, x, (index + (across - cells.length) / 2) * (width + gutter), width);
        if (start !== undefined) {
          drawStep(
            setting,
            sketch,
            start + row * across + index,
            left + width / 2,
            top + pictures + 0.8 + disc / 2,
            item,
          );
          const [way, tip] = setting.rtl ? [-1, left + width + gutter / 2 - 0.6] : [1, left - gutter / 2 + 0.6];
          const arrow = `M${tip - 1.2 * way} ${top + pictures / 2 - 1.5}l${1.2 * way} 1.5l${-1.2 * way} 1.5`;
          if (index > 0) sketch.path(arrow, { stroke: setting.studio.ink.heading(setting.hue), width: 0.5 });
        }
        picture?.draw(sketch, left, top + (pictures - picture.height) / 2);
        drawStack(words, sketch, left, top + wordsTop);
      }
    });
  });
}

/** The opening picture with the rest beside it. The fence's words are the picture's room in millimetres, and `right`. */
export function besideStrips(setting: Setting, { blocks, words }: Fenced, layout: Layout): Strip[] {
  const [picture, rest] = leadingPicture(blocks);
  if (picture === undefined) return layout(setting, rest);
  const asked = words.map(Number).find((number) => number > 0) ?? setting.width / 3;
  const room = Math.min(asked, setting.width - 10 * emOf(setting));
  if (room < SMALLEST_TYPE * MM_PER_POINT) return layout(setting, blocks);
  const width = setting.width - room - 3;
  const [drawn, text] = [pictureStrip({ ...setting, width: room }, picture), layout({ ...setting, width }, rest)];
  const height = Math.max(drawn.height, stackHeight(text));
  const after = words.includes('right');
  return [
    apart(setting, height, (sketch, x, top) => {
      drawn.draw(sketch, fromStart(setting, x, after ? width + 3 : 0, room), top + (height - drawn.height) / 2);
      drawStack(
        text,
        sketch,
        fromStart(setting, x, after ? 0 : room + 3, width),
        top + (height - stackHeight(text)) / 2,
      );
    }),
  ];
}
