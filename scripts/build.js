// The steps of a build: the command, the web page, the app, the library and the fonts.
// Each writes into the folder that it is given, which becomes dist/ only once all have succeeded.
import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundleApp } from './app.js';
import { bundleForBrowser } from './browser.js';
import { pickDrawings } from './drawings.js';
import { buildEditions } from './editions.js';
import { escapeLetters } from './escape-letters.js';
import { buildFonts } from './fonts.js';
import { compileTemplates } from './templates.js';
import { buildTimings } from './timings.js';
import { WITHOUT_WRITERS, without } from './without.js';

function notice(folder) {
  const { name, version, license = 'see below' } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((candidate) => /^licen[cs]e/i.test(candidate));
  return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : 'The package has no licence file.'}\n`;
}

/** The licences of every package that some bundled files came from. */
function thirdPartyNotices(inputs) {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return ['The bundles in this folder hold code from these packages.\n', ...[...folders].sort().map(notice)].join(
    `\n${'-'.repeat(72)}\n`,
  );
}

const COMMAND = 'printplay.cjs';

/** Loading `node:child_process` would slow every first answer, and only a contested lock runs another program. */
const lateChildProcess = {
  name: 'late-child-process',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, namespace }) =>
      namespace === 'late' ? { path, external: true } : { path, namespace: 'late' },
    );
    bundler.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({
      contents: `export const execFileSync = (...words) => require('${path}').execFileSync(...words);`,
    }));
  },
};

/** Large, and needed by few runs. Each entry point becomes a file of its own in dist/, which no other run reads. */
const APART = [
  { filter: /^yaml$/, entry: 'yaml', file: 'yaml.cjs' },
  { filter: /^hucre\/xlsx$/, entry: WITHOUT_WRITERS['hucre/xlsx'], file: 'xlsx.cjs' },
  { filter: /^hucre\/ods$/, entry: WITHOUT_WRITERS['hucre/ods'], file: 'ods.cjs' },
  {
    filter: /\/multi-byte\.encodings\.json$/,
    entry: './node_modules/@exodus/bytes/fallback/multi-byte.encodings.json',
    file: 'encodings.json',
  },
];

const keptApart = {
  name: 'kept-apart',
  setup(bundler) {
    for (const { filter, file } of APART)
      bundler.onResolve({ filter }, () => ({ path: `./${file}`, external: true, sideEffects: false }));
  },
};

async function bundleForNode(entry, outfile, options = {}) {
  const result = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    platform: 'node',
    target: 'node20.19',
    format: 'cjs',
    mainFields: ['module', 'main'],
    minify: !process.env.PRINTPLAY_DEBUG,
    legalComments: 'none',
    // svgdom brings a second, older fontkit; this resolves every import of it to ours.
    // fflate's two builds differ only in threads, which we don't use, and each makes its tables as it loads.
    alias: { fontkit: 'fontkit', fflate: 'fflate/browser', 'fflate/browser': 'fflate/browser' },
    external: ['sharp'],
    // The launcher's script has `require` and no `import()`.
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': 'bundleUrl' },
    banner: { js: "'use strict';const bundleUrl=require('node:url').pathToFileURL(__filename).href;" },
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  escapeLetters(outfile);
  return result;
}

function copyAssets(dist) {
  mkdirSync(`${dist}/page`, { recursive: true });
  for (const name of ['index.html', 'icon.svg']) copyFileSync(`src/web/page/${name}`, `${dist}/page/${name}`);
  // fontkit reads this table from beside the bundle.
  copyFileSync('node_modules/unicode-properties/data.trie', `${dist}/data.trie`);
}

/** Runs each bundle once, in a folder that is then thrown away, so that the launcher saves V8's code cache. */
function warmCodeCache(dist) {
  const cwd = mkdtempSync(join(tmpdir(), 'printplay-build-'));
  const env = { ...process.env, PRINTPLAY_WRITE_CODE_CACHE: '1', PRINTPLAY_HOME: cwd };
  const input = 'place 5,1\nplace 7,1\n44223 a1 e\n';
  try {
    for (const args of ['print', 'calibrate', 'referee gtk --players 2']) {
      execFileSync(process.execPath, [resolve(dist, COMMAND), ...args.split(' ')], { cwd, env, input });
    }
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

export function bundleCommand(dist, key) {
  // The launcher names the code cache after this last line.
  const footer = { js: `//${key}` };
  return [
    bundleForNode('src/node/start/launcher.ts', `${dist}/${COMMAND}`, { banner: {}, minify: false }),
    bundleForNode('src/node/start/full.ts', `${dist}/full.cjs`, { footer, plugins: [keptApart] }),
    bundleForNode('src/node/start/printing.ts', `${dist}/printing.cjs`, {
      footer,
      plugins: [without('notation', 'panel'), lateChildProcess, keptApart],
    }),
    bundleForNode('src/node/start/quick.ts', `${dist}/quick.cjs`, {
      footer,
      plugins: [without('kit', 'panel'), lateChildProcess, keptApart],
    }),
    ...APART.map(({ entry, file }) =>
      bundleForNode(entry, `${dist}/${file}`, { banner: {}, loader: { '.json': 'copy' } }),
    ),
  ];
}

/** `key` differs between any two builds whose inputs differ. */
export async function buildInto(dist, key) {
  await buildEditions();
  await buildTimings();
  const bundles = await Promise.all([
    ...bundleCommand(dist, key),
    bundleForBrowser('src/web/page/served/main.ts', `${dist}/page/page.js`),
    bundleForBrowser('src/web/page/page.css', `${dist}/page/page.css`),
    ...bundleApp(dist),
  ]);
  chmodSync(`${dist}/${COMMAND}`, 0o755);
  copyAssets(dist);
  compileTemplates(dist);
  await pickDrawings(dist);
  await buildFonts(dist);
  writeFileSync(
    `${dist}/THIRD-PARTY-NOTICES.txt`,
    thirdPartyNotices(bundles.flat().flatMap(({ metafile }) => Object.keys(metafile.inputs))),
  );
  execFileSync(
    process.execPath,
    ['node_modules/typescript/bin/tsc', '--project', 'scripts/tsconfig.library.json', '--outDir', `${dist}/library`],
    {
      stdio: 'inherit',
    },
  );
  warmCodeCache(dist);
}
