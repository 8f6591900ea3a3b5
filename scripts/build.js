import { chmodSync, copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/fonts', { recursive: true });
for (const face of ['Regular', 'Bold', 'It', 'BoldIt']) {
  copyFileSync(`node_modules/source-sans/TTF/SourceSans3-${face}.ttf`, `dist/fonts/SourceSans3-${face}.ttf`);
}
copyFileSync('node_modules/source-sans/LICENSE.md', 'dist/fonts/LICENSE.md');
copyFileSync('node_modules/unicode-properties/data.trie', 'dist/data.trie');
await build({
  entryPoints: { printplay: 'src/cli/bin.ts', worker: 'src/cli/worker.ts' },
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'cjs',
  mainFields: ['module', 'main'],
  alias: { fontkit: 'fontkit' },
  external: ['@resvg/resvg-js'],
  define: { 'import.meta.url': 'bundleUrl' },
  banner: {
    js: "#!/usr/bin/env node\n'use strict';const bundleUrl=require('node:url').pathToFileURL(__filename).href;",
  },
  logLevel: 'warning',
});
chmodSync('dist/printplay.cjs', 0o755);

await build({
  entryPoints: { page: 'src/web/page/main.tsx' },
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  format: 'esm',
  target: 'es2022',
  logLevel: 'warning',
});
await build({
  entryPoints: ['src/web/page/page.css'],
  outdir: 'dist/page',
  bundle: true,
  minify: true,
  external: ['*.woff2'],
  logLevel: 'warning',
});
for (const name of ['index.html', 'icon.svg']) copyFileSync(`src/web/page/${name}`, `dist/page/${name}`);
for (const face of ['Regular', 'Bold'])
  copyFileSync(
    `node_modules/source-sans/WOFF2/TTF/SourceSans3-${face}.ttf.woff2`,
    `dist/page/${face.toLowerCase()}.woff2`,
  );
