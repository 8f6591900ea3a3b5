#!/usr/bin/env node
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Commands that people wait for get bundles with only what they need. */
const BUNDLES = new Map([
  ['roll', 'quick'],
  ['check', 'quick'],
  ['referee', 'quick'],
  ['resume', 'quick'],
  ['print', 'printing'],
]);

const bundle = join(__dirname, `${BUNDLES.get(process.argv[2] ?? '') ?? 'full'}.cjs`);
/** The build leaves only ASCII in it, which is quickest read this way. */
const source = readFileSync(bundle, 'latin1');
/** V8 would take the cache of any source of the same length, so each build ends its bundles with a key of its own. */
const key = source.slice(source.lastIndexOf('//') + 2).trim();
/** V8's compiled form of the bundle. The build writes it; on any other Node it is absent and only time is lost. */
const cache = `${bundle}.${key}.${process.version}-${process.arch}.cache`;

function cachedCode(): Buffer | undefined {
  try {
    return readFileSync(cache);
  } catch {
    return undefined;
  }
}

const script = new Script(`(function (require, __filename) {${source}\n})`, {
  filename: bundle,
  cachedData: cachedCode(),
});
// Written at the end of a run, the cache also holds the functions that V8 compiles only when first called.
if (process.env.PRINTPLAY_WRITE_CODE_CACHE) process.on('exit', () => writeFileSync(cache, script.createCachedData()));
script.runInThisContext()(require, bundle);
