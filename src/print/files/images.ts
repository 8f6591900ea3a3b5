import { at } from '../../core/lists.js';
import type { Picture } from '../art/art.js';
import { formatSize } from '../geometry.js';
import { pixelsOf } from '../layout/pixels.js';
import type { Part } from '../options.js';
import type { KitPlan } from '../plan.js';
import { pieceSheets } from '../sheets/pieces.js';
import type { Studio } from '../studio.js';
import { writeSvg } from '../writers/svg.js';
import type { KitFile } from './kit-file.js';
import { drawBoard, drawCards, drawPieces, drawRules } from './parts.js';

/** A part's images by name: the board whole, each card by itself, and other parts page by page. */
function partPictures(studio: Studio, plan: KitPlan, part: Part): [string, Picture][] {
  const { rules, options } = plan;
  if (part === 'board') return [['board', drawBoard(studio, plan)]];
  if (part !== 'cards') {
    const alt = `${rules.title}: ${studio.phrase(`part-${part}`)}`;
    const pages =
      part === 'rules' ? drawRules(studio, plan) : pieceSheets(studio, drawPieces(studio, plan), rules.title, options);
    return pages.map((art, index) => [`${part}-${index + 1}`, { art, alt }]);
  }
  const { faces, back } = drawCards(studio, plan);
  const copies = new Map<string, number>();
  const fronts = faces.flatMap((face) =>
    Array.from({ length: face.count }, (): [string, Picture] => {
      const copy = (copies.get(face.id) ?? 0) + 1;
      copies.set(face.id, copy);
      return [`cards/${face.id}${copy > 1 ? `-${copy}` : ''}`, face];
    }),
  );
  const { width, height } = at(faces, 0).art;
  const padded = studio
    .sketch(width, height)
    .place(back.art, width / 2, height / 2)
    .done();
  return options.backs === 'none' ? fronts : [...fronts, ['card-back', { ...back, art: padded }]];
}

export async function imageFiles(studio: Studio, plan: KitPlan): Promise<KitFile[]> {
  const { format, dpi } = plan.options;
  const written = new Map<Picture, KitFile['data']>();
  const files: KitFile[] = [];
  for (const [name, picture] of plan.parts.flatMap((part) => partPictures(studio, plan, part))) {
    const data =
      written.get(picture) ??
      (format === 'png'
        ? await studio.host.png(writeSvg(picture), pixelsOf(picture.art, dpi), dpi)
        : writeSvg(picture));
    written.set(picture, data);
    files.push({ name: `${name}.${format}`, data, sheets: 1, howToPrint: `at ${formatSize(picture.art)}` });
  }
  return files;
}
