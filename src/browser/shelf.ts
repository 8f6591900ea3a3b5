import { strFromU8 } from 'fflate';
import { type Packed, unpack } from './packed.js';

/** Packed files are script elements of a type that no browser runs, so they cost nothing until they are read. */
function items(): HTMLScriptElement[] {
  return [...document.querySelectorAll<HTMLScriptElement>('script[data-shelf]')];
}

function packed({ text, dataset }: HTMLScriptElement): Packed {
  return { text, isDeflated: 'deflated' in dataset };
}

/** Whatever `isForLater` is there only once this has resolved. */
export async function wholePage(): Promise<void> {
  if (document.readyState === 'loading') await new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
}

/** A file that is packed into this page. `SHELF` has the names. */
export function fromShelf(name: string): Uint8Array | undefined {
  const item = items().find(({ dataset }) => dataset.shelf === name);
  return item && unpack(packed(item));
}

/** The files whose names start alike, by the rest of their names. */
export function folderFromShelf(folder: string): Map<string, Uint8Array> {
  const inside = items().filter(({ dataset }) => dataset.shelf?.startsWith(folder));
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
  return new Map(items().map((item) => [item.dataset.shelf ?? '', packed(item)]));
}

const addresses = new Map<string, string>();

/** For what is loaded by its address, such as a font or a worker. */
export function shelfUrl(name: string, type: string): string {
  const address = addresses.get(name) ?? URL.createObjectURL(new Blob([(fromShelf(name) ?? '') as BlobPart], { type }));
  addresses.set(name, address);
  return address;
}
