import { box, type Size, shrunk } from '../geometry.js';
import type { BoxArt, BoxPlan } from '../kit.js';
import type { Studio } from '../studio.js';
import type { Art } from './art.js';

/** For a game that draws no box of its own: its cover or its emblem, and its title. */
export function plainBox(studio: Studio, { face, side, end, pictures }: BoxPlan, title: string, emblem: Art): BoxArt {
  const style = { face: 'bold', align: 'middle', shortenAt: 8, what: 'the title on the box' } as const;
  const strip = (size: Size): Art =>
    studio
      .sketch(size.width, size.height)
      .fit(title, shrunk(size, 1), { ...style, size: 14 })
      .done();
  const window = box(face.width * 0.15, face.height * 0.15, face.width * 0.7, face.height * 0.45);
  const front = studio
    .sketch(face.width, face.height)
    .frame(studio.picture(pictures.cover, window) ?? emblem, window)
    .fit(title, box(3, face.height * 0.65, face.width - 6, face.height * 0.28), { ...style, size: 22 })
    .done();
  return { front, back: front, side: strip(side), end: strip(end), alt: title };
}
