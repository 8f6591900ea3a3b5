// Vitest's own loader turns every imported name into a getter, which slows the engines and the print stack severalfold.
// So src/ is stripped of its types once for each run, file by file, and Node imports the result itself.
import { readdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const SOURCE = fileURLToPath(new URL('../../src', import.meta.url));
const COMPILED = fileURLToPath(new URL('../../.build/tests', import.meta.url));

export async function setup() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /(?<!\.d)\.tsx?$/.test(name));
  const entryPoints = files.map((name) => join(SOURCE, name));
  await build({ entryPoints, outbase: SOURCE, outdir: COMPILED, sourcemap: true, sourcesContent: false });
}

/** A plugin that sends a test's imports from src/ to the compiled files. */
export const compiledSource = {
  name: 'compiled-source',
  enforce: 'pre',
  resolveId(id, importer) {
    if (!id.startsWith('.') || !importer) return undefined;
    const name = relative(SOURCE, resolve(importer, '..', id));
    return name.startsWith('..') ? undefined : join(COMPILED, name.replace(/\.tsx?$/, '.js')).replaceAll('\\', '/');
  },
};
