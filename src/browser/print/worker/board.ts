import type { BaseRules } from '../../../core/design/rules.js';
import { demand } from '../../../core/problem.js';
import { findEntry } from '../../../games/index.js';
import { openStudio } from '../../../print/studio.js';
import { pressHost, type Shelf } from './host.js';
import { pictureOf } from './picture.js';

/** A board gets this many, which keeps it sharp when a phone zooms in. */
const PIXELS = 3e6;
/** Pixels to the millimetre, for a board so large that it needs more. */
const LEAST_DENSITY = 7;

export async function boardPicture(shelf: Shelf, game: string, rules: BaseRules, players: number): Promise<Blob> {
  const kit = await demand(findEntry(game)).kit();
  const art = kit.scene?.(openStudio(game, { ink: 'colour', host: pressHost(shelf) }, kit), rules, players);
  if (art === undefined) return new Blob([]);
  return pictureOf(art, Math.max(LEAST_DENSITY, Math.sqrt(PIXELS / (art.width * art.height))));
}
