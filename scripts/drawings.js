// Copies drawings from game-icons.net into the build: those that the games list; all of them, which is 6 MB and is
// read only for a designer's `icon:NAME`; and those that the app offers a designer.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { transform } from 'esbuild';

/** A list is a module of plain data: the drawings' names under their artists'. */
async function listedIn(file) {
  const { code } = await transform(readFileSync(file, 'utf8'), { loader: 'ts' });
  const { DRAWINGS } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return Object.values(DRAWINGS).flat();
}

/** The names under the words that find them, and the path data of those that no game has brought already. */
function offered(all, picked) {
  const lines = readFileSync('scripts/app-drawings.txt', 'utf8').match(/^[^#\s].*/gm);
  const topics = lines.map((line) => line.split(':').map((words) => words.trim().split(' ')));
  const names = topics.flatMap(([, drawings]) => drawings);
  const unknown = names.find((name) => !Object.hasOwn(all, name));
  if (unknown) throw new Error(`scripts/app-drawings.txt lists "${unknown}", which game-icons.net doesn't have.`);
  return { topics, paths: Object.fromEntries(names.filter((name) => !picked[name]).map((name) => [name, all[name]])) };
}

export async function pickDrawings(dist) {
  const { icons } = JSON.parse(readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'));
  const all = Object.fromEntries(Object.entries(icons).map(([name, { body }]) => [name, / d="([^"]*)"/.exec(body)[1]]));
  const picked = {};
  for (const file of readdirSync('src/games')
    .sort()
    .map((game) => `src/games/${game}/kit/drawings.ts`)
    .filter(existsSync)) {
    for (const name of await listedIn(file)) {
      if (!Object.hasOwn(all, name)) throw new Error(`${file} lists "${name}", which game-icons.net doesn't have.`);
      picked[name] = all[name];
    }
  }
  mkdirSync(`${dist}/drawings`, { recursive: true });
  writeFileSync(`${dist}/drawings/picked.json`, JSON.stringify(picked));
  writeFileSync(`${dist}/drawings/offered.json`, JSON.stringify(offered(all, picked)));
  writeFileSync(`${dist}/drawings/all.json`, JSON.stringify(all));
}
