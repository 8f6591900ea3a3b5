import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/formats/link.ts';
import { findGame } from '../../src/games/index.ts';
import { getTheKey, printKit, rulesFor, upperBound } from '../../src/index.js';
import { parseLink } from '../../src/print/app-address.ts';
import { planLink } from '../../src/print/link.ts';
import { codeOn, readPdf } from '../support/pdf.js';

const APP = 'https://example.org/app/';
const read = (fragment, decks) =>
  readLink(fragment, { findGame, warn: () => {}, held: decks?.map((deck) => ({ deck })) });
function rulesIn(link, decks) {
  const { game, design } = read(link.slice(link.indexOf('#')), decks);
  return rulesFor(game, design);
}
const deckOf = (more) =>
  ['advance', 'push', 'shield'].flatMap((type) =>
    Array.from({ length: 10 }, (_, index) => ({ type, value: index + 1, count: 1, ...more(index + 1, type) })),
  );
const noise = (seed) => Math.sin(seed).toString(36).slice(3);
const WORDY = deckOf((value, type) => ({
  text: [1, 2, 3, 4].map((n) => noise(n * value + type.length / 9)).join(' '),
}));

describe('a link', () => {
  test.each([
    [getTheKey, {}, 'game=get-the-key'],
    [upperBound, { edition: 'tuned', rules: { spaces: 20 } }, 'game=upperbound&edition=tuned&spaces=20'],
    [getTheKey, { version: '1.10', rules: { rocks: '6,4/6,5' } }, 'game=get-the-key&version=1.10&rocks=6,4/6,5'],
  ])('names only what was changed: %#', (game, design, fragment) => {
    expect(writeLink(game, rulesFor(game, design))[0].text).toBe(fragment);
    expect(rulesIn(`#${fragment}`)).toEqual(rulesFor(game, design));
  });

  test.each(['a & b = c #1 + 100%', 'Ключ 🔑', '"x": \\n, y', 'null', '<b>{{x}}</b>'])(
    'carries %s as text',
    (words) => {
      const deck = deckOf((value) => (value === 3 ? { title: words, text: `${words}\nand; so|on`, cost: 0 } : {}));
      const rules = rulesFor(getTheKey, { edition: 'tuned', title: words, version: words, deck });
      expect(rulesIn(planLink(getTheKey, rules, APP, true).link)).toEqual(rules);
    },
  );

  test('from 0.1.0 opens, even with two special cards of one id, and its deck keeps its fingerprint', () => {
    const deck = [
      { type: 'advance', value: 3, count: 12, title: '=6" nail; big', text: 'Go, go\n\nZoë', cost: 0 },
      { type: 'special', value: 1, count: 4, title: 'Swap' },
      { type: 'special', value: 1, count: 4, title: 'Steal' },
    ];
    const released = {
      whole:
        'game=get-the-key&deck=Vcg7CoUwEAXQPqsIU9_i-RQbsXYBdnZjHCQQkoDjb00uw41pa3c4embBxmEVuLRGhXoNApVD31jU8LRxdIISxR_U1kQ2sg-NHf1MoC7BzsmYId0X4WeWLM5zQIEK_c4Z-JbKKzw',
      withoutDeck: 'game=get-the-key&deck-id=mz37n8',
    };
    expect(writeLink(getTheKey, rulesFor(getTheKey, { deck })).map(({ text }) => text)).toEqual(
      Object.values(released),
    );
    for (const fragment of Object.values(released)) expect(read(fragment, [deck]).design.deck).toEqual(deck);
  });

  test('carries flavour and markup', () => {
    const rules = rulesFor(getTheKey, { markup: true, deck: deckOf(() => ({ flavour: 'Windy.' })) });
    expect(rulesIn(`#${writeLink(getTheKey, rules)[0].text}`)).toMatchObject({ markup: true, deck: rules.deck });
  });

  const packed = (text) => Buffer.from(deflateSync(Buffer.from(text))).toString('base64url');
  test.each([
    ['game=chess', /^The link: There is no game "chess"/],
    ['game=gtk&hand-sise=4', /^The link: Get The Key has no rule "hand-sise". Did you mean/],
    ['game=gtk&columns=9999', /^The link: The rule columns must be/],
    ['game=gtk&columns=5&key-column=11', /^The link: .*column/],
    ['game=gtk&start=free&start=corners', /twice/],
    ['game=gtk&title=a%07b', /no control characters/],
    ['game=gtk&images=x.png', /no rule "images"/],
    [`game=ub&deck=${packed('type,value\na,1')}`, /has no cards/],
    [`game=gtk&deck=${packed('type,value\na,100')}`, /^The link's deck, line 2: the value must be/],
    [`game=gtk&deck=${packed('type,value\na,1\np,2\ns,3').slice(0, -6)}`, /cut short/],
    [`game=gtk&deck=${packed(' '.repeat(2e6))}`, /limit for a deck is 1 MB/],
    [`game=gtk&title=${'a'.repeat(20_000)}`, /too long/],
  ])('is refused as a design file would be: %#', (fragment, message) => {
    expect(() => read(fragment)).toThrow(message);
  });

  test("is not ours without a game, so that a page's own anchors pass", () => {
    expect(['', '#', '#top'].map((fragment) => read(fragment))).toEqual([undefined, undefined, undefined]);
  });

  test('only names a deck that is too large, and never opens with another', () => {
    const rules = rulesFor(getTheKey, { deck: WORDY });
    const { link, notes } = planLink(getTheKey, rules, APP, true);
    expect(notes.join()).toMatch(/too large for a readable code.*app --design/);
    expect(rulesIn(link, [WORDY.slice(1), WORDY])).toEqual(rules);
    expect(() => rulesIn(link, [WORDY.slice(1)])).toThrow(/app --design/);
  });

  test.each([
    ['example.org/app', /whole address/],
    ['mailto:a@example.org', /whole address/],
    [`${APP}#top`, /before its #/],
    ['https://me:secret@example.org/', /password/],
  ])("can't start at %s", (typed, message) => {
    expect(() => parseLink('--link', typed)).toThrow(message);
  });
});

const titled = deckOf((value, type) => ({ title: noise(value + type.length / 9), cost: value % 4 }));

test.each([
  [getTheKey, { edition: 'tuned', version: '0.3' }, { paper: { width: 215.9, height: 279.4 } }],
  [getTheKey, { deck: titled }, { ink: 'low' }],
  [upperBound, { rules: { spaces: 20 } }, { ink: 'grey' }],
])('the code on rule sheet %# scans, gives its rules, and leaves it two pages', async (game, design, options) => {
  const rules = rulesFor(game, design);
  const { files } = await printKit(game, rules, { ...options, only: ['rules'], link: APP });
  const { pages } = await readPdf(files[0].data);
  const link = await codeOn(pages[0]);
  expect(link.split('#')[0]).toBe(APP);
  expect(rulesIn(link)).toEqual(rules);
  expect(pages).toHaveLength(2);
});

test('a link carries effects and house rules, and names them when they are too large', () => {
  const deck = [...getTheKey.rulebook.deck.standard, { type: 'special', value: 4, count: 2, does: 'steal' }];
  const houseRules = [{ name: 'Mud: "deep" #1', at: '6,4/6,5', cost: 2 }];
  const rules = rulesFor(getTheKey, { rules: { keys: 3 }, deck, houseRules });
  const ways = writeLink(getTheKey, rules);
  expect(ways.map(({ named }) => named)).toEqual([[], ['deck'], ['house rules'], ['deck', 'house rules']]);
  expect(rulesIn(`#${ways[0].text}`)).toEqual(rules);
  expect(() => read(ways[2].text)).toThrow(/house rules was too large for its code/);
  const { design } = readLink(ways[3].text, { findGame, warn: () => {}, held: [rules] });
  expect(rulesFor(getTheKey, design)).toEqual(rules);
});
