// What the Design screen's loop does to a design's files. The screens themselves are in test/browser/app-loop.test.js.
import { strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { editionFolder, hashOf, withChanges } from '../../src/browser/designs/folders.js';
import { withAdvice } from '../../src/browser/editor/loop/follow-advice.js';
import { playChanges, versionsOf } from '../../src/browser/editor/loop/stages.js';
import { nameAfter, nextName, startingNextVersion } from '../../src/browser/editor/loop/version-names.js';
import { withTitles } from '../../src/browser/print/worker/card-titles.js';
import { checkDesign } from '../../src/browser/print/worker/design.js';
import { designChanges } from '../../src/core/design/changes.js';
import { demandRules } from '../../src/core/design/rules.js';
import { findGame } from '../../src/games/index.js';

const game = findGame('gtk').value;
const DECK = `type,value,count,title,does,mine
advance,3,2,,,keep this
advance,3,1,,,
push,4,2,,,
special,1,2,Thief,steal,
`;
const DESIGN = `# My own comment
game: get-the-key
version: 1.10
deck: deck.csv
rules:
  hand-size: 1
house-rules:
  - { name: Deep mud, at: 6x4, cost: 2 }
`;
const folder = withChanges(editionFolder(game), Object.entries({ 'design.yaml': DESIGN, 'deck.csv': DECK }));
const textOf = ({ files }, path) => strFromU8(files.get(path));

async function designIn({ path, files }) {
  const chosen = new Map([...files].map(([name, bytes]) => [name, { blob: { size: bytes.length }, bytes }]));
  const { file, mistake } = await checkDesign({ path, files: chosen });
  expect(mistake).toBeUndefined();
  return file.design;
}

test.each([
  { start: 'corners' },
  { 'start-energy': [0, 1, 2] },
  { 'cost.X1': 7, 'cost.A3': 5 },
  { 'count.P4': 0, 'count.A3': 1, 'count.S2': 1 },
  { 'house.Deep mud': 'off' },
])('following the advice %j gives the rules that the command would try', async (values) => {
  const design = await designIn(folder);
  const followed = withAdvice({ game, rules: demandRules(game, design) }, { rules: values }, folder);
  const tried = demandRules(game, { ...design, rules: { ...design.rules, ...values } });
  const after = await designIn(followed);
  expect(designChanges(game, tried, demandRules(game, after))).toEqual({ rules: [], cards: [], houseRules: [] });
  // The tabs show the change, since it is in the table or the form and not laid over them.
  expect(Object.keys(after.rules).filter((name) => name.includes('.'))).toEqual([]);
  expect(textOf(followed, 'design.yaml')).toContain('# My own comment');
  expect(textOf(followed, 'deck.csv')).toContain('keep this');
});

test.each([
  ['1', ['1', '2', '3'], '4'],
  ['0.9', [], '0.10'],
  ['v007', [], 'v008'],
  ['spring', [], 'spring 2'],
  ['a name that takes all forty letters, yes', [], 'a name that takes all forty letters, y 2'],
])('after the version %s, with %j kept, comes %s', (name, kept, next) => {
  expect(nameAfter({ versions: kept.map((one) => ({ name: one })) }, name)).toBe(next);
});

test('the first change to a kept version starts the next, and no other change does', async () => {
  const hashes = new Map([...folder.files].map(([path, bytes]) => [path, hashOf(bytes)]));
  const design = { versions: [{ name: '1.10', state: { hashes, reading: { design: { version: '1.10' } } } }] };
  const changed = (from, path, text) => {
    const changes = startingNextVersion(design, () => [[path, text]])(from);
    return changes.files ? changes : withChanges(from, changes);
  };
  const versionOf = async (one) => (await designIn(one)).version;
  const draft = changed(folder, 'deck.csv', `${DECK}shield,1,1\n`);
  expect(await versionOf(draft)).toBe('1.11');
  expect(await versionOf(changed(draft, 'deck.csv', `${DECK}shield,2,1\n`))).toBe('1.11');
  expect(await versionOf(changed(folder, 'deck.csv', DECK))).toBe('1.10');
  expect(await versionOf(changed(folder, 'design.yaml', DESIGN.replace('1.10', 'mine')))).toBe('mine');
});

test('versions that were frozen by dropping files are told apart, and give the next no name', () => {
  const state = { game: game.id, reading: { design: {} } };
  const design = { now: state, versions: [1, 2].map(() => ({ name: 'Before the dropped files', state })) };
  expect(versionsOf(design).map(({ label }) => label)).toEqual([
    'version “Before the dropped files”',
    'version “Before the dropped files” (2)',
  ]);
  expect(nextName(design)).toBe('1');
});

test('changes and findings call rules by their labels and cards by their titles', async () => {
  const design = await designIn(folder);
  const before = demandRules(game, design);
  const after = demandRules(game, { ...design, rules: { 'hand-size': 2, 'cost.X1': 4, 'cost.P4': 1 } });
  expect(playChanges(game, before, after)).toEqual([
    'Hand size: 2 (was 1)',
    'Push 4: cost 1 (was 4)',
    'Thief (special 1): cost 4 (was 1)',
  ]);
  expect(withTitles(game, after, 'X1 beats P4 and X10.')).toBe('X1 (Thief) beats P4 and X10.');
});
