import { create, type Font } from 'fontkit';
import { Problem } from '../../core/problem.js';
import type { FontSource, PrintHost } from '../host.js';
import { lendKerning } from './plain-letters.js';

const opened = new Map<string, Font>();

export function builtInFont(host: PrintHost, name: string): Font {
  const font = opened.get(name) ?? lendKerning(create(host.font(name)) as Font, host.kerning?.(name));
  opened.set(name, font);
  return font;
}

export function openUserFont({ path, bytes }: FontSource): Font {
  if (String.fromCharCode(...bytes.subarray(0, 3)) === 'wOF')
    throw new Problem(`${path} is a web font. Give --font a .ttf or .otf file.`);
  try {
    const file = create(bytes);
    const first = 'fonts' in file ? file.fonts[0] : file;
    // Tables are read lazily, so use them now to find a broken file before any work.
    first?.layout('a');
    first?.createSubset().encode();
    if (first) return first;
  } catch {
    // Whatever fontkit tripped on, the remedy is the same.
  }
  throw new Problem(`${path} is not a font that can be embedded. Give --font a .ttf or .otf file with outlines.`);
}
