import { readFileSync } from 'node:fs';
import type { PrintHost } from '../../print/host.js';
import { assetPath } from '../files/assets.js';
import { readBytes } from '../files/read.js';
import { builtInTemplate, userTemplate } from '../files/templates.js';

const LARGEST_FONT_BYTES = 100e6;

/** The user's own files, by path. */
export interface OwnFiles {
  /** A folder of templates. */
  readonly templates?: string;
  /** A font file for the characters that ours lack. */
  readonly font?: string;
}

/** Reads each file when it is asked for, so that one host serves every rebuild under `--watch`. */
export function nodeHost({ templates, font }: OwnFiles = {}): PrintHost {
  return {
    font: (name) => readFileSync(assetPath('dist', 'fonts', `${name}.ttf`)),
    userFont: () =>
      font === undefined ? undefined : { path: font, bytes: readBytes(font, 'font', LARGEST_FONT_BYTES) },
    template: builtInTemplate,
    userTemplate: (name) => userTemplate(templates, name),
  };
}
