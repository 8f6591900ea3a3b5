import { type Container, Matrix, Svg } from '@svgdotjs/svg.js';
import { strFromU8, strToU8 } from 'fflate';
import { at, sum } from '../../core/lists.js';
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

/** Stands for a picture's data. Users' text can't make one, since it is never inside a tag. */
const IMAGE_DATA = /image:(\d+)(?="[^<>]*>)/;

type Ground = 'white' | 'clear';

/** Images to write in place of some of the art's own. */
export type StandIns = ReadonlyMap<Image, Image>;

function dataAddress({ format, bytes }: Image): string {
  return `data:image/${format};base64,${btoa(strFromU8(bytes, true))}`;
}

function textOf(part: string | Image): string {
  return typeof part === 'string' ? part : dataAddress(part);
}

function byteLength(part: string | Image): number {
  if (typeof part === 'string') return strToU8(part).length;
  return `data:image/${part.format};base64,`.length + 4 * Math.ceil(part.bytes.length / 3);
}

/** A standalone SVG at true size, on white unless its ground is `clear`. */
export function writeSvg(picture: Picture, ground: Ground = 'white', standIns?: StandIns): string {
  return partsOf(picture, ground, standIns).map(textOf).join('');
}

/** The same for a file. One with pictures comes as bytes, since text that long is copied to be joined and again to be written. */
export function writeSvgFile(picture: Picture, standIns?: StandIns): string | Uint8Array {
  const parts = partsOf(picture, 'white', standIns);
  if (parts.length === 1) return parts.join('');
  const file = new Uint8Array(sum(parts.map(byteLength)));
  const encoder = new TextEncoder();
  let end = 0;
  for (const part of parts) end += encoder.encodeInto(textOf(part), file.subarray(end)).written;
  return file;
}

/** Markup, and the pictures whose data goes between. They stay out of the DOM, which would copy each many times. */
function partsOf({ art, alt }: Picture, ground: Ground, standIns?: StandIns): (string | Image)[] {
  const images: Image[] = [];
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
    element.attr('xlink:href', `image:${images.push(standIns?.get(mark.image) ?? mark.image) - 1}`);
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
  const text = `${svg.svg()}\n`;
  if (images.length === 0) return [text];
  return text.split(IMAGE_DATA).map((part, index) => (index % 2 === 0 ? part : at(images, Number(part))));
}
