import { nodeHost, type OwnFiles } from '../node/print/host.js';
import { type Easel, openEasel } from './art/easel.js';
import { makeInk, type Palette } from './art/ink.js';
import { MM_PER_POINT } from './geometry.js';
import type { PrintHost } from './host.js';
import type { SheetOptions } from './options.js';
import { openTemplates, type Templates } from './prose/templates.js';
import { type Face, openTypeface, type Typeface } from './text/fonts.js';

/** Everything that drawing needs for one run: ink, type and words. */
export interface Studio extends Templates, Easel {
  readonly host: PrintHost;
  readonly typeface: Typeface;
  /** The length of a line of text, in millimetres. */
  measure(text: string, size: number, face?: Face): number;
}

export interface StudioOptions extends Pick<SheetOptions, 'ink'>, OwnFiles {
  readonly host?: PrintHost;
  readonly palette?: Palette;
  readonly whenMissing?: 'refuse' | 'spell';
}

/** `folder` names the game's own templates. */
export function openStudio(folder: string | undefined, options: StudioOptions): Studio {
  const host = options.host ?? nodeHost(options);
  const typeface = openTypeface(host, options.whenMissing ?? 'refuse');
  return {
    ...openTemplates(host, folder),
    host,
    ...openEasel(host, typeface, makeInk(options.ink, options.palette)),
    typeface,
    measure: (text, size, face = 'regular') => typeface.width(text, face) * size * MM_PER_POINT,
  };
}
