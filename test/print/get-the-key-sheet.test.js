import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DRAWINGS } from '../../src/games/get-the-key/kit/drawings.ts';
import { getTheKey, printKit, rulesFor } from '../../src/index.js';
import { ROOT } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

async function sheet(design, options = {}) {
  const { files } = await printKit(getTheKey, rulesFor(getTheKey, design), { only: ['rules'], ...options });
  return readPdf(files[0].data);
}

test('the sheet speaks to players, answers what they ask, and credits everybody', async () => {
  const { text } = await sheet({});
  for (const words of [
    '2 to 6 players',
    'one that you can’t afford stays in your hand',
    'may shield in any order',
    'put it on your mat',
    'In the author’s game you choose your start',
    'Alegreya and Cinzel Decorative',
  ])
    expect(text).toContain(words);
  expect(text).not.toMatch(/--|start=|free-move|at least \d|rock|tuned/);
  // The author himself says that shields are paid for, and that the higher pair gives the steps.
  expect(/Our rulings(.*)Get The Key is by/.exec(text)[1]).not.toMatch(/paid|higher/);
  const notice = readFileSync(join(ROOT, 'NOTICE.md'), 'utf8').replace(/\s+/g, ' ');
  for (const artist of Object.keys(DRAWINGS)) for (const place of [text, notice]) expect(place).toContain(artist);
});

test('every designer’s rule is taught, still on two pages of Letter with a code for the app', async () => {
  const rules = {
    'start-energy': [0, 2],
    'least-steps': 1,
    'least-energy': 2,
    'match-pay': [2, 3, 5],
    discard: 'one',
    rocks: ['5,5'],
  };
  const deck = [
    { type: 'advance', value: 3, count: 9 },
    { type: 'push', value: 4, count: 9, cost: 1 },
    { type: 'shield', value: 2, count: 9 },
    { type: 'special', value: 1, count: 1, text: 'Swap places.' },
  ];
  const options = { paper: { width: 215.9, height: 279.4 }, link: 'https://example.org/app/' };
  const { text, pages } = await sheet({ rules, deck, version: 'b7' }, options);
  for (const words of [
    '0, 2, 2, 2, 2 and 2 energy',
    'every roll gives at least 1',
    'Every roll pays at least 2',
    'pay 5 × the face',
    'discard one card for nothing',
    'Nobody enters a rock',
    'or before a rock',
    'Special',
    'pay the energy shown',
    'read the card out',
    'b7',
  ])
    expect(text).toContain(words);
  expect(text).not.toMatch(/stand in|can’t discard/);
  expect(pages).toHaveLength(2);
});

test('the tuned edition is taught as one game, and owned as ours', async () => {
  const { text, pages } = await sheet({ edition: 'tuned' });
  expect(text).toMatch(/toadstool cell.*are ours, and were tried by bots, not people/);
  expect(text).not.toMatch(/house rule|Other ways to play/);
  expect(pages).toHaveLength(2);
});
