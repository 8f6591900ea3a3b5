import fs, { readdirSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { replaceFiles } from '../../src/node/files/write.ts';
import { workspace } from '../support/command.js';

function fail(code) {
  throw Object.assign(new Error(code), { code });
}

/** As on Windows, a file that a viewer holds can be neither moved nor replaced. */
function viewer(held, links) {
  const { linkSync, renameSync } = fs;
  const spies = [
    vi.spyOn(fs, 'linkSync').mockImplementation((...paths) => (links ? linkSync(...paths) : fail('ENOTSUP'))),
    vi
      .spyOn(fs, 'renameSync')
      .mockImplementation((...paths) =>
        paths.some((path) => held.includes(basename(path))) ? fail('EBUSY') : renameSync(...paths),
      ),
  ];
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
  return { close: () => held.splice(0) };
}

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
    const { close } = viewer([name], links);
    expect(print).toThrow(new RegExp(`Close .*${name} in any viewer.* No file was changed`));
    expect(contents()).toEqual(OLD);
    close();
    print();
    expect(contents()).toEqual(Object.fromEntries(NAMES.map((name) => [name, 'new'])));
  },
);

test('every file to close is named at once', () => {
  viewer(['board.pdf', 'kit.pdf'], false);
  expect(printing().print).toThrow(/Close .*board\.pdf and .*kit\.pdf in/);
});
