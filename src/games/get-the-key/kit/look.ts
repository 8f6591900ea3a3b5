import type { Art } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import type { Studio } from '../../../print/studio.js';
import type { CardType } from '../cards.js';
import { hexPath, radiusOf } from './hexes.js';
import { ICONS } from './icons.js';

export const CARD_HUES: Readonly<Record<CardType, string>> = {
  advance: HUES.green,
  push: HUES.vermilion,
  shield: HUES.blue,
  special: HUES.gold,
};

/** Gold with a dark edge, so that it shows on any tint and in grey. */
function gilded(studio: Studio, name: 'key' | 'energy'): Art {
  const { ink } = studio;
  return studio.icon(ICONS[name], { fill: ink.tint(HUES.gold, 0.85), stroke: ink.line(HUES.night), width: 0.9 });
}

export function keyIcon(studio: Studio): Art {
  return gilded(studio, 'key');
}

export function energyIcon(studio: Studio): Art {
  return gilded(studio, 'energy');
}

/** The game's mark: a key in a hex. */
export function emblem(studio: Studio): Art {
  return studio.once('emblem', () => {
    const { ink } = studio;
    const centre = { x: radiusOf(20), y: 10 };
    return studio
      .sketch(2 * centre.x, 20)
      .path(hexPath(centre, 19.2), { ...ink.solid(HUES.night, 0.6), stroke: ink.line(HUES.night), width: 0.6 })
      .path(hexPath(centre, 16.8), { stroke: ink.mode === 'grey' ? WHITE : ink.line(HUES.gold), width: 0.35 })
      .stamp(studio.icon(ICONS.key, ink.mode === 'grey' ? WHITE : HUES.gold), centre.x, centre.y, 14, -45)
      .done();
  });
}
