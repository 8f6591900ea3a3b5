import { useEffect, useState } from 'preact/hooks';
import { demand, Problem } from '../core/problem.js';
import type { DesignFile } from '../formats/design-file.js';
import { findGame } from '../games/index.js';
import { type PackedDesign, SHELF } from '../web/shelf-names.js';
import { fromShelf, jsonFromShelf } from './shelf.js';

/** A design whose rules have been checked, with the pictures that came with it. */
export interface OfferedDesign extends Omit<DesignFile, 'locate'> {
  readonly from: 'app' | 'link' | 'files';
  /** Throws a `Problem` if it did not come along. */
  picture(path: string): Uint8Array;
}

/** The one given to `app --design`. */
export function packedDesign(): OfferedDesign | undefined {
  const packed = jsonFromShelf<PackedDesign>(SHELF.design);
  const picture = (path: string): Uint8Array => {
    const bytes = fromShelf(SHELF.picture(path));
    if (bytes === undefined) throw new Problem(`${path} was not packed into this app.`);
    return bytes;
  };
  return packed && { ...packed, game: demand(findGame(packed.game)), from: 'app', picture };
}

let offered: OfferedDesign | undefined;
const listeners = new Set<() => void>();

/** What new games, kits, checks and rules start from. */
export function offeredDesign(): OfferedDesign | undefined {
  return offered;
}

export function offerDesign(design: OfferedDesign | undefined): void {
  offered = design;
  for (const listener of listeners) listener();
}

export function useOfferedDesign(): OfferedDesign | undefined {
  const [, setSeen] = useState(offered);
  useEffect(() => {
    const listener = (): void => setSeen(offered);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, []);
  return offered;
}
