import { nodeHost, type OwnFiles } from '../node/print/host.js';
import type { Art } from './art/art.js';
import { ICON_SIZE, ICONS, type IconName } from './art/icons.js';
import { type Ink, makeInk, type Paint } from './art/ink.js';
import { Sketch } from './art/sketch.js';
import { MM_PER_POINT } from './geometry.js';
import type { PrintHost } from './host.js';
import type { SheetOptions } from './options.js';
import { openTemplates, type Templates } from './prose/templates.js';
import { type Face, openTypeface, type Typeface } from './text/fonts.js';

/** Everything that drawing needs for one run: ink, type and words. */
export interface Studio extends Templates {
  readonly host: PrintHost;
  readonly ink: Ink;
  readonly typeface: Typeface;
  sketch(width: number, height: number): Sketch;
  /** The length of a line of text, in millimetres. */
  measure(text: string, size: number, face?: Face): number;
  /** Draws art the first time that its key is asked for, and shares it from then on. */
  once(key: string, draw: () => Art): Art;
  /** An icon in a hue, or with a paint given in the icon's own 24 units. */
  icon(name: IconName, paint: string | Paint): Art;
}

export interface StudioOptions extends Pick<SheetOptions, 'ink'>, OwnFiles {
  readonly host?: PrintHost;
  readonly whenMissing?: 'refuse' | 'spell';
}

/** `folder` names the game's own templates. */
export function openStudio(folder: string | undefined, options: StudioOptions): Studio {
  const ink = makeInk(options.ink);
  const host = options.host ?? nodeHost(options);
  const typeface = openTypeface(host, options.whenMissing ?? 'refuse');
  const drawn = new Map<string, Art>();
  const sketch = (width: number, height: number): Sketch => new Sketch(typeface, ink.text, width, height);
  const once = (key: string, draw: () => Art): Art => {
    const art = drawn.get(key) ?? draw();
    drawn.set(key, art);
    return art;
  };
  return {
    ...openTemplates(host, folder),
    host,
    ink,
    typeface,
    sketch,
    once,
    measure: (text, size, face = 'regular') => typeface.width(text, face) * size * MM_PER_POINT,
    icon: (name, paint) =>
      once(`${name} ${JSON.stringify(paint)}`, () =>
        sketch(ICON_SIZE, ICON_SIZE)
          .path(ICONS[name], typeof paint === 'string' ? ink.solid(paint, 1.1) : paint)
          .done(),
      ),
  };
}
