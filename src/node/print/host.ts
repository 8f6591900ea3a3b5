import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { createSVGWindow } from 'svgdom';
import { LIMITS } from '../../core/limits.js';
import type { PrintHost } from '../../print/host.js';
import { assetPath } from '../files/assets.js';
import { DISK } from '../files/disk.js';
import { builtInTemplate, userTemplate } from '../files/templates.js';
import { readPicture, writePng } from './picture.js';

const window = createSVGWindow();
const loaded: Partial<Record<string, Record<string, string>>> = {};

function drawings(which: string): Record<string, string> {
  loaded[which] ??= JSON.parse(readFileSync(assetPath('dist', 'drawings', `${which}.json`), 'utf8')) as Record<
    string,
    string
  >;
  return loaded[which];
}

let templateCode: ReadonlyMap<string, string> | undefined;

function precompiled(text: string): string | undefined {
  templateCode ??= new Map(JSON.parse(readFileSync(assetPath('dist', 'templates.json'), 'utf8')));
  return templateCode.get(text);
}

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
    kerning: (name) => JSON.parse(readFileSync(assetPath('dist', 'fonts', `${name}.json`), 'utf8')),
    userFont: () =>
      font === undefined ? undefined : { path: font, bytes: DISK.readBytes(font, 'font', LIMITS.fontBytes) },
    template: builtInTemplate,
    precompiled,
    userTemplate: (name) => userTemplate(templates, name),
    window: () => window,
    drawings,
    picture: readPicture,
    // The lowest levels take a third of the time, for files a tenth larger.
    deflate: (text) => deflateSync(Buffer.from(text, 'latin1'), { level: 2 }),
    png: writePng,
  };
}
