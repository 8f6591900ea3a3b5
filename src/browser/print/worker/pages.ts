import { at } from '../../../core/lists.js';
import type { Art } from '../../../print/art/art.js';
import type { Size } from '../../../print/geometry.js';
import { writeSvg } from '../../../print/writers/svg.js';

export interface KeptPage extends Size {
  readonly number: number;
}

/** What this press has made. Only the pages that are looked at become pictures. */
const kept: Art[] = [];

export function keepPages(pages: readonly Art[]): KeptPage[] {
  return pages.map((page) => ({ width: page.width, height: page.height, number: kept.push(page) - 1 }));
}

export function pagePicture(number: number): Blob {
  return new Blob([writeSvg({ art: at(kept, number), alt: '' })], { type: 'image/svg+xml' });
}
