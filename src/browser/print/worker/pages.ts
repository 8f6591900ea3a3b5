import { at } from '../../../core/lists.js';
import type { Art } from '../../../print/art/art.js';
import type { Size } from '../../../print/geometry.js';
import { pictureOf } from './picture.js';

export interface KeptPage extends Size {
  readonly number: number;
}

/** What this worker has made. Only the pages that are looked at become pictures. */
const kept: Art[] = [];

export function keepPages(pages: readonly Art[]): KeptPage[] {
  return pages.map((page) => ({ width: page.width, height: page.height, number: kept.push(page) - 1 }));
}

/** `width` is in pixels. */
export function pagePicture(number: number, width: number): Promise<Blob> {
  const page = at(kept, number);
  return pictureOf(page, width / page.width);
}
