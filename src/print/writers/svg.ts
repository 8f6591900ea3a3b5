import { type Container, Matrix, Svg } from '@svgdotjs/svg.js';
import { strFromU8 } from 'fflate';
import { type Art, type ImageMark, type Inset, PALE_IMAGE, type Picture } from '../art/art.js';
import { WHITE } from '../art/ink.js';
import { rounded } from '../art/paths.js';
import type { Image } from '../pictures/image.js';
import { letterer } from './svg-text.js';

/** Art that is placed more than once. */
function sharedIn(whole: Art): Set<Art> {
  const [seen, shared] = [new Set([whole]), new Set<Art>()];
  for (const art of seen) {
    for (const mark of art.marks) if (mark.kind === 'inset') (seen.has(mark.art) ? shared : seen).add(mark.art);
  }
  return shared;
}

const addresses = new WeakMap<Image, string>();

/** Made once, so that all the files that show a picture share one string. */
function dataAddress(image: Image): string {
  const address = addresses.get(image) ?? `data:image/${image.format};base64,${btoa(strFromU8(image.bytes, true))}`;
  addresses.set(image, address);
  return address;
}

/** A standalone SVG at true size, on white unless its ground is `clear`. */
export function writeSvg({ art, alt }: Picture, ground: 'white' | 'clear' = 'white'): string {
  const [width, height] = [rounded(art.width), rounded(art.height)];
  const svg = new Svg().attr({ width: `${width}mm`, height: `${height}mm`, role: 'img' }).viewbox(0, 0, width, height);
  svg.element('title').words(alt);
  const definitions = svg.defs();
  const letter = letterer(definitions);
  const shared = sharedIn(art);
  const defined = new Map<Art, Container>();
  // svg.js would number these from a counter that the whole process shares, and no two runs would match.
  let ids = 0;

  function definition(inner: Art): Container {
    const group = defined.get(inner) ?? fill(definitions.group().id(`a${ids++}`), inner);
    defined.set(inner, group);
    return group;
  }

  function inset(parent: Container, { art: inner, matrix, clip }: Inset): void {
    const clipPath = clip && svg.clip().id(`c${ids++}`).add(clip.clone(true, false).attr('clip-rule', 'evenodd'));
    const holder = clipPath ? parent.group().clipWith(clipPath) : parent;
    const placed = shared.has(inner) ? holder.use(definition(inner)) : fill(holder.group(), inner);
    placed.attr('transform', new Matrix(matrix.toArray().map((value) => Math.round(value * 1e6) / 1e6)));
  }

  function image(parent: Container, mark: ImageMark): void {
    const element = parent.element('image').attr({ width: rounded(mark.width), height: rounded(mark.height) });
    element.attr('xlink:href', dataAddress(mark.image));
    if (mark.ink === 'low') element.attr('opacity', PALE_IMAGE);
    if (mark.ink !== 'grey') return;
    const filter = definitions.element('filter').attr({ id: `f${ids++}`, 'color-interpolation-filters': 'sRGB' });
    filter.element('feColorMatrix').attr({ type: 'saturate', values: 0 });
    element.attr('filter', `url(#${filter.id()})`);
  }

  function fill(parent: Container, { marks }: Art): Container {
    for (const mark of marks) {
      if (mark.kind === 'shapes') parent.add(mark.group.clone(true, false));
      else if (mark.kind === 'label') letter(parent, mark);
      else if (mark.kind === 'image') image(parent, mark);
      else inset(parent, mark);
    }
    return parent;
  }

  if (ground === 'white') svg.rect(width, height).fill(WHITE);
  fill(svg, art);
  return `${svg.svg()}\n`;
}
