// Adds Pig to a copy of the project as docs/adding-a-game.md says to, builds that copy, and uses it.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ROOT, startServer, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const copy = mkdtempSync(join(tmpdir(), 'printplay-pig-'));
const inCopy = (...args) => execFileSync(process.execPath, args, { cwd: copy, encoding: 'utf8' });
const pigSpace = () => workspace({}, join(copy, 'dist', 'printplay.cjs'));

/** The steps of the build that a new game changes for the command. The fonts and the page are copied as they are. */
const REBUILD = `
  import { bundleCommand } from './scripts/build.js';
  import { pickDrawings } from './scripts/drawings.js';
  import { buildEditions } from './scripts/editions.js';
  await buildEditions();
  await Promise.all([...bundleCommand('dist', 'pig'), pickDrawings('dist')]);`;

beforeAll(() => {
  for (const name of ['src', 'scripts', 'templates', 'editions', 'dist', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  cpSync(join(ROOT, 'test', 'third-game', 'pig'), join(copy, 'src', 'games', 'pig'), { recursive: true });
  const [line] = /^export \{ entry as pig .*$/m.exec(readFileSync(join(ROOT, 'docs', 'adding-a-game.md'), 'utf8'));
  appendFileSync(join(copy, 'src', 'games', 'list.ts'), `${line}\n`);
  inCopy('--input-type=module', '--eval', REBUILD);
});
afterAll(() => rmSync(copy, { recursive: true, force: true }));

test('the command itself does not offer Pig', () => {
  expect(workspace().run('referee pig --players 2').stderr).toContain('There is no game "pig"');
});

test('Pig keeps to the layers, and its entry takes no part of another game', () => {
  expect(inCopy('scripts/check-layers.js')).toContain('keep to their layers');
  const entry = readFileSync(join(copy, 'src/games/pig/entry.ts'), 'utf8');
  writeFileSync(join(copy, 'src/games/pig/wrong.ts'), entry.replace('./notation/', '../upperbound/notation/'));
  expect(() => inCopy('node_modules/typescript/bin/tsc', '--noEmit', '--singleThreaded')).toThrow(
    expect.objectContaining({ stdout: expect.stringMatching(/^src\/games\/pig\/wrong\.ts.*Notation<UpperBound>/) }),
  );
});

test('Pig gets the referee, with saves, undo, fixes, late arrivals and a report', async () => {
  const space = pigSpace();
  const lines = ['4', '5', 'hold', 'join Cy', '1', 'fix 1 6', 'options', '2', 'undo'];
  const answers = space.answers('referee pig --players Ada,Ben --rule goal=20 --save pig.jsonl', lines);
  expect(answers.map(({ ok }) => ok)).toEqual(lines.map(() => true));
  expect(answers[5].say).toContain('Ada has 11.');
  expect(answers[6].say).toContain('Cy:\n  roll with 1 die');
  const resumed = space.answers('resume pig.jsonl', ['redo', '6', '6', '6', 'hold']);
  expect(resumed.at(-1).state).toMatchObject({
    winners: ['Cy'],
    players: [{ score: 11 }, { score: 0 }, { score: 20 }],
  });
  expect(space.run('report pig.jsonl --out pig.pdf').status).toBe(0);
  expect((await readPdf(space.read('pig.pdf', null))).pages[0].text).toContain('Cy');
});

test('Pig gets a rule sheet that follows its rules, and no blank page', async () => {
  const space = pigSpace();
  expect(space.run('print pig --rule goal=50').status).toBe(0);
  const { pages } = await readPdf(space.read('output/pig/kit.pdf', null));
  expect(pages.map(({ text }) => text)).toEqual([expect.stringMatching(/Pig.*first to 50/s)]);
});

test('Pig gets the simulator, on any number of threads', () => {
  const [one, two] = [1, 2].map(
    (workers) => pigSpace().run(`simulate pig --games 100 --workers ${workers} --json`).stdout,
  );
  expect(JSON.parse(one)).toMatchObject({ games: 100, finished: 100, winsBySeat: { length: 4 } });
  expect(Object.keys(JSON.parse(one).measures)).toEqual(['unfinished', 'overInFirstRound', 'decisions']);
  expect(two).toBe(one);
});

test('Pig gets the page, with its die and its button', async () => {
  const server = await startServer(pigSpace(), 'pig --players Ada,Ben --port 0');
  expect((await server.send('roll 4')).state.pot).toBe(4);
  const snapshot = JSON.stringify(await (await server.call('/api/snapshot')).json());
  expect(snapshot).toContain('"kind":"dice"');
  expect(snapshot).toContain('"line":"hold"');
});
