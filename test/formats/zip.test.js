import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip, writeZip } from '../../src/formats/zip.js';

const GAME = strToU8('game: gtk\n');
const texts = (bytes) => Object.fromEntries([...readZip('my.zip', bytes)].map(([path, one]) => [path, strFromU8(one)]));
const opening = (bytes) => () => readZip('my.zip', bytes);

/** A zip with a field of its first listed file changed. */
function altered(files, change) {
  const zip = Buffer.from(zipSync(files));
  change(zip.subarray(zip.indexOf('PK\x01\x02')), zip);
  return zip;
}

test('a zip gives back what was put in it', () => {
  const noise = Uint8Array.from({ length: 200_000 }, (_, at) => Math.sin(at) * 1e6);
  const files = new Map(Object.entries({ 'a/design.yaml': GAME, 'a/rêve.png': noise, 'a/font': noise }));
  files.set('a/empty.csv', new Uint8Array());
  const inHex = (all) => [...all].map(([path, bytes]) => [path, Buffer.from(bytes).toString('hex')]);
  expect(inHex(readZip('my.zip', writeZip(files)))).toEqual(inHex(files));
});

test.each(['plain', 'streamed', 'zip64'])("Info-ZIP's %s zip opens", (kind) => {
  const files = texts(readFileSync(new URL(`../fixtures/zips/${kind}.zip`, import.meta.url)));
  expect(Object.keys(files).sort()).toEqual(['fox/design.yaml', 'fox/rêve.csv']);
  expect(files['fox/rêve.csv']).toBe(`type,value,count\n${'advance,4,6\n'.repeat(20)}`);
});

test('names are read as Windows, macOS and tar write them', () => {
  expect(texts(zipSync({ 'fox\\design.yaml': GAME, './b': GAME, '__MACOSX/fox/._design.yaml': GAME }))).toEqual({
    'fox/design.yaml': 'game: gtk\n',
    b: 'game: gtk\n',
  });
  expect(Object.keys(texts(altered({ 'r_ve.csv': GAME }, (listed) => listed.writeUInt8(0x88, 47))))).toEqual([
    'rêve.csv',
  ]);
  expect(Object.keys(texts(altered({ 'rêve.csv': GAME }, (listed) => listed.writeUInt16LE(0, 8))))).toEqual([
    'rêve.csv',
  ]);
});

test.each([
  ['../design.yaml', 'leads out of its folder'],
  ['a\\..\\..\\design.yaml', 'leads out of its folder'],
  ['/etc/design.yaml', 'leads out of its folder'],
  ['C:\\design.yaml', 'leads out of its folder'],
  ['a//design.yaml', 'is no name for a file'],
  ['a\0.yaml', 'is no name for a file'],
])('the path %j is refused', (path, why) => {
  expect(opening(zipSync({ [path]: GAME }))).toThrow(why);
});

test('links, twins, passwords and other methods are refused with their cause', () => {
  expect(opening(zipSync({ 'a/b': GAME, 'a\\b': GAME }))).toThrow('is in it twice');
  expect(opening(altered({ a: GAME }, (listed) => listed.writeUInt16LE(0o120777, 40)))).toThrow('is a link');
  expect(opening(altered({ a: GAME }, (listed) => listed.writeUInt16LE(1, 8)))).toThrow('has a password');
  expect(opening(altered({ a: GAME }, (listed) => listed.writeUInt16LE(14, 10)))).toThrow('packed in an unusual way');
});

test('a bomb is refused by its list, and one that lies at the first byte too many', () => {
  const claiming = (size) => altered({ a: new Uint8Array(1e6) }, (listed) => listed.writeUInt32LE(size, 24));
  expect(opening(claiming(4e9))).toThrow('the limit for a zip is 500 MB');
  expect(opening(claiming(1e8))).toThrow('far more than its own size');
  expect(opening(claiming(100))).toThrow('is damaged');
  expect(opening(altered({ a: GAME }, (_, zip) => zip.writeUInt16LE(60_000, zip.length - 12)))).toThrow(
    'too many files',
  );
});

test('damage is never read as a design', () => {
  expect(opening(altered({ a: [GAME, { level: 0 }] }, (_, zip) => zip.write('x', 33)))).toThrow('is damaged');
  const zip = zipSync({ a: GAME });
  for (let length = 0; length < zip.length; length++) expect(opening(zip.subarray(0, length))).toThrow('cut short');
});
