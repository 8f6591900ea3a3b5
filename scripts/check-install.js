// Installs the package in an empty folder, and checks that it prints, referees, simulates, serves, makes the app and imports.
// It installs the tarball of `npm pack`, or with --git the last commit through a local git URL.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const folder = mkdtempSync(join(tmpdir(), 'printplay-install-'));
const settings = { cwd: folder, env: { ...process.env, PRINTPLAY_HOME: join(folder, 'home') }, encoding: 'utf8' };
const node = (args, options) => execFileSync(process.execPath, args, { ...settings, ...options });
const npm = (args, options) => node([process.env.npm_execpath, ...args], options);

function source() {
  // npm 12 takes a git URL only with this flag, which older versions let pass.
  if (process.argv.includes('--git')) return ['--allow-git=root', `git+${pathToFileURL('.')}`];
  const [{ filename, files }] = JSON.parse(
    npm(['pack', '--json', '--silent', '--pack-destination', folder], { cwd: '.' }),
  );
  const paths = files.map(({ path }) => path);
  assert.deepEqual(
    paths.filter((path) => !/^(dist\/|templates\/|editions\/|package\.json|README|LICENSE|NOTICE)/.test(path)),
    [],
  );
  for (const needed of ['LICENSE', 'NOTICE.md', 'dist/fonts/LICENSE.md', 'dist/THIRD-PARTY-NOTICES.txt'])
    assert(paths.includes(needed), needed);
  return [join(folder, filename)];
}

async function checkServer(bin) {
  const server = spawn(process.execPath, [bin, 'serve', '--resume', '--port', '0'], settings);
  try {
    const [address] = await once(createInterface({ input: server.stdout }), 'line', {
      signal: AbortSignal.timeout(30_000),
    });
    const { origin, searchParams } = new URL(address);
    const text = async (url) =>
      (await fetch(url, { headers: { Authorization: `Bearer ${searchParams.get('token')}` } })).text();
    assert.match(await text(address), /page\.js/);
    assert.match(await text(`${origin}/api/board`), /^<svg/);
    assert.equal(JSON.parse(await text(`${origin}/api/state`)).state.round, 2);
  } finally {
    server.kill();
    await once(server, 'close');
  }
}

/** The app has every file, beside it and packed in it, that the clone's has. */
function checkApp(bin) {
  const [installed, cloned] = [bin, resolve('dist/printplay.cjs')].map((command, index) => {
    node([command, 'app', '--out', `app-${index}`]);
    const app = join(folder, `app-${index}`, 'app');
    const packed = readFileSync(join(app, 'index.html'), 'utf8').match(/data-shelf="[^"]*"/g);
    return [...readdirSync(app), ...packed];
  });
  assert(installed.includes('data-shelf="workers/print.js"'));
  assert.deepEqual(installed, cloned);
}

/** A photograph needs native code, which npm picks for the system as it installs. */
function checkPhotograph(bin) {
  copyFileSync('test/fixtures/inputs/pictures/located.jpg', join(folder, 'photo.jpg'));
  writeFileSync(join(folder, 'photo.yaml'), 'game: gtk\nimages: { cover: photo.jpg }\n');
  node([bin, 'print', '--design', 'photo.yaml', '--out', 'photo']);
  const kit = readFileSync(join(folder, 'photo', 'get-the-key', 'kit.pdf'));
  assert(kit.includes('/DCTDecode'), 'The kit has the photograph.');
  assert(!kit.includes('Exif'), "The kit has none of the photograph's metadata.");
}

/** The example runs, and passes the type checker against the installed declarations. */
function checkLibrary() {
  copyFileSync('docs/examples/library.js', join(folder, 'library.js'));
  assert.match(node(['library.js']), /kit\.pdf/);
  const types = [
    '--typeRoots',
    resolve('node_modules/@types'),
    '--types',
    'node',
    '--module',
    'nodenext',
    '--target',
    'es2023',
    '--skipLibCheck',
  ];
  node(
    [
      resolve('node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--allowJs',
      '--checkJs',
      ...types,
      'library.js',
    ],
    { stdio: 'inherit' },
  );
}

try {
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  npm(['install', '--no-audit', '--no-fund', ...source()]);
  const installed = join(folder, 'node_modules', 'printplay');
  const bin = join(installed, JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8')).bin.printplay);
  npm(['exec', '--no', '--', 'printplay', 'print']);
  node([bin, 'print', 'ub', '--only', 'board', '--format', 'png', '--dpi', '30']);
  for (const file of ['get-the-key/kit.pdf', 'upperbound/kit.pdf', 'upperbound/board.png'])
    assert(existsSync(join(folder, 'output', file)), file);
  assert.match(node([bin, 'referee', 'ub', '--players', '3'], { input: '46 114 425 264\n' }), /Green wins the round/);
  assert.equal(JSON.parse(node([bin, 'simulate', 'gtk', '--games', '200', '--workers', '2', '--json'])).games, 200);
  checkPhotograph(bin);
  await checkServer(bin);
  checkApp(bin);
  checkLibrary();
  console.log(`The installed package works on Node ${process.versions.node}.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
