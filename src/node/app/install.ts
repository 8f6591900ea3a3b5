import { readFileSync } from 'node:fs';
import { THEME_COLOUR } from '../../web/packing/page.js';
import { HOSTED } from '../../web/shelf-names.js';
import { assetPath } from '../files/assets.js';
import type { OutputFile } from '../files/write.js';

/** What lets a static host's copy be installed and work offline. Every address is relative, to suit any path. */
export function installFiles(name: string, description: string, version: string): OutputFile[] {
  const manifest = {
    name,
    description,
    start_url: HOSTED.page,
    scope: './',
    display: 'standalone',
    background_color: THEME_COLOUR,
    theme_color: THEME_COLOUR,
    icons: HOSTED.iconSizes.flatMap((size) =>
      ['any', 'maskable'].map((purpose) => ({
        src: HOSTED.icon(size),
        sizes: `${size}x${size}`,
        type: 'image/png',
        purpose,
      })),
    ),
  };
  const built = (file: string): Buffer => readFileSync(assetPath('dist/app', file));
  return [
    { path: HOSTED.manifest, data: `${JSON.stringify(manifest, null, 2)}\n` },
    // A browser installs the worker afresh, and so fetches every file again, only if its bytes differ.
    { path: HOSTED.worker, data: `${built(HOSTED.worker)}// ${version}\n` },
    ...HOSTED.iconSizes.map(HOSTED.icon).map((path) => ({ path, data: built(path) })),
  ];
}
