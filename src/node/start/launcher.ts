#!/usr/bin/env node
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Commands that never print, simulate or serve. They get a small bundle, to answer at once. */
const QUICK_COMMANDS = ['roll', 'check', 'referee', 'resume'];

const bundle = join(__dirname, QUICK_COMMANDS.includes(process.argv[2] ?? '') ? 'quick.cjs' : 'full.cjs');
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
