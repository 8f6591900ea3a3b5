import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { replaceFiles } from '../../src/node/files/write.ts';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

function contents(space) {
  const names = readdirSync(space.path('output', 'upperbound'));
  return Object.fromEntries(names.map((name) => [name, space.read(`output/upperbound/${name}`, 'base64')]));
}

test.runIf(existsSync('/bin/sh'))('a run that fails half-way through a file leaves the last good files', () => {
  const space = workspace();
  space.run('print ub');
  const before = contents(space);
  const run = space.runOnFullDisk(20, 'print ub --ink low');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Can't write .*\.pdf: /) });
  expect(contents(space)).toEqual(before);
});

test('if one file cannot be written, none is replaced', () => {
  const space = workspace({ 'output/upperbound/kit.pdf': 'old' });
  mkdirSync(space.path('output', 'upperbound', 'rules.pdf'));
  expect(space.run('print ub --force')).toMatchObject({ status: 1, stderr: expect.stringContaining('rules.pdf') });
  expect(space.read('output/upperbound/kit.pdf')).toBe('old');
  expect(readdirSync(space.path('output', 'upperbound'))).toEqual(['kit.pdf', 'rules.pdf']);
});

test.skipIf(process.platform === 'win32')('an output that is a symbolic link is written through', () => {
  const space = workspace({ 'shared/board.pdf': 'old', 'output/upperbound/.keep': '' });
  const links = ['board.pdf', 'rules.pdf'].map((name) => {
    symlinkSync(`../../shared/${name}`, space.path('output/upperbound', name));
    return space.path('output/upperbound', name);
  });
  replaceFiles(links.map((path) => ({ path, data: 'new' })));
  expect(links.map((link) => lstatSync(link).isSymbolicLink())).toEqual([true, true]);
  expect(readdirSync(space.path('shared')).map((name) => space.read(`shared/${name}`))).toEqual(['new', 'new']);

  const twice = [links[0], space.path('shared/board.pdf')].map((path) => ({ path, data: '' }));
  expect(() => replaceFiles(twice)).toThrow('lead to the same file');
  symlinkSync('loop', space.path('loop'));
  expect(() => replaceFiles([{ path: space.path('loop'), data: '' }])).toThrow('in a circle');
});

test('the drafts of a killed run are cleared by the next', () => {
  const gone = spawnSync(process.execPath, ['-e', '0']).pid;
  const space = workspace({ [`output/upperbound/.printplay-${gone}-0.tmp`]: 'half' });
  space.run('print ub --only board');
  expect(Object.keys(contents(space))).toEqual(['.printplay', 'board.pdf']);
});

test('--watch sees a template in a folder that is made later', async () => {
  const space = workspace({ 'mine/.keep': '' });
  const watcher = space.start('print ub --only rules --templates mine --watch');
  while (!(await watcher.next()).includes('Watching'));
  space.write('mine/upperbound/rules.hbs', '# Reworded');
  const rules = async () => (await readPdf(space.read('output/upperbound/rules.pdf', null))).text;
  await expect.poll(rules, { timeout: 60_000 }).toMatch(/reworded/i);
});

test('--watch prints on each save, survives a broken edit, and follows a replaced file', async () => {
  const deck = (title) => `type,value,count,title\na,1,6,${title}`;
  const space = workspace({ 'design.yaml': 'game: gtk\ndeck: deck.csv', 'deck.csv': deck('First') });
  const watcher = space.start('print --design design.yaml --only cards --watch');
  const cards = async () => (await readPdf(space.read('output/get-the-key/cards.pdf', null))).text;
  const shows = (text) => expect.poll(cards, { timeout: 60_000 }).toContain(text);
  await shows('First');
  space.write('deck.csv', deck('Second'));
  await shows('Second');

  space.write('deck.csv', 'type,value\nsword,1');
  await expect.poll(() => watcher.errors, { timeout: 60_000 }).toContain('line 2');
  expect(await cards()).toContain('Second');
  for (const title of ['Third', 'Fourth']) {
    space.write('swap.tmp', deck(title));
    rmSync(space.path('deck.csv'));
    renameSync(space.path('swap.tmp'), space.path('deck.csv'));
    await shows(title);
  }
  space.write('design.yaml', 'game: gtk\ntitle: Renamed\ndeck: deck.csv');
  await shows('Renamed');
});
