import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const KIT = 'output/get-the-key';
const WHOLE = ['board.pdf', 'cards.pdf', 'kit.pdf', 'pieces.pdf', 'rules.pdf'];
const deck = (title, more = '') => `type,value,count,title\na,2,8,Hop\na,7,2,${title}\n${more}`;

function versions() {
  const design = 'game: gtk\ndeck: deck.csv\nprint: {players: 2}\n';
  const space = workspace({
    'v1/design.yaml': design,
    'v1/deck.csv': deck('Amble', 'a,9,1,Dash'),
    'v2/design.yaml': design,
    'v2/deck.csv': deck('Leap'),
  });
  const print = (version, flags = '') => {
    const run = space.runProcess(`print --design ${version}/design.yaml ${flags}`.trim());
    expect(run.status, run.stderr).toBe(0);
    return run.stdout;
  };
  const held = (inner = '') => readdirSync(space.path(KIT, inner)).filter((name) => !name.startsWith('.'));
  return { ...space, print, held, pdf: (name) => readPdf(space.read(`${KIT}/${name}`, null)) };
}

test('--since writes the whole new kit and changes.pdf, which goes with the next print', async () => {
  const { print, held, pdf } = versions();
  print('v1');
  expect(print('v2', '--since v1/design.yaml')).toContain('Take out: A7 ×2, A9');
  expect(held()).toEqual([...WHOLE, 'changes.pdf'].sort());
  for (const name of ['kit.pdf', 'cards.pdf']) {
    const { text } = await pdf(name);
    expect([/Leap/i.test(text), /Hop/i.test(text), /Amble/i.test(text)], name).toEqual([true, true, false]);
  }
  const words = (await pdf('changes.pdf')).pages.map(({ texts }) => texts.map(({ text }) => text).join(' '));
  // Two pages of rules with blank backs, then the new cards and their backs.
  expect(words.map((text) => text !== '')).toEqual([true, false, true, false, true, true]);
  expect([words[4].match(/leap/gi).length, /hop/i.test(words[4])]).toEqual([2, false]);
  expect(print('v2')).toMatch(/Removed .*: changes\.pdf\./);
  expect(held()).toEqual(WHOLE);
});

test("changes.pdf has a changed card's own picture", () => {
  const { print, write, read } = versions();
  write('v2/photo.jpg', readFileSync(join(ROOT, 'test/fixtures/pictures/quarters.jpg')));
  write('v2/deck.csv', 'type,value,count,title,image\na,2,8,Hop,\na,7,2,Amble,photo.jpg');
  print('v2', '--since v1/design.yaml --only cards');
  expect(read(`${KIT}/changes.pdf`, 'latin1')).toContain('/Subtype /Image');
});

test('--only removes and names what the new design outdates, and keeps the rest as it was printed', () => {
  const { print, held, read } = versions();
  print('v1', '--paper letter');
  const board = read(`${KIT}/board.pdf`, 'base64');
  expect(print('v1', '--only box')).not.toContain('Removed');
  expect(held()).toEqual([...WHOLE, 'box.pdf'].sort());
  expect(print('v2', '--only cards')).toMatch(/Removed .*: box\.pdf, kit\.pdf and rules\.pdf\./);
  expect(held()).toEqual(['board.pdf', 'cards.pdf', 'pieces.pdf']);
  expect(read(`${KIT}/board.pdf`, 'base64')).toBe(board);
  expect(print('v2', '--only cards --rule start=corners')).toMatch(/Removed .*: board\.pdf\./);
});

test("the images of cards that left the deck go, in every format, but never a file of the user's", () => {
  const { print, held, path, write } = versions();
  print('v1', '--only cards --format png --dpi 10');
  print('v1', '--only cards --format svg');
  appendFileSync(path(KIT, 'cards/A7-2.png'), 'my edit');
  write(`${KIT}/cards/mine.svg`, '<svg/>');
  const told = print('v2', '--only cards --format svg');
  expect(told).toMatch(/Removed .*cards\/A7\.png, cards\/A9\.png and cards\/A9\.svg/);
  expect(told).toMatch(/Left in .*: cards\/A7-2\.png\./);
  expect(held('cards').filter((name) => !name.startsWith('A2'))).toEqual([
    'A7-2.png',
    'A7-2.svg',
    'A7.svg',
    'mine.svg',
  ]);
});

test.each(['v1/design.yaml', 'v1/other.yaml'])(
  '--since %s, which names the same deck, claims nothing to be unchanged',
  (since) => {
    const { print, write, read } = versions();
    write('v1/other.yaml', read('v1/design.yaml'));
    const told = print('v1', `--since ${since} --only cards`);
    expect(told).toContain("can't be known");
    expect(told).not.toMatch(/Nothing has changed|nothing to print|Keep the/i);
  },
);
