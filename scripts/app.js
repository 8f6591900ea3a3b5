// The app's bundles. `printplay app` packs them into one page with the fonts, templates and drawings.
import { bundleForBrowser } from './browser.js';
import { without } from './without.js';

/** Entry points by name. The page starts one with `new Worker(shelfUrl(SHELF.worker(name), 'text/javascript'))`. */
const WORKERS = { press: 'src/browser/print/worker/main.ts' };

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

/** Code behind `import()` stays in the same file, and is not run until it is imported. */
export function bundleApp(dist) {
  // pdfkit resolves a file that we never load against this, which a blob's address can't be a base for.
  const script = { format: 'iife', legalComments: 'none', define: { 'import.meta.url': '"file:///"' } };
  return [
    bundleForBrowser('src/browser/main.ts', `${dist}/app/app.js`, { ...script, plugins: [without('kit', 'study')] }),
    bundleForBrowser('src/browser/app.css', `${dist}/app/app.css`),
    ...Object.entries(WORKERS).map(([name, entry]) =>
      bundleForBrowser(entry, `${dist}/app/workers/${name}.js`, {
        ...script,
        alias: { fontkit: 'fontkit' },
        plugins: [NO_DISK, without('panel')],
      }),
    ),
  ];
}
