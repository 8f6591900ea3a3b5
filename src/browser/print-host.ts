import { Problem } from '../core/problem.js';
import type { PrintHost } from '../print/host.js';
import { SHELF } from '../web/shelf-names.js';
import { fromShelf, jsonFromShelf, textFromShelf } from './shelf.js';

type Drawings = Readonly<Record<string, string>>;

let drawings: Drawings | undefined;

/** Draws on this page's own DOM, with the fonts, templates and drawings that are packed into it. */
export const PAGE_PRINT_HOST: PrintHost = {
  font(name) {
    const bytes = fromShelf(SHELF.font(name));
    if (bytes === undefined) throw new Error(`The font ${name} is not in this page.`);
    return bytes;
  },
  userFont: () => undefined,
  template(name) {
    const path = SHELF.template(name);
    const text = textFromShelf(path);
    return text === undefined ? undefined : { path, text };
  },
  userTemplate: () => undefined,
  window: () => window,
  drawings() {
    drawings ??= { ...jsonFromShelf<Drawings>(SHELF.drawings), ...jsonFromShelf<Drawings>(SHELF.designDrawings) };
    return drawings;
  },
  picture(path) {
    throw new Problem(`${path} is not in this page.`);
  },
  png: () => Promise.reject(new Problem('The app makes PDF files. For PNG, use printplay print --format png.')),
};
