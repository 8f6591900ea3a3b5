import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeSettings, optionsFrom, readSettings } from '../../src/print/settings.js';
import { deckOf, designOf } from '../formats/readers.js';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const photograph = readFileSync(new URL('../fixtures/pictures/quarters.jpg', import.meta.url));
const settingsOf = async (block) =>
  readSettings((await designOf(`game: gtk\nprint:\n${block}`)).print, (path) => `mine/${path}`);

test("a deck's pictures are kept beside its rows, and nothing in that column refuses it", async () => {
  const { rows, pictures, warnings } = await deckOf(
    'type,value,count,Image\na,1,2,art\\fox.png\na,2,0,gone.png\n,,,note\np,3,2,Icon: owl\ns,4,2,\ns,5,1,https://example.org/a.png',
  );
  expect(rows.flatMap(Object.keys)).not.toContain('image');
  expect(pictures).toEqual([
    { source: 'art/fox.png', where: 'deck.csv, line 2' },
    { source: 'icon:owl', where: 'deck.csv, line 5' },
    undefined,
    undefined,
  ]);
  expect(warnings[0]).toMatch(/^deck.csv, line 7: the picture is left out.*is an address/);
});

test("a design's images are kept out of what is saved, and a wrong name is refused", async () => {
  const { design, pictures } = await designOf('game: gtk\nimages:\n  back: icon:oak\n  cover: cover.jpg');
  expect(design).toEqual({ rules: {} });
  expect(pictures).toEqual({
    back: { source: 'icon:oak', where: 'd, line 3' },
    cover: { source: 'cover.jpg', where: 'd, line 4' },
  });
  await expect(designOf('game: gtk\nimages:\n  covr: a.png')).rejects.toThrow(/line 3.*Did you mean cover/);
  expect((await designOf('game: ub\nimages: { back: a.png }')).warnings[0]).toContain('has no cards');
});

test('a print block is read as its flags are', async () => {
  const block =
    '  paper: A5\n  cardSize: 2.5x3.5in\n  only: [cards, box]\n  back-offset: [1, -2]\n  ink: gray\n  out: kits\n  players: [Ada, Ben]';
  expect(await settingsOf(block)).toEqual({
    paper: { width: 148, height: 210 },
    cardSize: { width: 63.5, height: 88.9 },
    only: ['cards', 'box'],
    backOffset: { x: 1, y: -2 },
    ink: 'grey',
    out: 'mine/kits',
    players: 'Ada, Ben',
  });
  expect(optionsFrom(await settingsOf('  paper: card')).oneCardAPage).toBe(true);
  await expect(settingsOf('  papper: a4')).rejects.toThrow(
    /^d, line 3: print has no setting "papper". Did you mean paper/,
  );
  await expect(settingsOf('  bleed: 2\n  backs: left')).rejects.toThrow(/^d, line 4: backs must be long-edge/);
  await expect(settingsOf('  card-size: mini\n  cardSize: tarot')).rejects.toThrow('given twice');
});

test('a flag beats the block, and either way of sizing a board beats the other', () => {
  expect(mergeSettings({ ink: 'low', bleed: 3, cell: 30 }, { ink: 'grey', bleed: undefined, boardSheets: 2 })).toEqual({
    ink: 'grey',
    bleed: 3,
    boardSheets: 2,
  });
});

test('every flag of print but the rules can stand in the block', async () => {
  const flags = [
    ...workspace()
      .run('print --help')
      .stdout.matchAll(/^ {2}--([a-z-]+)/gm),
  ].map(([, name]) => name);
  const refusals = await Promise.all(flags.map((name) => settingsOf(`  ${name}: x`).catch(String)));
  const unknown = flags.filter((_, index) => String(refusals[index]).includes('has no setting'));
  expect(flags.length).toBeGreaterThan(15);
  expect(unknown.filter((name) => !/^(rule|design|edition|force|since|no-watch)$/.test(name))).toEqual([]);
});

const FILES = {
  'mine/design.yaml': 'game: gtk\ndeck: cards/deck.csv\nprint:\n  paper: letter\n  only: cards\n  backs: none',
  'mine/cards/deck.csv': 'type,value,count,image\na,1,9,fox.jpg\np,2,9,gone.png',
  'mine/cards/fox.jpg': photograph,
};

test('the command follows the block, and watches the pictures', async () => {
  const space = workspace(FILES);
  const watching = space.start('print --design mine/design.yaml --paper a5 --watch');
  const printed = async () => {
    while (!(await watching.next()).includes('Watching'));
  };
  await printed();
  expect(readdirSync(space.path('output/get-the-key'))).toEqual(['.printplay', 'cards.pdf']);
  expect((await readPdf(space.read('output/get-the-key/cards.pdf', null))).pages[0].width).toBeCloseTo(148);
  space.write('mine/cards/gone.png', photograph);
  await printed();
});

test('a game played by a design with pictures is saved without them', () => {
  const space = workspace(FILES);
  const { status, stderr } = space.run(
    'referee --design mine/design.yaml --players 2 --save game.jsonl',
    'place 5,1\n',
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(space.read('game.jsonl')).not.toMatch(/fox|gone|letter/);
});
