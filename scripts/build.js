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
  entryPoints: { printplay: 'src/cli/bin.ts' },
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
