import { demand } from '../core/problem.js';
import type { DesignFile } from '../formats/design-file.js';
import { findGame } from '../games/index.js';
import { keep } from '../web/page/kept.js';
import { type PackedDesign, SHELF } from '../web/shelf-names.js';
import type { ChosenDesign } from './print/messages.js';
import { jsonFromShelf } from './shelf.js';
import { Watched } from './watched.js';

/** A design whose rules have been checked, with the pictures that came with it. */
export interface OfferedDesign extends Omit<DesignFile, 'locate'> {
  readonly from: 'app' | 'link' | 'files';
  /** The files that it was read from, unless they are packed into this page. */
  readonly chosen?: ChosenDesign;
}

/** The one given to `app --design`. */
export function packedDesign(): OfferedDesign | undefined {
  const packed = jsonFromShelf<PackedDesign>(SHELF.design);
  return packed && { ...packed, game: demand(findGame(packed.game)), from: 'app' };
}

const offered = new Watched<OfferedDesign | undefined>(undefined);

/** What new games, kits, checks and rules start from. */
export function offeredDesign(): OfferedDesign | undefined {
  return offered.value;
}

export function offerDesign(design: OfferedDesign | undefined): void {
  offered.set(design);
}

/** Offers a design that the user chose, and drops any link from the address so that a reload doesn't undo that. */
export function offerInstead(design: OfferedDesign | undefined): void {
  keep('new-game', undefined);
  keep('link', undefined);
  history.replaceState(history.state, '', location.href.split('#')[0]);
  offerDesign(design);
}

export function useOfferedDesign(): OfferedDesign | undefined {
  return offered.use();
}
