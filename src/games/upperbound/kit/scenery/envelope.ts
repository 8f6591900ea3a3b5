import { range } from '../../../../core/lists.js';
import type { PawnShape } from '../../../../core/players/pawns.js';
import { circlePath, rounded, through } from '../../../../print/art/paths.js';
import type { Point } from '../../../../print/geometry.js';

/** A balloon's envelope is 100 wide about x = 0, and this tall from y = 0. */
export const NECK = 112;

/** The seam that lies `share` of the way from the middle to the right edge, from the crown to the neck or back. */
function seam(share: number, upward = false): string {
  const [a, b, c, d] = [28, 50, 24, 12].map((x) => rounded(x * share));
  return upward
    ? `${d} ${NECK}C${c} 92 ${b} 77 ${b} 48C${b} 20 ${a} 0 0 0`
    : `0 0C${a} 0 ${b} 20 ${b} 48C${b} 77 ${c} 92 ${d} ${NECK}`;
}

/** The cloth between two seams. */
export function gore(from: number, to: number): string {
  return `M${seam(from)}L${seam(to, true)}Z`;
}

/** Seams crowd towards the edges, as on a globe. */
function shareAt(index: number, count: number): number {
  return -Math.cos((Math.PI * index) / count);
}

/** A point on the cloth, by its seam's share and its height. Rings sag, since the balloon is round. */
function onCloth(share: number, y: number): Point {
  const half =
    y < 48 ? 50 * Math.sqrt(Math.max(0, 1 - (1 - y / 48) ** 2)) : 31 + 19 * Math.cos(((y - 48) / 70) * Math.PI);
  return { x: share * (half + 3), y: y + 5 * (1 - share * share) };
}

function hoop(top: number, bottom: number): string {
  return `M-54 ${top}q54 12 108 0V${bottom}q-54 12-108 0Z`;
}

function gores(count: number): string {
  return range(0, count - 1)
    .filter((index) => index % 2 === 1)
    .map((index) => gore(shareAt(index, count), shareAt(index + 1, count)))
    .join('');
}

function zigzag(y: number, depth: number): string {
  const edge = (top: number): Point[] =>
    range(0, 10).map((index) => onCloth(shareAt(index, 10) * 1.1, top + (index % 2) * 9));
  return through([...edge(y), ...edge(y + depth).reverse()], true);
}

function diamonds(y: number, half: number): string {
  return range(0, 6)
    .map((index) => {
      const [left, middle, right] = [0, 0.5, 1].map((part) => shareAt(index + part, 7)) as [number, number, number];
      return through([onCloth(middle, y - half), onCloth(right, y), onCloth(middle, y + half), onCloth(left, y)], true);
    })
    .join('');
}

function swags(y: number): string {
  const points = range(0, 5).map((index) => onCloth(shareAt(index, 5), y));
  const drapes = points.slice(1).map(({ x, y: top }, index) => {
    const from = points[index] ?? { x, y: top };
    return `C${[from.x, from.y + 15, x, top + 15, x, top].map(rounded).join(' ')}`;
  });
  return `${through([{ x: -60, y: -5 }, ...points.slice(0, 1)])}${drapes.join('')}L60 -5Z`;
}

function sunburst(): string {
  const tip = (step: number): Point => ({
    x: 90 * Math.sin((step * Math.PI) / 12),
    y: 50 + 90 * Math.cos((step * Math.PI) / 12),
  });
  return range(0, 11)
    .map((ray) => through([{ x: 0, y: 50 }, tip(2 * ray + 0.6), tip(2 * ray + 1.4)], true))
    .join('');
}

function spots(): string {
  const row = (y: number, index: number): string[] =>
    (index % 2 === 0 ? [-0.6, 0, 0.6] : [-0.85, -0.32, 0.32, 0.85]).map((share) => circlePath(onCloth(share, y), 5.6));
  return [9, 26, 44, 64, 82].flatMap(row).join('');
}

/** The pale parts of each player's envelope, by the even-odd rule. They tell balloons apart without colour. */
export const PATTERNS: Readonly<Record<PawnShape, () => string>> = {
  circle: () => gores(9),
  square: () => hoop(10, 21) + hoop(34, 46) + hoop(59, 71) + hoop(84, 94),
  triangle: () => zigzag(12, 11) + zigzag(38, 12) + zigzag(66, 11),
  star: sunburst,
  diamond: () => diamonds(22, 21) + diamonds(64, 21),
  cross: () => gores(7) + hoop(16, 40) + hoop(64, 86),
  heart: () => swags(12) + swags(30) + swags(58) + swags(76),
  moon: spots,
};
