import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { circlePath, rounded } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';
import { around, billow, inked } from './brushwork.js';

/** Every plant stands at the middle of the foot of a box this large. */
export const TREE = { width: 10, height: 12 };
const FIR = mixed(PALETTE.moss, 0.68, PALETTE.river);
const RUST = mixed(PALETTE.brass, 0.6, PALETTE.brick);
const TRUNK = 'M3.9 12Q4.6 11.2 4.5 9.2L3.2 7.4 3.7 7 4.9 8.4 6.1 6.9 6.6 7.3 5.5 9.1Q5.4 11.2 6.2 12Z';

type Plant = (studio: Studio, sketch: Sketch) => void;

/** Lit from the upper left, with a few curls for leaves. */
function crown(studio: Studio, sketch: Sketch, hue: string, y: number, across: number, down: number): void {
  const { ink } = studio;
  const seed = Math.round(across * 10 + down * 100);
  const outline = inked(studio, hue, 0.74);
  const curls = around({ x: 5, y }, across * 0.6, down * 0.55, 7, seed).map((point, index) =>
    index === 0 || index > 4 ? '' : `M${rounded(point.x - 0.7)} ${rounded(point.y + 0.3)}q.5 .35 .7 -.2q.6 .1 .55 -.55`,
  );
  const lit = around({ x: 5 - across * 0.17, y: y - down * 0.2 }, across * 0.66, down * 0.64, 8, seed + 1);
  sketch
    .path(billow(around({ x: 5, y }, across, down, 11, seed)), outline)
    .path(billow(lit), { fill: ink.tint(mixed(hue, 0.8, '#f0e060'), 0.52) })
    .path(curls.join(''), { stroke: outline.stroke, width: 0.14, cap: 'round' });
}

function broadleaf(hue: string, across: number, down: number): Plant {
  return (studio, sketch) => {
    sketch.path(TRUNK, inked(studio, PALETTE.bark, 0.8));
    crown(studio, sketch, hue, down + 0.5, across, down);
  };
}

function conifer(hue: string, spread: number): Plant {
  return (studio, sketch) => {
    sketch.path('M4.5 12 4.6 9.5H5.4L5.5 12Z', inked(studio, PALETTE.bark, 0.8));
    for (const tier of range(0, 3).reverse()) {
      const [top, foot, half] = [0.2 + tier * 1.8, 3.3 + tier * 2.3, spread * (0.42 + tier * 0.2)];
      const side = `M5 ${top}Q${rounded(5 - half * 0.35)} ${foot - 1.1} ${rounded(5 - half)} ${foot}`;
      const hem = `q${rounded(half * 0.3)} .5 ${rounded(half * 0.5)} -.1q${rounded(half * 0.25)} .7 ${rounded(half * 0.5)} .1`;
      const bough = `${side}${hem}${hem}Q${rounded(5 + half * 0.35)} ${foot - 1.1} 5 ${top}Z`;
      const { fill, ...line } = inked(studio, hue, 0.8);
      sketch
        .path(bough, { fill })
        .path(`${side}${hem}Z`, { fill: studio.ink.tint(hue, 0.56) })
        .path(bough, line);
    }
  };
}

function bush(hue: string, berry: string): Plant {
  return (studio, sketch) => {
    crown(studio, sketch, hue, 10, 2.9, 1.7);
    const berries = around({ x: 5, y: 9.9 }, 2, 1.1, 5, 3).map((point) => circlePath(point, 0.28));
    sketch.path(berries.join(''), { fill: studio.ink.tint(berry, 0.9) });
  };
}

const toadstools: Plant = (studio, sketch) => {
  for (const [x, scale] of [
    [4.3, 1],
    [6.2, 0.65],
  ] as const)
    sketch.group({ x, y: 12, scale }, (one) =>
      one
        .path('M-.55 0-.35-1.8H.35L.55 0Q0 .2-.55 0Z', inked(studio, PALETTE.parchment, 1, 0.16))
        .path('M-1.6-1.6C-1.5-3.7 1.5-3.7 1.6-1.6Q0-1.2-1.6-1.6Z', inked(studio, PALETTE.brick, 0.9, 0.16))
        .path(
          around({ x: 0, y: -2.2 }, 0.85, 0.5, 4, 5)
            .map((spot) => circlePath(spot, 0.22))
            .join(''),
          { fill: WHITE },
        ),
    );
};

const PLANTS = {
  oak: broadleaf(PALETTE.moss, 4.2, 3.8),
  beech: broadleaf(PALETTE.leaf, 3.8, 4),
  poplar: broadleaf(mixed(PALETTE.leaf, 0.5, PALETTE.moss), 2.4, 4.6),
  birch: broadleaf(PALETTE.brass, 3, 4.1),
  maple: broadleaf(RUST, 3.6, 3.7),
  fir: conifer(FIR, 3.6),
  pine: conifer(PALETTE.moss, 2.9),
  bramble: bush(PALETTE.moss, PALETTE.brick),
  gorse: bush(PALETTE.leaf, '#ffffff'),
  toadstools,
} as const;

export type PlantName = keyof typeof PLANTS;

export function plant(studio: Studio, name: PlantName): Art {
  return studio.always(`plant ${name}`, () => {
    const sketch = studio.sketch(TREE.width, TREE.height);
    PLANTS[name](studio, sketch);
    return sketch.done();
  });
}
