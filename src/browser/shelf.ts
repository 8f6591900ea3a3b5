import { inflateSync, strFromU8 } from 'fflate';

/** Each is a script element of a type that no browser runs, so it costs nothing until it is asked for. */
function items(): HTMLScriptElement[] {
  return [...document.querySelectorAll<HTMLScriptElement>('script[data-shelf]')];
}

function bytesOf(item: HTMLScriptElement): Uint8Array {
  const text = atob(item.text);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return 'deflated' in item.dataset ? inflateSync(bytes) : bytes;
}

/** A file that is packed into this page. `SHELF` has the names. */
export function fromShelf(name: string): Uint8Array | undefined {
  const item = items().find(({ dataset }) => dataset.shelf === name);
  return item && bytesOf(item);
}

export function textFromShelf(name: string): string | undefined {
  const bytes = fromShelf(name);
  return bytes && strFromU8(bytes);
}

export function jsonFromShelf<Value>(name: string): Value | undefined {
  const text = textFromShelf(name);
  return text === undefined ? undefined : JSON.parse(text);
}

export function shelfNames(): string[] {
  return items().map(({ dataset }) => dataset.shelf ?? '');
}

const addresses = new Map<string, string>();

/** For what is loaded by its address, such as a font or a worker. */
export function shelfUrl(name: string, type: string): string {
  const address = addresses.get(name) ?? URL.createObjectURL(new Blob([(fromShelf(name) ?? '') as BlobPart], { type }));
  addresses.set(name, address);
  return address;
}
