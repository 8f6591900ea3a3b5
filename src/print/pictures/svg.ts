import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { grouped } from '../../core/words/phrases.js';
import { quoted } from '../../core/words/text.js';
import type { Size } from '../geometry.js';
import { dataAddress, type Image, unusable } from './image.js';
import { readRaster } from './raster.js';

/** What draws. Scripts, animation, embedded HTML and editors' own notes are left behind. */
const DRAWING =
  /^(svg|g|a|switch|defs|symbol|use|image|style|path|rect|circle|ellipse|line|poly(line|gon)|text|tspan|textPath|(linear|radial)Gradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z]\w+)$/;
const PLAIN_ATTRIBUTE = /^(?!on|xmlns)([\w-]+|xml:space)$/i;
const PIXELS_IN: Readonly<Record<string, number>> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
};
/** How the root stands in a page, which is ours to say. */
const PLACING = ['x', 'y', 'width', 'height', 'preserveAspectRatio'];
/** Copies count too, since a few nested ones can stand for millions. */
const MOST_ELEMENTS = 50_000;

export interface SvgImage extends Image {
  readonly hasText: boolean;
  readonly hasFilters: boolean;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function outside(address: string): never {
  return unusable(`pulls in ${quoted(address)}, and an SVG may not use another file or an address. Embed it instead`);
}

function checkedStyle(style: string): string {
  const plain = style.replace(/\\([\da-f]{1,4})\s?|\\/gi, (_, code) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : '',
  );
  const [, address] = /(?:@import\s*(?:url\()?|url\()\s*['"]?\s*(?!#|data:)([^\s'");]+)/i.exec(plain) ?? [];
  return address === undefined ? style : outside(address);
}

function checkedAddress(element: string, address: string): string {
  const [, packed] = /^data:[^,]*;base64,(.*)$/s.exec(address) ?? [];
  if (element !== 'image' && address.startsWith('#')) return address;
  if (packed === undefined || !/image$/i.test(element)) return outside(address);
  const image = readRaster(Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)));
  return dataAddress(image ?? unusable('holds a picture that is neither a PNG nor a JPEG'));
}

function nameOf(element: XmlElement): string {
  return element.name.replace(/^svg:/, '');
}

function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement).filter((child) => DRAWING.test(nameOf(child)));
}

function written(element: XmlElement, own: Readonly<Record<string, string>> = element.attributes): string {
  const name = nameOf(element);
  const attributes = new Map<string, string>();
  for (const [key, value] of Object.entries(own)) {
    if (!/(^|:)href$/.test(key)) {
      if (PLAIN_ATTRIBUTE.test(key)) attributes.set(key, checkedStyle(value));
    } else if (name !== 'a') attributes.set('xlink:href', checkedAddress(name, value.trim()));
  }
  // Style sheets are read as they are written, so their `>` and quotes must stay.
  const inside =
    name === 'style'
      ? `<![CDATA[${checkedStyle(element.text).replaceAll(']]>', '')}]]>`
      : element.children
          .map((child) => {
            if (child instanceof XmlText) return escaped(child.text);
            return child instanceof XmlElement && DRAWING.test(nameOf(child)) ? written(child) : '';
          })
          .join('');
  const tag = name === 'a' || name === 'switch' ? 'g' : name;
  return `<${tag}${[...attributes].map(([key, value]) => ` ${key}="${escaped(value)}"`).join('')}>${inside}</${tag}>`;
}

/** Refuses a drawing that refers to itself or multiplies without end. */
function checkWeight(root: XmlElement): void {
  const byId = new Map<string, XmlElement>();
  const all = [root];
  for (const element of all) {
    if (element.attributes.id !== undefined) byId.set(element.attributes.id, element);
    for (const child of childrenOf(element)) all.push(child);
  }
  const weights = new Map<XmlElement, number>();
  const weigh = (element: XmlElement): number => {
    const known = weights.get(element);
    if (known !== undefined) return known;
    weights.set(element, Infinity);
    const used = Object.entries(element.attributes).flatMap(([key, value]) =>
      [...value.matchAll(key.endsWith('href') ? /#(.+)/g : /url\(['"]?#([^'")]+)/g)].flatMap(
        ([, id = '']) => byId.get(id) ?? [],
      ),
    );
    const weight = [...childrenOf(element), ...used].reduce((sum, part) => sum + weigh(part), 1);
    weights.set(element, weight);
    return weight;
  };
  if (weigh(root) > MOST_ELEMENTS)
    unusable(`has more than ${grouped(MOST_ELEMENTS)} elements, which is the limit. Save it as a PNG`);
}

function sizeOf({ attributes: { viewBox = '', width = '', height = '' } }: XmlElement): Size & { viewBox: string } {
  const [, , across = 0, down = 0] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (across > 0 && down > 0 && Number.isFinite(across * down)) return { width: across, height: down, viewBox };
  const [wide = 0, tall = 0] = [width, height].map((length) => {
    const [, amount, unit = ''] = /^([\d.]+)\s*([a-z]*)$/.exec(length.trim()) ?? [];
    return Number(amount) * (PIXELS_IN[unit] ?? 0);
  });
  if (wide > 0 && tall > 0) return { width: wide, height: tall, viewBox: `0 0 ${wide} ${tall}` };
  return unusable('has no size: give it a viewBox');
}

/** Illustrator names its namespaces with entities. Only plain ones are filled in, so none can multiply or fetch. */
function parsed(text: string): XmlElement | null {
  const entities = new Map(
    [...text.matchAll(/<!ENTITY\s+(\S+)\s+"([^"&<]{0,500})"/g)].map(([, name, value]) => [`&${name};`, value]),
  );
  try {
    return parseXml(text.trimStart(), { resolveUndefinedEntity: (entity) => entities.get(entity) }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    return unusable(`is damaged at line ${error.line}`);
  }
}

/** Writes an SVG afresh, with only what draws and nothing that reaches outside it. */
export function readSvg(text: string): SvgImage {
  const root = parsed(text);
  if (!root || nameOf(root) !== 'svg') return unusable('is not a PNG, JPEG or SVG picture');
  checkWeight(root);
  const { viewBox, width, height } = sizeOf(root);
  const rest = Object.fromEntries(Object.entries(root.attributes).filter(([key]) => !PLACING.includes(key)));
  const svg = written(root, { width: String(width), height: String(height), ...rest, viewBox }).replace(
    '<svg',
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"',
  );
  const [hasText, hasFilters] = [/<text[ >]/.test(svg), /<filter[ >]/.test(svg)];
  return { format: 'svg+xml', width, height, bytes: new TextEncoder().encode(svg), hasText, hasFilters };
}
