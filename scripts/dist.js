// Decides whether dist/ is current, and puts a new build in its place without ever taking the old one away.
import { createHash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** Everything that a build reads. npm's hidden lockfile stands for the packages that are really installed. */
const INPUTS = [
  'src',
  'templates',
  'editions',
  'scripts',
  'LICENSE',
  'NOTICE.md',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'node_modules/.package-lock.json',
];
/** Environment variables that change what is built. */
const SWITCHES = ['PRINTPLAY_DEBUG'];
/** Sources that the build writes itself. */
const WRITTEN = /\.built\.ts$/;
const STAMP = '.stamp';
/** No build takes this long, so an older workshop was left by one that was killed. */
const ABANDONED_MS = 3_600_000;

/** The files at or below a path, named from `root`. */
function filesAt(root, path = '') {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesAt(root, join(path, name)));
}

function digest(root, files, settings = []) {
  const hash = createHash('sha256').update(JSON.stringify(settings));
  for (const file of files) {
    const bytes = readFileSync(join(root, file));
    hash.update(`${file}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex').slice(0, 16);
}

function builtFiles(dist) {
  return filesAt(dist).filter((file) => file !== STAMP);
}

/** Covers what came out as well as what went in, so that a missing or damaged file is noticed. */
function stampFor(root, dist, key) {
  const written = filesAt(root, 'src').filter((file) => WRITTEN.test(file));
  return `${key} ${digest(dist, builtFiles(dist))} ${digest(root, written)}\n`;
}

function isCurrent(root, dist, key) {
  try {
    return readFileSync(join(dist, STAMP), 'utf8') === stampFor(root, dist, key);
  } catch {
    return false;
  }
}

/** A package of its own to build in, so that the new command can be run with its own fonts before it is published. */
function openWorkshop(root) {
  const workshops = join(root, '.build');
  mkdirSync(workshops, { recursive: true });
  for (const old of readdirSync(workshops).map((name) => join(workshops, name))) {
    if (Date.now() - statSync(old, { throwIfNoEntry: false })?.mtimeMs > ABANDONED_MS)
      rmSync(old, { recursive: true, force: true });
  }
  const workshop = mkdtempSync(join(workshops, 'package-'));
  for (const name of ['package.json', 'templates']) cpSync(join(root, name), join(workshop, name), { recursive: true });
  mkdirSync(join(workshop, 'dist'));
  return workshop;
}

/** File by file, because swapping two folders leaves a moment with none. New names go first, as old files lack them. */
function publish(built, dist) {
  const files = builtFiles(built);
  const added = files.filter((file) => !existsSync(join(dist, file)));
  for (const file of new Set([...added, ...files, STAMP])) {
    mkdirSync(dirname(join(dist, file)), { recursive: true });
    renameSync(join(built, file), join(dist, file));
  }
  for (const file of builtFiles(dist)) if (!files.includes(file)) rmSync(join(dist, file), { force: true });
}

/** Calls `build(folder, key)` unless the package's dist/ already holds what it would make. */
export async function refreshDist(root, build) {
  const inputs = INPUTS.flatMap((path) => filesAt(root, path)).filter((file) => !WRITTEN.test(file));
  const switches = SWITCHES.map((name) => process.env[name] ?? '');
  const key = digest(root, inputs, [process.version, process.platform, process.arch, ...switches]);
  if (isCurrent(root, join(root, 'dist'), key)) return;
  const workshop = openWorkshop(root);
  try {
    const built = join(workshop, 'dist');
    await build(built, key);
    writeFileSync(join(built, STAMP), stampFor(root, built, key));
    publish(built, join(root, 'dist'));
  } finally {
    rmSync(workshop, { recursive: true, force: true });
  }
}
