import { strFromU8 } from 'fflate';
import { SHELF } from '../web/shelf-names.js';
import { type Packed, unpack } from './packed.js';

/** Packed files are templates, which no browser shows or runs, and whose text Chromium parses faster than a script's. */
export function shelfItems(): HTMLTemplateElement[] {
  return [...document.querySelectorAll<HTMLTemplateElement>('template[data-shelf]')];
}

function itemNamed(name: string): HTMLTemplateElement | undefined {
  return shelfItems().find(({ dataset }) => dataset.shelf === name);
}

function packed({ content, dataset }: HTMLTemplateElement): Packed {
  return { text: content.textContent ?? '', isDeflated: 'deflated' in dataset };
}

/** Whatever `isForLater` is there only once this has resolved. */
export async function wholePage(): Promise<void> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
}

/** A file that is packed into this page. `SHELF` has the names. */
export function fromShelf(name: string): Uint8Array | undefined {
  const item = itemNamed(name);
  return item && unpack(packed(item));
}

/** The files whose names start alike, by the rest of their names. */
export function folderFromShelf(folder: string): Map<string, Uint8Array> {
  const inside = shelfItems().filter(({ dataset }) => dataset.shelf?.startsWith(folder));
  return new Map(inside.map((item) => [item.dataset.shelf?.slice(folder.length) ?? '', unpack(packed(item))]));
}

export function textFromShelf(name: string): string | undefined {
  const bytes = fromShelf(name);
  return bytes && strFromU8(bytes);
}

export function jsonFromShelf<Value>(name: string): Value | undefined {
  const text = textFromShelf(name);
  return text === undefined ? undefined : JSON.parse(text);
}

/** Still packed, for a worker to open as it needs. */
export function wholeShelf(): Map<string, Packed> {
  return new Map(shelfItems().map((item) => [item.dataset.shelf ?? '', packed(item)]));
}

/** A font is shelved as it is, so its address needs no unpacking. */
export function fontUrl(name: string): string {
  return `data:font/woff2;base64,${itemNamed(SHELF.pageFont(name))?.content.textContent}`;
}

const addresses = new Map<string, string>();

/** For what is loaded by its address, such as a picture or a worker. */
export function shelfUrl(name: string, type: string): string {
  const address = addresses.get(name) ?? URL.createObjectURL(new Blob([(fromShelf(name) ?? '') as BlobPart], { type }));
  addresses.set(name, address);
  return address;
}
