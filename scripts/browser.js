// Bundles for browsers as old as Safari 15. esbuild lowers the syntax, src/web/polyfills.ts comes first and fills in
// the language's library up to what tsconfig.json allows, and whatever neither can mend fails the build.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { escapeLetters } from './escape-letters.js';

const POLYFILLS = fileURLToPath(new URL('./polyfill-old-browsers.cjs', import.meta.url));

/** What Safari 15.0 lacks, as it looks in a minified bundle. */
const TOO_NEW = {
  js: [
    // marked first tries a lookbehind, and then chooses each of its own by the outcome.
    /(?<!\w\?"|\(\?<=1\))\(\?<[=!](?!1\))/,
    /\bAbortSignal\.(?:timeout|any|abort)\b/,
    /\b(?:structuredClone|requestIdleCallback|reportError)\(/,
    /\bnew (?:BroadcastChannel|Intl\.DurationFormat|(?:De)?[cC]ompressionStream|OffscreenCanvas)\b/,
    /\b(?:(?:Object|Map)\.groupBy|Promise\.(?:withResolvers|try)|Array\.fromAsync|URL\.(?:canParse|parse)|Response\.json)\(/,
    /\bnavigator\.locks\b/,
    /\.(?:randomUUID|showModal|showPopover|requestSubmit|checkVisibility|throwIfAborted|isWellFormed|toWellFormed|toBase64|fromBase64|isSubsetOf|symmetricDifference)\(/,
  ],
  css: [
    /\d[dsl]v(?:h|w|min|max)\b/,
    /:has\(/,
    /\b(?:color-mix|oklch|light-dark)\(/,
    /@(?:container|layer)\b/,
    /\bsubgrid\b/,
  ],
};

/** Lookbehinds that marked and yaml use only after testing for them, and hucre's stream, likewise. */
const GUARDED =
  /\(\?<=1\)\(\?<!1\)|\?"\(\?<!(?:`|\[a-zA-Z\])\)|\(\?<!(?:\[ \t\]|\n)\)|new DecompressionStream\("deflate-raw"\)/g;

export async function bundleForBrowser(entry, outfile, options = {}) {
  const kind = entry.endsWith('.css') ? 'css' : 'js';
  const bundle = await build({
    entryPoints: [entry],
    outfile,
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['es2021', 'safari15'],
    inject: kind === 'js' ? [POLYFILLS] : [],
    external: ['*.woff2'],
    metafile: true,
    logLevel: 'warning',
    ...options,
  });
  if (kind === 'js') escapeLetters(outfile);
  const text = readFileSync(outfile, 'utf8').replace(GUARDED, '');
  const uses = TOO_NEW[kind].flatMap((pattern) => [...text.matchAll(new RegExp(pattern, 'g'))]);
  if (uses.length === 0) return bundle;
  const places = uses.map(({ 0: use, index }) => `  ${use}  in  ${text.slice(Math.max(0, index - 40), index + 60)}`);
  throw new Error(`${entry} uses what Safari 15 lacks:\n${places.join('\n')}`);
}
