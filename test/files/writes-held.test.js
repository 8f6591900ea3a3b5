import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replaceFiles } from '../../src/node/files/write.ts';
import { workspace } from '../support/command.js';

const disk = vi.hoisted(() => ({ held: [], links: true }));

// As on Windows, a file that a viewer holds can be neither moved nor replaced.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const fail = (code) => {
    throw Object.assign(new Error(code), { code });
  };
  return {
    ...fs,
    linkSync: (...paths) => (disk.links ? fs.linkSync(...paths) : fail('ENOTSUP')),
    renameSync: (...paths) =>
      paths.some((path) => disk.held.includes(basename(path))) ? fail('EBUSY') : fs.renameSync(...paths),
  };
});

const OLD = { 'one/board.pdf': 'old board', 'two/kit.pdf': 'old kit', 'two/rules.pdf': 'old rules' };
const NAMES = ['one/added.pdf', ...Object.keys(OLD)];

function printing() {
  const space = workspace(OLD);
  const names = () =>
    ['one', 'two'].flatMap((folder) => readdirSync(space.path(folder)).map((name) => `${folder}/${name}`));
  return {
    print: () => replaceFiles(NAMES.map((name) => ({ path: space.path(name), data: 'new' }))),
    contents: () => Object.fromEntries(names().map((name) => [name, space.read(name)])),
  };
}

test.each([true, false].flatMap((links) => Object.keys(OLD).map((name) => [basename(name), links])))(
  'with %s held open, nothing changes until it is closed (hard links: %s)',
  (name, links) => {
    const { print, contents } = printing();
    Object.assign(disk, { held: [name], links });
    expect(print).toThrow(new RegExp(`Close .*${name} in any viewer.* No file was changed`));
    expect(contents()).toEqual(OLD);
    disk.held = [];
    print();
    expect(contents()).toEqual(Object.fromEntries(NAMES.map((name) => [name, 'new'])));
  },
);

test('every file to close is named at once', () => {
  Object.assign(disk, { held: ['board.pdf', 'kit.pdf'], links: false });
  expect(printing().print).toThrow(/Close .*board\.pdf and .*kit\.pdf in/);
});
