// The app's bundles. `printplay app` packs them into one page with the fonts, templates and drawings.
import { bundleForBrowser } from './browser.js';

/** Entry points by name. The page starts one with `new Worker(shelfUrl(SHELF.worker(name), 'text/javascript'))`. */
const WORKERS = {};

/** Code behind `import()` stays in the same file, and is not run until it is imported. */
export function bundleApp(dist) {
  const script = { format: 'iife', legalComments: 'none', define: { 'import.meta.url': 'location.href' } };
  return [
    bundleForBrowser('src/browser/main.ts', `${dist}/app/app.js`, script),
    bundleForBrowser('src/browser/app.css', `${dist}/app/app.css`),
    ...Object.entries(WORKERS).map(([name, entry]) =>
      bundleForBrowser(entry, `${dist}/app/workers/${name}.js`, script),
    ),
  ];
}
