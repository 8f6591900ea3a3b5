import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { HOSTED } from '../../web/shelf-names.js';
import { assetPath } from '../files/assets.js';
import { THEME_COLOUR } from './install.js';
import { escaped } from './shelf.js';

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

export interface Label {
  readonly name: string;
  readonly description: string;
}

/** The whole app as one file, and what tells it from any other. */
export function appPage(label: Label, shelf: readonly string[]): { readonly html: string; readonly version: string } {
  const [name, description] = [label.name, label.description].map(escaped);
  // Either would change how the HTML parser reads the rest of the script.
  const script = readFileSync(assetPath('dist/app/app.js'), 'utf8').replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const style = readFileSync(assetPath('dist/app/app.css'), 'utf8').replace(
    /url\("?\/([\w-]+\.woff2)"?\)/g,
    (_, file) => `url(${dataUrl('font/woff2', `dist/page/${file}`)})`,
  );
  const body = `${shelf.join('\n')}\n<script>${script}</script>`;
  const version = createHash('sha256').update(style).update(body).digest('hex').slice(0, 16);
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="${THEME_COLOUR}">
<meta name="description" content="${description}">
<meta name="${HOSTED.version}" content="${version}">
<title>${name}</title>
<link rel="icon" href="${dataUrl('image/svg+xml', 'dist/page/icon.svg')}">
<style>${style}</style>
</head>
<body>
<div class="asleep">
<h1>${name}</h1>
<p>${description}</p>
<p class="hint">If this is all that you see, open this file in a web browser with JavaScript on. A preview won't run it, and an iPhone needs a link in place of the file.</p>
</div>
${body}
</body>
</html>
`;
  return { html, version };
}
