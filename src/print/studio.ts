import { type DrawingTools, drawingTools } from './art/drawing-tools.js';
import { HUES, makeInk, type Palette } from './art/ink.js';
import type { PrintHost } from './host.js';
import type { SheetOptions } from './options.js';
import type { Images } from './pictures/load.js';
import { openTemplates, type Templates } from './prose/templates.js';
import type { Theme } from './prose/theme.js';
import type { Face, Faces } from './text/faces.js';
import { openTypeface, type Typeface } from './text/fonts.js';
import { lengthOf } from './text/labels.js';

/** Everything that drawing needs for one run: ink, type and words. */
export interface Studio extends Templates, DrawingTools {
  readonly host: PrintHost;
  readonly typeface: Typeface;
  readonly images?: Images;
  readonly theme: Theme;
  /** The game's own, for what is drawn alike for every game, such as a chart. */
  readonly hue: string;
  /** The length of a line of text, in millimetres. */
  measure(text: string, size: number, face?: Face, spacing?: number): number;
}

/** What makes a game's paper its own. */
export interface Look {
  readonly palette?: Palette;
  readonly hue?: string;
  readonly faces?: Faces;
  /** Texts by file name, such as `rules.hbs`, for a game that keeps none under templates/. */
  readonly templates?: Readonly<Record<string, string>>;
  theme?(studio: Studio): Theme;
}

export interface StudioOptions extends Pick<SheetOptions, 'ink' | 'host'> {
  /** The designer's picture files, for a studio that will draw them. */
  readonly images?: Images;
  readonly whenMissing?: 'refuse' | 'spell';
}

/** `folder` names the game's own templates. */
export function openStudio(folder: string | undefined, options: StudioOptions, look: Look = {}): Studio {
  const { host } = options;
  const typeface = openTypeface(host, look.faces ?? {}, options.whenMissing ?? 'refuse');
  let theme: Theme | undefined;
  const studio: Studio = {
    ...openTemplates(host, folder, look.templates),
    host,
    ...drawingTools(host, typeface, makeInk(options.ink, look.palette), options.images),
    typeface,
    images: options.images,
    hue: look.hue ?? HUES.blue,
    // Made when prose first asks, so that a board or a deck never pays for it.
    get theme() {
      theme ??= look.theme?.(studio) ?? {};
      return theme;
    },
    measure: (text, size, face, spacing) => lengthOf(typeface, text, { size, face, spacing }),
  };
  return studio;
}
