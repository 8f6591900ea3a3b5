// A browser reads a whole script before it runs any of it, so what this folder asks for with `import()` is a second
// script, on the shelf. scripts/later.js makes both, and sends each such `import()` here.
import { SHELF } from '../web/shelf-names.js';
import { textFromShelf } from './shelf.js';

type ByPath<Value> = Record<string, Value>;

/** The first script's modules that the second uses too, so that there is only one of each. */
export const lent: ByPath<object> = {};

let parts: ByPath<() => Promise<object>> | undefined;

export async function importLater(path: string): Promise<object | undefined> {
  parts ??= new Function('lent', `${textFromShelf(SHELF.later)};return later.parts`)(lent);
  return parts?.[path]?.();
}
