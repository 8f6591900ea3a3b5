import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { shelving } from '../../web/packing/page.js';
import { SHELF } from '../../web/shelf-names.js';
import { assetPath } from '../files/assets.js';

/** The page passes on other people's work, so their licences go with it. */
const NOTICES = ['NOTICE.md', 'LICENSE', 'dist/fonts/LICENSE.md', 'dist/THIRD-PARTY-NOTICES.txt'];

export const shelved = shelving(deflateRawSync);

function filesIn(folder: string, ending: string, nameOf: (stem: string) => string): string[] {
  if (!existsSync(assetPath(folder))) return [];
  return readdirSync(assetPath(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(ending))
    .map((file) => file.replaceAll('\\', '/'))
    .sort()
    .map((file) => shelved(nameOf(file.slice(0, -ending.length)), readFileSync(assetPath(folder, file))));
}

/** All that the build made for the page to use later. */
export function builtShelf(): string[] {
  return [
    ...filesIn('dist/page/fonts', '.woff2', SHELF.pageFont),
    shelved(SHELF.later, readFileSync(assetPath('dist/app/later.js'))),
    ...filesIn('dist/fonts', '.ttf', SHELF.font),
    ...filesIn('dist/fonts', '.json', SHELF.kerning),
    ...filesIn('dist/app/workers', '.js', SHELF.worker),
    ...filesIn('templates', '.hbs', (stem) => SHELF.template(`${stem}.hbs`)),
    shelved(SHELF.compiledTemplates, readFileSync(assetPath('dist/templates.json'))),
    shelved(SHELF.notices, NOTICES.map((file) => readFileSync(assetPath(file), 'utf8')).join('\n\n')),
    shelved(SHELF.drawings, readFileSync(assetPath('dist/drawings/picked.json'))),
  ];
}

/** The drawings for a designer to search, which the app can do without. */
export function offeredDrawings(): string {
  return shelved(SHELF.offeredDrawings, readFileSync(assetPath('dist/drawings/offered.json')));
}
