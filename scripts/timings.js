// Has bots play every edition at every size of table, and writes the median rounds as a module. So printing an edition
// plays no games, and its playing time rests on many more than a print could wait for.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'esbuild';
import { without } from './without.js';

const FILE = 'src/games/timings.built.ts';
const MOVES_A_PLAYER = 8000;

const TOOLS = `
  export { EDITION_NAMES } from './src/core/design/editions.js';
  export { resolveRules } from './src/core/design/rules.js';
  export { GAMES } from './src/games/index.js';
  export { playKey } from './src/games/stopwatch.js';
  export { usualRounds } from './src/lab/simulation/stopwatch.js';
  export { longestTurns, tablesFor } from './src/print/playing-time.js';`;

const untimed = {
  name: 'untimed',
  setup(bundler) {
    bundler.onResolve({ filter: /\/timings\.built\.js$/ }, ({ path }) => ({ path, namespace: 'unbuilt' }));
    bundler.onLoad({ filter: /./, namespace: 'unbuilt' }, () => ({ contents: 'export const timings = {};' }));
  },
};

async function loadTools() {
  const stdin = { contents: TOOLS, resolveDir: '.' };
  const plugins = [without('kit', 'panel', 'notation'), untimed];
  const { outputFiles } = await build({ stdin, bundle: true, platform: 'node', write: false, plugins });
  const module = {};
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}

export async function buildTimings() {
  const { EDITION_NAMES, GAMES, longestTurns, playKey, resolveRules, tablesFor, usualRounds } = await loadTools();
  const timings = {};
  for (const { game, study, pace } of GAMES) {
    const subject = { game, study: await study() };
    const maxTurns = longestTurns(pace);
    for (const edition of EDITION_NAMES) {
      const { ok, value: rules } = resolveRules(game, { edition });
      if (!ok) continue;
      const timed = (players) => [players, usualRounds(subject, rules, players, maxTurns, players * MOVES_A_PLAYER)];
      timings[playKey(game, rules, maxTurns)] = Object.fromEntries(tablesFor(game, rules).map(timed));
    }
  }
  const type = 'Readonly<Record<string, Readonly<Record<number, number | null>>>>';
  const text = `// Written by the build. Null where bots seldom finish.\nexport const timings: ${type} = ${JSON.stringify(timings)};\n`;
  if (existsSync(FILE) && readFileSync(FILE, 'utf8') === text) return;
  // Another build may be reading it.
  const draft = `src/games/${process.pid}.built.ts`;
  writeFileSync(draft, text);
  renameSync(draft, FILE);
}
