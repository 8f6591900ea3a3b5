import { at, range } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { type Art, figure } from '../art/art.js';
import { type Box, box, centreOf, type Point, type Size, shrunk } from '../geometry.js';
import type { PieceGroup } from '../kit.js';
import { type Patch, planPieces, roomUnder } from '../layout/pieces.js';
import type { SheetOptions } from '../options.js';
import type { Studio } from '../studio.js';
import { CAPTION_HEIGHT, caption } from './caption.js';

/** Keeps the width of the outermost cut lines out of the margin. */
const EDGE = 0.1;

function planned(groups: readonly PieceGroup[], room: Size & Partial<Point>): { area: Box; patches: Patch[] } {
  const printable = shrunk(room, EDGE);
  const area = { ...printable, height: printable.height - CAPTION_HEIGHT - 1 };
  const shapes = groups.map(({ heading, pieces, columns }) => ({
    name: heading,
    piece: at(pieces, 0).art,
    count: pieces.length,
    columns,
  }));
  const plan = planPieces(shapes, area);
  if (!plan.ok)
    throw new Problem(`The pieces don't fit: ${plan.error} Choose larger --paper, or leave them out with --only.`);
  return { area, patches: plan.value };
}

/** The size of a piece that would fill the sheet after these groups. `room` is the paper inside its margins. */
export function roomAfter(groups: readonly PieceGroup[], room: Size): Size {
  const { area, patches } = planned(groups, room);
  return roomUnder(patches, area);
}

function sheetsUnder(patches: readonly Patch[]): number {
  return (patches.at(-1)?.sheet ?? 0) + 1;
}

export function sheetsFor(groups: readonly PieceGroup[], room: Size): number {
  return sheetsUnder(planned(groups, room).patches);
}

export function pieceSheets(
  studio: Studio,
  groups: readonly PieceGroup[],
  title: string,
  { paper, margin }: SheetOptions,
): Art[] {
  const { area, patches: all } = planned(groups, shrunk(paper, margin));
  const sheets = sheetsUnder(all);
  return range(0, sheets - 1).map((index) => {
    const sheet = studio.sketch(paper.width, paper.height);
    const patches = all.filter((patch) => patch.sheet === index);
    const spare = area.x + area.width - Math.max(...patches.map(({ heading }) => heading.x + heading.width));
    for (const { group, heading, first, slots, turn } of patches) {
      const { heading: name, note, pieces } = at(groups, group);
      const x = heading.x + spare / 2;
      sheet.fit(name, box(x, heading.y + 0.4, heading.width, 4.4), { size: 11, face: 'bold', tag: { role: 'P' } });
      sheet.fit(note, box(x, heading.y + 4.8, heading.width, 4.7), {
        size: 8,
        colour: studio.ink.soft,
        tag: { role: 'P' },
      });
      for (const [place, slot] of slots.entries()) {
        const { art, alt } = at(pieces, first + place);
        sheet.place(art, centreOf(slot).x + spare / 2, centreOf(slot).y, { turn, tag: figure(alt) });
      }
    }
    const remarks = [studio.phrase('pieces-sheet', { sheet: index + 1, sheets }), studio.phrase('cut-and-fold'), title];
    const strip = caption(studio, area.width - spare / 2, remarks);
    return sheet.put(strip, area.x + spare / 2, area.y + area.height + 1).done();
  });
}
