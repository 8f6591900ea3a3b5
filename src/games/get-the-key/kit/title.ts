import type { Art } from '../../../print/art/art.js';
import { box, shrunk } from '../../../print/geometry.js';
import type { Wording } from '../../../print/prose/theme.js';
import type { Studio } from '../../../print/studio.js';
import { ornateKey } from './emblems.js';
import { ribbon, ribbonFace } from './ornaments.js';
import { PALETTE } from './palette.js';
import { inked } from './woodland/brushwork.js';

/** Points of type for each millimetre of a ribbon's height. */
const TITLE_SIZE = 1.72;

/** The title on a ribbon as long as it needs, between two keys if there is room for them. */
export function titleRibbon(studio: Studio, { text, style }: Wording, height: number, most: number): Art {
  const size = height * TITLE_SIZE;
  const words = studio.measure(text.slice(0, 200), size, 'logo') + height * 1.9;
  const key = words + height * 2.3 <= most ? height * 1.15 : 0;
  const whole = box(0, 0, Math.min(most, words + 2 * key), height);
  const face = ribbonFace(whole);
  const sketch = studio.sketch(whole.width, height).put(ribbon(studio, whole), 0, 0);
  for (const side of key > 0 ? [-1, 1] : []) {
    const x = whole.width / 2 + (side * (face.width - key * 0.95)) / 2;
    sketch.place(ornateKey(studio), x, face.y + face.height / 2, { scale: (key * 0.82) / 56, mirror: side > 0 });
  }
  const space = box(face.x + key, face.y, face.width - 2 * key, face.height);
  return sketch.fit(text, space, { shortenAt: 8, ...style, size, face: 'logo', align: 'middle', leading: 1 }).done();
}

/** A design's version, small, on a ground of its own. */
export function versionTag(studio: Studio, version: string): Art {
  const sketch = studio.sketch(Math.min(36, studio.measure(version, 6.5, 'bold') + 3.2), 3.8);
  return sketch
    .rect(shrunk(sketch, 0.1), inked(studio, PALETTE.parchment, 1), 1.2)
    .fit(version, shrunk(sketch, 0.6), { size: 6.5, face: 'bold', align: 'middle', shortenAt: 6, what: 'the version' })
    .done();
}
