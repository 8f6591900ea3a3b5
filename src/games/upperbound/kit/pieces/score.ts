import { range } from '../../../../core/lists.js';
import type { Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { segment } from '../../../../print/art/paths.js';
import { blank, pawnMark } from '../../../../print/art/pieces.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { outline } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';
import { balloon, pawnBalloon } from '../scenery/balloon.js';
import { airship, dawn, drift } from '../scenery/sky.js';
import {
  blockWidth,
  FIVE,
  GAP,
  gridHeight,
  HEAD,
  NAMES,
  namesGrid,
  PAD,
  ROUND,
  type Ruling,
  TARGET,
  TITLE,
} from './ruling.js';

function block(studio: Studio, pawns: readonly Pawn[], { size, blocks, rows, sums }: Ruling): Art {
  const { ink } = studio;
  const [width, tall] = [blockWidth(size, blocks), gridHeight(size, pawns.length)];
  const [row, column] = [tall / rows, (width - ROUND - TARGET) / pawns.length];
  const edges = pawns.map((_, seat) => ROUND + TARGET + seat * column);
  const tops = range(0, rows - 1).map((index) => HEAD + index * row);
  const across = (y: number): string => segment(0, y, width, y);
  const down = (x: number): string => segment(x, 0, x, HEAD + tall);
  const slashes = (sums ? tops : []).flatMap((y) =>
    edges.map((x) => segment(x + column / 2 - 0.9, y + row - 1.2, x + column / 2 + 0.9, y + 1.2)),
  );
  const sketch = studio
    .sketch(width, HEAD + tall)
    .rect(box(ROUND, 0, TARGET, HEAD + tall), { fill: ink.tint(SUN, 0.14) })
    .rect(box(0, 0, width, HEAD), { fill: ink.tint(SKY, 0.25) })
    .path([...tops.map(across), ...edges.map(down), ...slashes].join(''), { stroke: ink.faint, width: 0.13 })
    .path([...tops.filter((_, index) => index % FIVE === 0).map(across), down(ROUND), down(ROUND + TARGET)].join(''), {
      stroke: ink.line(NAVY, 0.8),
      width: 0.2,
    })
    .rect(box(0, 0, width, HEAD + tall), { ...outline(ink, 0.4), join: 'miter' });
  for (const [key, x, wide] of [
    ['score-round', 0, ROUND],
    ['score-target', ROUND, TARGET],
  ] as const) {
    // Stood on end, since a column is only two figures wide.
    sketch.group({ x, y: HEAD, turn: -90 }, (group) =>
      group.fit(studio.phrase(key), box(0.4, 0, HEAD - 0.8, wide), {
        size: 7,
        face: 'bold',
        align: 'middle',
        shortenAt: 6,
        what: 'the score sheet',
      }),
    );
  }
  for (const [seat, pawn] of pawns.entries())
    sketch.stamp(pawnMark(studio, pawn), ROUND + TARGET + (seat + 0.5) * column, HEAD / 2, 4.6);
  return sketch.done();
}

function head(studio: Studio, rules: Rules, pawns: readonly Pawn[], width: number): Art {
  const { ink } = studio;
  const names = namesGrid(width + 2 * PAD, pawns.length);
  const sky = box(0, 0, width, TITLE);
  const sketch = studio.sketch(width, TITLE + names.height);
  dawn(studio, sketch, sky, { x: width - 22, y: TITLE }, 28);
  sketch
    .stamp(drift(studio), width - 38, 11.5, 26)
    .stamp(airship(studio), width - 42, 5.6, 20, -6)
    .stamp(balloon(studio, 0), width - 20, TITLE / 2, 10.5)
    .stamp(balloon(studio, 1), width - 7, 6.5, 6)
    .rect(sky, { ...outline(ink, 0.4), join: 'miter' })
    .fit(rules.title, box(4, 1.2, width - 60, 10), { size: 24, face: 'logo', shortenAt: 9, what: 'the title' })
    .fit(studio.phrase('score-title'), box(4.4, 11, width - 60, 4.6), {
      size: 8,
      face: 'heading',
      spacing: 0.18,
      colour: ink.heading(RED),
    });
  const pitch = width / names.across;
  for (const [seat, pawn] of pawns.entries()) {
    const [x, y] = [(seat % names.across) * pitch, TITLE + 1 + Math.floor(seat / names.across) * NAMES];
    sketch
      .stamp(pawnBalloon(studio, pawn), x + 3.4, y + NAMES / 2, 6.2)
      .path(segment(x + 7, y + NAMES - 1.2, x + pitch - 2.5, y + NAMES - 1.2), { stroke: ink.soft, width: 0.2 });
  }
  return sketch.done();
}

/** A row for each round, numbered on from one sheet to the next. */
export function scoreSheets(studio: Studio, rules: Rules, pawns: readonly Pawn[], ruled: Ruling, count: number): Art[] {
  const { size, blocks, rows } = ruled;
  const top = head(studio, rules, pawns, size.width - 2 * PAD);
  const grid = block(studio, pawns, ruled);
  const row = (grid.height - HEAD) / rows;
  return range(0, count - 1).map((sheet) => {
    const sketch = blank(studio, size.width, size.height).put(top, PAD, PAD);
    for (const index of range(0, blocks - 1)) {
      const [x, y] = [PAD + index * (grid.width + GAP), PAD + top.height];
      sketch.put(grid, x, y);
      for (const line of range(1, rows)) {
        const round = String((sheet * blocks + index) * rows + line);
        sketch.label(round, x + ROUND / 2, y + HEAD + (line - 0.5) * row, {
          size: 6.5,
          align: 'middle',
          colour: studio.ink.soft,
        });
      }
    }
    return sketch.done();
  });
}
