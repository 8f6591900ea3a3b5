import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Frame } from '../../web/packing/page.js';
import { assetPath } from '../files/assets.js';
import { looksShelf } from './looks.js';
import { builtShelf, offeredDrawings } from './shelf.js';

function dataUrl(type: string, path: string): string {
  return `data:${type};base64,${readFileSync(assetPath(path)).toString('base64')}`;
}

/** The only script that may run is ours, and nothing may be fetched. `'self'` is for installing from a host. */
function policy(script: string): string {
  return [
    "default-src 'none'",
    // Handlebars compiles templates into functions, in a worker that is held to this policy too.
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'unsafe-eval'`,
    "worker-src 'self' blob:",
    // Safari before 15.5 knows no worker-src, and would refuse the worker that prints. This would let in frames too.
    "child-src 'self' blob:",
    "frame-src 'none'",
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    'font-src data: blob:',
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

export async function builtFrame(): Promise<Frame> {
  // Either would change how the HTML parser reads the rest of the script.
  const script = readFileSync(assetPath('dist/app/app.js'), 'utf8').replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const style = readFileSync(assetPath('dist/app/app.css'), 'utf8').replace(
    /url\("?\/([\w-]+\.woff2)"?\)/g,
    (_, file) => `url(${dataUrl('font/woff2', `dist/page/${file}`)})`,
  );
  const [shelf, offered] = [[...(await looksShelf()), ...builtShelf()], [offeredDrawings()]];
  return {
    policy: policy(script),
    icon: dataUrl('image/svg+xml', 'dist/page/icon.svg'),
    style,
    script,
    shelf,
    offered,
  };
}
