import { appendFileSync, cpSync, existsSync, linkSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const fixture = (name) => join(ROOT, 'test/fixtures', name);
const PHOTO = readFileSync(fixture('pictures/rgb.png'));
const SIMULATE = 'simulate ub --players 2 --games 5 --workers 1';
const TUNE = 'tune ub --vary spaces=4,5 --players 2 --games 20 --workers 1';
const PNG_BOARD = 'print ub --only board --format png --dpi 20';
const REFUSED = { status: 1, stderr: expect.stringContaining('--force') };

function play(space, path, players = 'Ada,Ben') {
  expect(space.run(`referee ub --players ${players} --save ${path}`, 'note hello\n').status).toBe(0);
}

test.each([
  [PNG_BOARD, 'output/upperbound/board.png'],
  ['calibrate', 'output/calibration.pdf'],
  ['app --out site', 'site/app/index.html'],
  ['init ub', 'design.yaml'],
  [`${SIMULATE} --csv mine/deck.csv`, 'mine/deck.csv'],
  [`${SIMULATE} --report notes.pdf`, 'notes.pdf'],
  [`${SIMULATE} --save-game 1 notes.txt`, 'notes.txt'],
  [`${TUNE} --out best`, 'best/design.yaml'],
  ['report g.jsonl', 'output/g-report.pdf'],
  ['report g.jsonl --json --csv notes.csv', 'notes.csv'],
])("%s replaces the user's %s only with --force", (args, path) => {
  const space = workspace({ [path]: 'mine' });
  if (args.startsWith('report')) play(space, 'g.jsonl');
  expect(space.runProcess(args)).toMatchObject({ ...REFUSED, stdout: '' });
  expect(space.read(path)).toBe('mine');
  expect(space.runProcess(`${args} --force`).status).toBe(0);
  expect(space.read(path)).not.toBe('mine');
});

test.each([
  [PNG_BOARD, '--ink grey', 'output/upperbound/board.png'],
  ['print ub --only board --format svg', '--ink grey', 'output/upperbound/board.svg'],
  [`${SIMULATE} --csv figures.csv`, '--seed 2', 'figures.csv'],
])('%s replaces its own file until the user edits it', (args, change, path) => {
  const space = workspace();
  space.runProcess(args);
  const first = space.read(path);
  expect(space.runProcess(`${args} ${change}`).status).toBe(0);
  expect(space.read(path)).not.toBe(first);
  appendFileSync(space.path(path), 'my edit');
  expect(space.runProcess(args)).toMatchObject(REFUSED);
  expect(space.read(path)).toMatch(/my edit$/);
});

test('a folder that has moved is still known, and a damaged record vouches for nothing', () => {
  const space = workspace();
  space.run(PNG_BOARD);
  renameSync(space.path('output'), space.path('moved'));
  expect(space.run(`${PNG_BOARD} --out moved --ink low`).status).toBe(0);
  space.write('moved/upperbound/.printplay', '[null');
  expect(space.run(`${PNG_BOARD} --out moved`)).toMatchObject(REFUSED);
});

describe('--force never replaces', () => {
  const NEVER = { status: 2, stderr: expect.stringContaining('never replaced') };

  test.each([
    ['a cover', 'print --design d.yaml --only board --format png --dpi 20 --out .', 'get-the-key/board.png'],
    [
      'a picture of the earlier design',
      'print gtk --since d.yaml --only board --format png --dpi 20 --out .',
      'get-the-key/board.png',
    ],
    ['a deck', 'simulate --design d.yaml --games 5 --csv deck.csv', 'deck.csv'],
    ['a deck by another name', 'simulate --design d.yaml --games 5 --csv twin.csv', 'twin.csv'],
    ['a picture', 'simulate --design d.yaml --games 5 --report get-the-key/board.png', 'get-the-key/board.png'],
    ['a template', `${SIMULATE} --templates t --report t/common/words.hbs`, 't/common/words.hbs'],
    ['a font', `${SIMULATE} --font font.ttf --report font.ttf`, 'font.ttf'],
    ['a design', `${TUNE} --design ub/design.yaml --out ub`, 'ub/design.yaml'],
  ])('%s that the run uses', (_, args, path) => {
    const space = workspace({
      'd.yaml': 'game: gtk\ndeck: deck.csv\nimages: {cover: get-the-key/board.png}',
      'deck.csv': 'type,value,count\na,2,30',
      'get-the-key/board.png': PHOTO,
      't/common/words.hbs': '',
      'font.ttf': 'font',
      'ub/design.yaml': 'game: ub',
    });
    linkSync(space.path('deck.csv'), space.path('twin.csv'));
    const before = space.read(path, 'base64');
    expect(space.runProcess(`${args} --force`)).toMatchObject(NEVER);
    expect(space.read(path, 'base64')).toBe(before);
  });

  test('a save, under any name or through a link', () => {
    const space = workspace({ 'damaged.JSONL': '{' });
    play(space, 'g.jsonl');
    const save = space.read('g.jsonl');
    space.write('renamed.csv', save);
    space.write('wide.csv', Buffer.from(`\ufeff${save}`, 'utf16le'));
    symlinkSync('g.jsonl', space.path('link.csv'));
    for (const output of [
      '--save-game 1 g.jsonl',
      ...['damaged.JSONL', 'renamed.csv', 'wide.csv', 'link.csv'].map((name) => `--csv ${name}`),
    ])
      expect(space.runProcess(`${SIMULATE} ${output} --force`), output).toMatchObject(NEVER);
    expect([space.read('g.jsonl'), space.read('renamed.csv')]).toEqual([save, save]);
  });

  test('one output with another', () => {
    const space = workspace();
    expect(space.run(`${SIMULATE} --csv a --report ./A --force`).status).toBe(2);
    expect(existsSync(space.path('a'))).toBe(false);
  });
});

describe('what 0.1.0 wrote', () => {
  function released() {
    const space = workspace();
    cpSync(fixture('output-0.1.0'), space.path('output'), { recursive: true });
    return space;
  }

  test.each([
    ['print ub --only board', 'upperbound/board.pdf'],
    ['print ub --only pieces --format svg --ink grey', 'upperbound/pieces/pawn-red.svg'],
    ['print ub --only pieces --format png --dpi 20', 'upperbound/pieces/pawn-red.png'],
    ['calibrate --paper letter', 'calibration.pdf'],
    ['app', 'app/sw.js'],
  ])('is replaced by %s, unless it was edited', (args, path) => {
    const [space, edited] = [released(), released()];
    const old = space.read(`output/${path}`, 'base64');
    expect(space.runProcess(args).status).toBe(0);
    expect(space.read(`output/${path}`, 'base64')).not.toBe(old);
    appendFileSync(edited.path('output', path), '\nmy edit');
    expect(edited.runProcess(args)).toMatchObject(REFUSED);
  });

  test("is told from a picture of the user's", () => {
    const space = released();
    space.write('output/upperbound/board.png', PHOTO);
    expect(space.run(PNG_BOARD)).toMatchObject(REFUSED);
  });

  test("includes the app's page, while it matches its version", () => {
    const space = workspace({ 'd.yaml': 'game: ub' });
    const again = (args) => {
      rmSync(space.path('output/app/.printplay'));
      return space.run(args);
    };
    space.run('app');
    expect(again('app --design d.yaml').status).toBe(0);
    space.write(
      'output/app/index.html',
      space.read('output/app/index.html').replace('</style>', 'a{color:red}</style>'),
    );
    expect(again('app')).toMatchObject(REFUSED);
  });
});

test('reports on two saves with one name are both kept, and each is brought up to date in place', async () => {
  const space = workspace();
  play(space, 'monday/game.jsonl', 'Ada,Ben');
  play(space, 'friday/game.jsonl', 'Cyril,Dee');
  const report = (day) => /Wrote output.(\S+)/.exec(space.runProcess(`report ${day}/game.jsonl`).stdout)[1];
  const names = ['game-report.pdf', 'game-report-2.pdf'];
  expect(['monday', 'friday'].map(report)).toEqual(names);
  space.run('resume friday/game.jsonl', 'note a later thought\n');
  expect(report('friday')).toBe(names[1]);
  const texts = await Promise.all(names.map(async (name) => (await readPdf(space.read(`output/${name}`, null))).text));
  expect(texts).toEqual([expect.stringContaining('Ada'), expect.stringContaining('a later thought')]);
});
