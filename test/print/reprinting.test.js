import { expect, test } from 'vitest';
import { getTheKey, printKit, rulesFor } from '../../src/index.ts';
import { workspace } from '../support/command.js';

test('art that is kept from earlier prints changes nothing in a later one', async () => {
  const deck = (title, cost) => [{ type: 'advance', value: 2, count: 6, title, cost }];
  const print = (rows, options) =>
    printKit(getTheKey, rulesFor(getTheKey, { deck: rows }), { only: ['cards'], ...options });
  await print(deck('Amble', 1));
  await print(deck('Stroll', 2));
  await print(deck('Stroll', 1), { ink: 'low' });
  await print(deck('Stroll', 1), { bleed: 2 });
  const { files } = await print(deck('Stroll', 1));

  const space = workspace({
    'design.yaml': 'game: gtk\ndeck: deck.csv\n',
    'deck.csv': 'type,value,count,title,cost\nadvance,2,6,Stroll,1\n',
  });
  // A process of its own, which has kept nothing.
  await space.start('print --design design.yaml --only cards').next();
  expect(space.read('output/get-the-key/cards.pdf', null).equals(files[0].data)).toBe(true);
});

test('a card that --since drew only to compare is still refused for a character that the font lacks', () => {
  const space = workspace({ 'd.yaml': 'game: gtk\ndeck: d.csv', 'd.csv': 'type,value,count,title\na,2,20,中' });
  const run = space.run('print --design d.yaml --since original --only cards');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('The font lacks 中') });
});
