import type { Pictures } from '../core/design/pictures.js';
import { counted } from '../core/words/phrases.js';
import type { CardGrid } from './layout/cards.js';
import type { PrintOptions } from './options.js';
import { captionSide } from './sheets/cards.js';

export function cardNotes(grid: CardGrid, { backs, backOffset, margin }: PrintOptions): string[] {
  const shifted = backOffset.x !== 0 || backOffset.y !== 0;
  return [
    ...(captionSide(grid, margin)
      ? []
      : ['The cards fill the sheet, so it has no check ruler: print at 100% and measure a card.']),
    ...(shifted && !backs.endsWith('edge')
      ? [`--back-offset shifts only duplex backs, so it does nothing with --backs ${backs}.`]
      : []),
  ];
}

/** The column was once ignored, so a deck that happens to have one is told what it now does. */
export function pictureNotes(pictures: Pictures | undefined): string[] {
  const rows = pictures?.cards?.filter(Boolean).length ?? 0;
  return rows > 0 ? [`The deck's image column gives the pictures for ${counted(rows, 'row')}.`] : [];
}

export function shopNotes({ bleed, backOffset }: PrintOptions): string[] {
  return [
    ...(bleed > 0 ? [] : ['The cards have no bleed. Most print shops ask for an eighth of an inch: --bleed 0.125in.']),
    ...(backOffset.x === 0 && backOffset.y === 0 ? [] : ['--back-offset does nothing with --paper card.']),
  ];
}
