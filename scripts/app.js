// The app's bundles. `printplay app` packs them into one page with the fonts, templates and drawings.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { bundleForBrowser } from './browser.js';
import { bundlePage } from './later.js';
import { WITHOUT_WRITERS, without } from './without.js';

/** Entry points by name. The page starts the first as a worker, which unpacks and runs the second. */
const WORKERS = { start: 'src/browser/print/worker/start.ts', print: 'src/browser/print/worker/main.ts' };

/** svgdom reads the disk only to measure text and images and to parse markup, none of which we ask of it. */
const NO_DISK = {
  name: 'svgdom without a disk',
  setup(bundler) {
    bundler.onResolve({ filter: /^((node:)?(path|url)|image-size|sax)$/ }, ({ importer, path }) =>
      importer.includes('svgdom') ? { path, namespace: 'no-disk' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'no-disk' }, () => ({
      contents:
        'const none = () => ""; export { none as default, none as join, none as dirname, none as fileURLToPath };',
    }));
  },
};

/** The page's icon on a full square of its ground, far enough in for a phone to cut any shape from it. */
function drawIcons(dist) {
  const icon = readFileSync('src/web/page/icon.svg', 'utf8').replace(/viewBox="[^"]*"/, 'viewBox="-2 -2 28 28"');
  const background = /fill="(#\w+)"/.exec(icon)[1];
  mkdirSync(`${dist}/app`, { recursive: true });
  for (const value of [192, 512]) {
    const options = { background, fitTo: { mode: 'width', value }, font: { loadSystemFonts: false } };
    writeFileSync(`${dist}/app/icon-${value}.png`, new Resvg(icon, options).render().asPng());
  }
}

/** In a worker, code behind `import()` stays in the same file, and is not run until it is imported. */
export function bundleApp(dist) {
  drawIcons(dist);
  // pdfkit resolves a file that we never load against this, which a blob's address can't be a base for.
  const script = { format: 'iife', legalComments: 'none', define: { 'import.meta.url': '"file:///"' } };
  return [
    bundlePage(`${dist}/app`, { ...script, plugins: [without('kit')] }),
    bundleForBrowser('src/browser/app.css', `${dist}/app/app.css`),
    bundleForBrowser('src/browser/install/worker.ts', `${dist}/app/sw.js`, { ...script, inject: [] }),
    ...Object.entries(WORKERS).map(([name, entry]) =>
      bundleForBrowser(entry, `${dist}/app/workers/${name}.js`, {
        ...script,
        alias: { ...WITHOUT_WRITERS, fontkit: 'fontkit' },
        ...(name === 'start' && { inject: [] }),
        plugins: [NO_DISK, without('panel')],
      }),
    ),
  ];
}
