import { expect, test } from 'vitest';
import { chosenFiles } from '../../src/browser/print/worker/files.ts';

/** Each file holds its own name. */
const filesOf = (...names) => new Map(names.map((name) => [name, { size: name.length, bytes: Buffer.from(name) }]));
const reader = (...names) => {
  const host = chosenFiles(filesOf(...names));
  return (written, limit = 100) => String(host.readBytes(host.beside('mine/design.yaml', written), 'picture', limit));
};

test('a file that was chosen without its folder is found by its name', () => {
  const read = reader('Fox.PNG', 'art/owl.png', 'shared/hare.png');
  expect(['art/fox.png', './art/owl.png', '../shared/hare.png'].map((path) => read(path))).toEqual([
    'Fox.PNG',
    'art/owl.png',
    'shared/hare.png',
  ]);
  expect(() => read('ox.png')).toThrow(/mine\/ox.png: it is not among the design's files/);
  expect(() => read('art/owl.png', 5)).toThrow(/too large/);
});

test('one file never stands for two paths, and two files never for one', () => {
  const read = reader('x.png', 'y.png', 'a/y.png');
  expect(read('a/x.png')).toBe('x.png');
  expect(() => read('b/x.png')).toThrow(/same name/);
  expect(() => read('a/y.png')).toThrow(/same name/);
});
