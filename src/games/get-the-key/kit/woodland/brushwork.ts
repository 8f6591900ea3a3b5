import { at, range } from '../../../../core/lists.js';
import { mixed, type Paint, WHITE } from '../../../../print/art/ink.js';
import { rounded, through } from '../../../../print/art/paths.js';
import type { Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';

/** From 0 to 1 with no visible pattern, and the same for the same whole numbers, so that a kit never changes. */
export function scatter(...numbers: readonly number[]): number {
  const hash = numbers.reduce((sum, number) => {
    const stirred = Math.imul(sum ^ (number + 0x9e3779b9), 0x85ebca6b);
    return Math.imul(stirred ^ (stirred >>> 15), 0xc2b2ae35) ^ (stirred >>> 13);
  }, 7);
  return (hash >>> 0) / 2 ** 32;
}

export function pick<Item>(items: readonly Item[], ...numbers: readonly number[]): Item {
  return at(items, Math.floor(scatter(...numbers) * items.length));
}

/** A tint inside a sepia line. Low ink leaves it white, so that it still hides what is behind. */
export function inked({ ink }: Studio, hue: string, strength: number, width = 0.2): Paint {
  const stroke = ink.line(mixed(hue, 0.25, PALETTE.sepia), ink.mode === 'low' ? 0.7 : 1);
  return { fill: ink.tint(hue, strength) ?? WHITE, stroke, width };
}

/** Points unevenly round an ellipse, clockwise. */
export function around({ x, y }: Point, across: number, down: number, count: number, seed: number): Point[] {
  return range(0, count - 1).map((index) => {
    const angle = ((index + 0.5 * scatter(seed, index)) / count) * 2 * Math.PI;
    const reach = 0.88 + 0.2 * scatter(index, seed, 1);
    return { x: x + across * reach * Math.sin(angle), y: y - down * reach * Math.cos(angle) };
  });
}

/** Path data that bulges between its points, as leaves and clouds do. */
export function billow(points: readonly Point[]): string {
  const arcs = points.map((from, index) => {
    const to = at(points, (index + 1) % points.length);
    const radius = 0.6 * Math.hypot(to.x - from.x, to.y - from.y);
    return `A${[radius, radius, 0, 0, 1, to.x, to.y].map(rounded).join(' ')}`;
  });
  return `${through(points.slice(0, 1))}${arcs.join('')}Z`;
}

/** Path data for three blades of grass. */
export function tuft(x: number, y: number, tall = 1): string {
  return [-1, 0, 1]
    .map((lean) => {
      const [across, up] = [lean * 0.55 * tall + 0.1, (1.25 - 0.35 * Math.abs(lean)) * tall];
      return `M${rounded(x + lean * 0.3 * tall)} ${rounded(y)}q0 ${[-up * 0.6, across, -up].map(rounded).join(' ')}`;
    })
    .join('');
}
