import type { DesignFile } from '../formats/design-file.js';

/** What the `app` command packs into the page, by the names under which the page asks for it. */
export const SHELF = {
  /** For print, as TTF. */
  font: (name: string) => `fonts/${name}.ttf`,
  kerning: (name: string) => `fonts/${name}.json`,
  pageFont: (name: string) => `fonts/${name}.woff2`,
  template: (name: string) => `templates/${name}`,
  compiledTemplates: 'templates.json',
  /** The page's second script. */
  later: 'later.js',
  /** A bundle listed in scripts/app.js. */
  worker: (name: string) => `workers/${name}.js`,
  marks: (game: string) => `marks/${game}.json`,
  cover: (game: string) => `covers/${game}.svg`,
  drawings: 'drawings.json',
  /** More, for a designer to choose from, as `OfferedDrawings`. */
  offeredDrawings: 'offered-drawings.json',
  /** All that belongs to the packed design starts with this. */
  designFolder: 'design/',
  /** Those that only the packed design names. */
  designDrawings: 'design/drawings.json',
  /** The size and the kind of each packed picture. */
  designImages: 'design/images.json',
  design: 'design/design.json',
  /** The same for two apps only if they hold the same design with the same pictures. */
  designId: 'design/id.txt',
  picture: (path: string) => `design/pictures/${path}`,
  notices: 'notices.txt',
} as const;

/** Whether only the worker or a later screen needs this. Those come after the script, so the first screen needn't wait. */
export function isForLater(name: string): boolean {
  return /^(workers\/|templates|fonts\/.*\.(ttf|json)$)|^(offered-)?drawings\.json$/.test(name);
}

/** The files of the app's folder. */
export const HOSTED = {
  page: 'index.html',
  manifest: 'manifest.webmanifest',
  worker: 'sw.js',
  iconSizes: [192, 512],
  icon: (size: number) => `icon-${size}.png`,
  /** The page's meta element that tells it from any other build. */
  version: 'printplay-version',
} as const;

/** A design that was read and checked by the command. It holds none of the designer's paths. */
export interface PackedDesign extends Omit<DesignFile, 'game' | 'locate'> {
  readonly game: string;
}

/** What the build makes of scripts/app-drawings.txt. */
export interface OfferedDrawings {
  readonly topics: readonly (readonly [words: readonly string[], names: readonly string[]])[];
  readonly paths: Readonly<Record<string, string>>;
}
