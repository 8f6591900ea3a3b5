// Fails when an import in a source folder (src by default) points up the layers, or sideways.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

const LEVELS = { core: 0, formats: 1, print: 2, referee: 2, lab: 3, games: 4, web: 5, node: 6, 'index.ts': 7 };
const LIST_OF_GAMES = 'games/index.js';
const IMPORT = /\b(?:(import|export)\s+type\b[^;]*?\bfrom|from|import)\s*\(?\s*['"]([^'"]+)['"]/g;
/** All that the page may run from outside its own folder. It may import any type. */
const FOR_THE_PAGE = /^(core\/|print\/art\/icons|web\/(page\/|protocol))/;

function faultOf(file, specifier, typeOnly) {
  const [layer, folder] = file.split('/');
  const isPage = file.startsWith('web/page/');
  if (!specifier.startsWith('.')) {
    return specifier.startsWith('node:') && (isPage || layer === 'core') ? 'must run without Node' : undefined;
  }
  const target = posix.join(posix.dirname(file), specifier);
  const [targetLayer, targetFolder] = target.split('/');
  if (targetLayer === 'node' && !isPage && layer !== 'core') return undefined;
  if (targetLayer !== layer && !(LEVELS[targetLayer] < LEVELS[layer])) return `${layer} may not import ${targetLayer}`;
  if (layer === 'games' && folder !== 'index.ts' && targetLayer === 'games' && targetFolder !== folder) {
    return target === LIST_OF_GAMES
      ? 'only entry points may import the list of games'
      : 'a game may not import another';
  }
  return isPage && !typeOnly && !FOR_THE_PAGE.test(target) ? 'the page may import only types from there' : undefined;
}

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(IMPORT)].flatMap(([, typeOnly, specifier]) => {
    const fault = faultOf(file, specifier, typeOnly);
    return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
  }),
);
console.log(faults.join('\n') || `The imports of ${files.length} files all point down the layers.`);
process.exitCode = faults.length > 0 ? 1 : 0;
