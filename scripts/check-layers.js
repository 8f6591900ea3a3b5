// Checks the architecture of a source folder (src by default): see docs/architecture.md.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';

const LEVELS = {
  core: 0,
  formats: 1,
  print: 2,
  referee: 2,
  lab: 3,
  games: 4,
  web: 5,
  node: 6,
  browser: 6,
  'index.ts': 7,
};
const NODE_HOST = /^(node\/|index\.ts)/;
const HOSTS = /^(node\/|browser\/|index\.ts)/;
const NODE_PACKAGES = ['sharp', '@hono/node-server', 'commander', ...builtinModules];
const NODE_GLOBALS = /(?<![\w.]|as )(process|Buffer|__dirname|__filename|require|setImmediate)\b(?=[.(]|[,;)>\]]| =)/;
const LIST_OF_GAMES = /^games\/(index|list)\.ts/;
/** Words of one game, which the layers that serve every game must not use, even in a name. */
const GAME_WORDS = /energy|reshuffl|blackjack|upperbound|get-?the-?key/i;
const IMPORT = /\b(?:from|import)\s*\(?\s*['"]([^'"\s]+)['"]/g;
const COMMENT = /\/\*[\s\S]*?\*\/|(?<![:'"`])\/\/.*/g;
const STRING = /'(?:[^'\\\n]|\\.)*'|"(?:[^"\\\n]|\\.)*"/g;

const root = process.argv[2] ?? 'src';
const files = readdirSync(root, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.tsx?$/.test(file));
const code = new Map(files.map((file) => [file, readFileSync(join(root, file), 'utf8').replace(COMMENT, '')]));
const specifiersOf = (file) => [...code.get(file).matchAll(IMPORT)].map(([, specifier]) => specifier);

function targetOf(file, specifier) {
  const path = posix.join(posix.dirname(file), specifier).replace(/\.js$/, '.ts');
  return code.has(`${path}x`) ? `${path}x` : path;
}

function importFault(file, specifier) {
  if (!specifier.startsWith('.')) {
    if (specifier === 'svgdom' && !HOSTS.test(file)) return 'it must draw on the DOM that its host gives it';
    const needsNode = specifier.startsWith('node:') || NODE_PACKAGES.includes(specifier);
    return needsNode && !NODE_HOST.test(file) ? 'it must run without Node' : undefined;
  }
  const target = targetOf(file, specifier);
  const [[layer, folder, inFolder], [targetLayer, targetFolder, inTargetFolder]] = [file, target].map((path) =>
    path.split('/'),
  );
  if (targetLayer !== layer && !(LEVELS[targetLayer] < LEVELS[layer])) return `${layer} may not import ${targetLayer}`;
  if (targetLayer !== 'games' || HOSTS.test(file) || LIST_OF_GAMES.test(file)) return undefined;
  if (LIST_OF_GAMES.test(target)) return 'only hosts may import the list of games';
  const isOwn = layer === 'games' && inFolder && folder === targetFolder;
  return inTargetFolder && !isOwn ? 'only its own files, the list and the hosts may import a game' : undefined;
}

function wordFaults(file) {
  const global = NODE_HOST.test(file) ? null : NODE_GLOBALS.exec(code.get(file).replace(STRING, "''"));
  const isGeneric =
    !HOSTS.test(file) && !LIST_OF_GAMES.test(file) && !file.endsWith('.built.ts') && !/^games\/[^/]+\//.test(file);
  const word = isGeneric ? GAME_WORDS.exec(code.get(file)) : null;
  return [
    ...(global ? [`${file} uses ${global[1]}: it must run without Node`] : []),
    ...(word ? [`${file} says "${word[0]}": it must name nothing from a game`] : []),
  ];
}

/** Imports of types count too. */
function circles() {
  const found = [];
  const seen = new Set();
  const visit = (file, path) => {
    if (path.includes(file))
      found.push(`${[...path.slice(path.indexOf(file)), file].join(' → ')}: these import each other`);
    if (seen.has(file) || !code.has(file)) return;
    seen.add(file);
    const own = specifiersOf(file).filter((specifier) => specifier.startsWith('.'));
    for (const target of new Set(own.map((specifier) => targetOf(file, specifier)))) visit(target, [...path, file]);
  };
  for (const file of files) visit(file, []);
  return found;
}

const faults = [
  ...files.flatMap((file) =>
    specifiersOf(file).flatMap((specifier) => {
      const fault = importFault(file, specifier);
      return fault ? [`${file} imports ${specifier}: ${fault}`] : [];
    }),
  ),
  ...files.flatMap(wordFaults),
  ...circles(),
];
console.log(faults.join('\n') || `All ${files.length} files keep to their layers.`);
process.exitCode = faults.length > 0 ? 1 : 0;
