// Reads each editions/GAME/EDITION/design.yaml with the product's own reader, and writes what it holds as a module
// beside the game. So the command, the library and the app all have the editions, and none parses YAML to start.
import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';

const READER = `
  export { demandRules } from './src/core/design/rules.js';
  export { readDesign } from './src/formats/design-file.js';
  export { findGame } from './src/games/index.js';
  export { DISK } from './src/node/files/disk.js';`;

/** The engines alone, as they are before they have editions. */
const enginesOnly = {
  name: 'engines-only',
  setup(bundler) {
    bundler.onResolve({ filter: /\/((kit|study|panel|notation)\/index|stopwatch)\.js$/ }, () => ({ external: true }));
    bundler.onResolve({ filter: /\/editions\.built\.js$/ }, ({ path }) => ({ path, namespace: 'unbuilt' }));
    bundler.onLoad({ filter: /./, namespace: 'unbuilt' }, () => ({ contents: 'export const editions = {};' }));
  },
};

async function loadReader() {
  const stdin = { contents: READER, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'node', write: false, plugins: [enginesOnly] });
  const module = {};
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

async function readEdition(path, { demandRules, readDesign, findGame, DISK }) {
  const { game, design, pictures, print } = await readDesign(path, { host: DISK, findGame, warn() {} });
  const { title, rules, houseRules, deck, ...others } = design;
  const hasPictures = [...(pictures.cards ?? []), pictures.back, pictures.cover].some(Boolean);
  if (hasPictures || print.length > 0 || Object.keys(others).length > 0)
    throw new Error(`${path}: an edition holds only a title, rules, house rules and a deck with no pictures.`);
  demandRules(game, design);
  return { title, rules, houseRules, deck };
}

export async function buildEditions() {
  if (!existsSync('editions')) return;
  const reader = await loadReader();
  const folders = (path) =>
    readdirSync(path, { withFileTypes: true }).flatMap((it) => (it.isDirectory() ? it.name : []));
  for (const game of folders('editions')) {
    const editions = await Promise.all(
      folders(`editions/${game}`).map(async (name) => [
        name,
        await readEdition(`editions/${game}/${name}/design.yaml`, reader),
      ]),
    );
    const file = `src/games/${game}/editions.built.ts`;
    const text = `// Written by the build from editions/${game}/.\nexport const editions = ${JSON.stringify(Object.fromEntries(editions))} as const;\n`;
    if (existsSync(file) && readFileSync(file, 'utf8') === text) continue;
    // Another build may be reading it.
    const draft = `src/games/${game}/${process.pid}.built.ts`;
    writeFileSync(draft, text);
    renameSync(draft, file);
  }
}
