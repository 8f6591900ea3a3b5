import { range } from '../../../core/lists.js';
import { PAWNS } from '../../../core/pawns.js';
import type { Picture } from '../../../print/art/art.js';
import { HUES } from '../../../print/art/ink.js';
import { segment } from '../../../print/art/paths.js';
import { blank, pawnMark, standingPawn } from '../../../print/art/pieces.js';
import { box, countIn, type Size } from '../../../print/geometry.js';
import type { BoardPlan, PieceGroup } from '../../../print/kit.js';
import type { Studio } from '../../../print/studio.js';
import { PLAYERS, type Rules } from '../rules.js';
import { middleScale } from './board.js';
import { ICONS } from './icons.js';
import { HUE } from './look.js';
import { loopSide } from './loop.js';
import { TARGET_BOX } from './middle.js';

const SHEET = { width: 180, pad: 4, head: 15, row: 7.2, lead: 15 };
/** What the pawns and the headings take of the page above the score sheet. */
const ABOVE_SHEET = 96;

function marker(studio: Studio, name: 'lead' | 'target', side: number): Picture {
  const alt = studio.phrase(`marker-${name}`);
  const hue = name === 'lead' ? HUES.gold : HUES.vermilion;
  const art = blank(studio, side, side, studio.ink.tint(hue, 0.18))
    .stamp(studio.icon(name === 'lead' ? ICONS.crown : ICONS.target, hue), side / 2, side * 0.38, side * 0.56)
    .fit(alt, box(side * 0.05, side * 0.69, side * 0.9, side * 0.27), {
      size: side * 0.56,
      face: 'bold',
      align: 'middle',
      what: 'a marker',
    })
    .done();
  return { art, alt };
}

/** A row for each round: its target, and for each player the sum and, past the slash, the space reached. */
function scoreSheet(studio: Studio, rules: Rules, room: Size): Picture {
  const { ink } = studio;
  const { width, pad, head, row, lead } = SHEET;
  const rounds = Math.min(
    36,
    Math.max(14, room.width < width ? 0 : countIn(room.height - ABOVE_SHEET - head - 2 * pad, row)),
  );
  const height = head + rounds * row + 2 * pad;
  const grid = box(pad, pad, width - 2 * pad, height - 2 * pad);
  const column = (grid.width - 2 * lead) / PLAYERS.max;
  const edges = [lead, ...range(0, PLAYERS.max - 1).map((seat) => 2 * lead + seat * column)].map((x) => grid.x + x);
  const tops = range(0, rounds - 1).map((round) => grid.y + head + round * row);
  const sketch = blank(studio, width, height).rect({ ...grid, height: head }, { fill: ink.tint(HUES.sky, 0.2) });
  for (const [index, key] of ['score-round', 'score-target'].entries()) {
    sketch.fit(studio.phrase(key), box(grid.x + index * lead + 0.5, grid.y, lead - 1, head), {
      size: 10,
      face: 'bold',
      align: 'middle',
    });
  }
  for (const [seat, pawn] of PAWNS.entries())
    sketch.stamp(pawnMark(studio, pawn), grid.x + 2 * lead + (seat + 0.5) * column, grid.y + 4.4, 5.2);
  const names = edges.slice(1).map((x) => segment(x + 1.5, grid.y + head - 1.8, x + column - 1.5, grid.y + head - 1.8));
  const slashes = tops.flatMap((y) =>
    edges.slice(1).map((x) => segment(x + column * 0.44, y + row - 1.4, x + column * 0.56, y + 1.4)),
  );
  const lines = [
    ...edges.map((x) => segment(x, grid.y, x, grid.y + grid.height)),
    ...tops.map((y) => segment(grid.x, y, grid.x + grid.width, y)),
  ];
  sketch
    .path([...names, ...slashes].join(''), { stroke: ink.faint, width: 0.15 })
    .path(lines.join(''), { stroke: ink.line(HUE, 0.6), width: 0.18 })
    .rect(grid, { stroke: ink.line(HUE), width: 0.35 });
  return { art: sketch.done(), alt: `${rules.title}: ${studio.phrase('score')}` };
}

export function pieces(studio: Studio, rules: Rules, { cell, room }: BoardPlan): PieceGroup[] {
  const side = Math.min(14, Math.max(7, cell * 0.9));
  const targetSide = Math.min(24, (TARGET_BOX - 0.7) * middleScale(loopSide(rules.spaces, cell)));
  const group = (key: string, members: readonly Picture[]): PieceGroup => ({
    kind: key,
    heading: studio.phrase(key),
    note: studio.phrase(`${key}-note`),
    pieces: members,
  });
  return [
    group(
      'pawns',
      PAWNS.map((pawn) => standingPawn(studio, pawn, side)),
    ),
    group('markers', [marker(studio, 'lead', targetSide), marker(studio, 'target', targetSide)]),
    group('score', [scoreSheet(studio, rules, room)]),
  ];
}
