import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { assetPath } from '../files/assets.js';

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
    "style-src 'unsafe-inline'",
    "img-src 'self' data: blob:",
    'font-src data: blob:',
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The whole app as one file. */
export function appPage(shelf: readonly string[]): string {
  // Either would change how the HTML parser reads the rest of the script.
  const script = readFileSync(assetPath('dist/app/app.js'), 'utf8').replace(/<(?=!--|\/?script)/gi, '\\x3c');
  const style = readFileSync(assetPath('dist/app/app.css'), 'utf8').replace(
    /url\("?\/([\w-]+\.woff2)"?\)/g,
    (_, file) => `url(${dataUrl('font/woff2', `dist/page/${file}`)})`,
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(script)}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta name="theme-color" content="#1c2b3f">
<title>printplay</title>
<link rel="icon" href="${dataUrl('image/svg+xml', 'dist/page/icon.svg')}">
<style>${style}</style>
</head>
<body>
<noscript>The app needs JavaScript.</noscript>
${shelf.join('\n')}
<script>${script}</script>
</body>
</html>
`;
}
