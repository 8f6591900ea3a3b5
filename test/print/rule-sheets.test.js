import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { printed, sharedPrint } from '../support/kits.js';

const GTK_VARIANTS = ['start=corners', 'push=hexes', 'free-move=equals', 'two-pairs=higher', 'shield=free'];
const UB_VARIANTS = ['spaces=40', 'swap=nearest', 'losers=back'];

function readSheet(game, rules = [], paper = 'a4') {
  const args = [game, '--only rules --paper', paper, ...rules.map((rule) => `--rule ${rule}`)];
  return sharedPrint(args.join(' ')).read(`${game}/rules`);
}

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

test.each([
  ['get-the-key', [], 'a4', /Anh Duong.*CC BY 4\.0.*ninjahoahong/],
  ['get-the-key', GTK_VARIANTS, 'letter', /Anh Duong/],
  ['upperbound', [], 'a4', /Jared Dyreson.*MIT.*JaredsGames/],
  ['upperbound', UB_VARIANTS, 'letter', /Jared Dyreson/],
])('%s with %j is two tagged pages of %s, with its credit', async (game, rules, paper, credit) => {
  const { pages, text } = await readSheet(game, rules, paper);
  expect(pages).toHaveLength(2);
  expect(text).toMatch(credit);
  // Only the end note, the footer and the labels inside figures may be smaller.
  const lines = pages.flatMap(({ texts }) => texts);
  const rulesText = lines.slice(
    0,
    lines.findIndex((line) => line.text.startsWith('Our rulings')),
  );
  const small = rulesText.filter((line) => line.points < 9.49 && /[a-z]{2} [a-z]{2}/i.test(line.text));
  expect(small.map((line) => line.text).filter((words) => words !== 'Get The Key')).toEqual([]);
  const nodes = (await Promise.all(pages.map((page) => page.structure()))).flatMap(descendants);
  expect(nodes.map(({ role }) => role)).toEqual(expect.arrayContaining(['H1', 'H2', 'LI', 'Table', 'Figure']));
  expect(nodes.filter(({ role, alt }) => role === 'Figure' && !alt)).toEqual([]);
});

test.each([
  ['get-the-key', 'start=corners', 'We recommend a house rule', 'Fixed starts are our house rule'],
  ['get-the-key', 'push=hexes', 'Slide along your row', 'one step towards the anchor itself'],
  ['get-the-key', 'free-move=equals', 'equals or beats', 'equals exactly'],
  ['get-the-key', 'two-pairs=higher', 'Two pairs both pay.', 'only the higher pays'],
  ['get-the-key', 'shield=free', 'paid for like any card', 'they cost nothing'],
  ['upperbound', 'swap=nearest', 'change places with any player ahead', 'nearest occupied space'],
  ['upperbound', 'swap=off', 'ends on 3', 'ends on 5'],
  ['upperbound', 'losers=back', 'Losing a round costs nothing', 'This game may never end'],
])('in %s, %s changes the text', async (game, rule, before, after) => {
  const has = ({ text }) => [text.includes(before), text.includes(after)];
  expect(has(await readSheet(game))).toEqual([true, false]);
  expect(has(await readSheet(game, [rule]))).toEqual([false, true]);
});

test.each([
  ['a,1,9\np,2,9', /Shield|S3|diamonds/],
  ['a,25,9', /Shield|[Pp]ushed|Push back|stand in/],
])('the sheets for the deck %j speak only of its cards', async (rows, absent) => {
  const space = workspace({ 'd.yaml': 'game: gtk\ndeck: d.csv', 'd.csv': `type,value,count\n${rows}` });
  const { text } = await printed(space, '--design d.yaml')('get-the-key/kit');
  expect(text).toContain('adds its value to your steps');
  expect(text).not.toMatch(absent);
});

test('rules that outrun two pages take the fewest, whatever breaks were set for two', async () => {
  expect((await readSheet('upperbound', [], 'a5')).pages).toHaveLength(4);
});

test('the sample cards show their cost beside their value', async () => {
  const { pages } = await sharedPrint('gtk --only rules --edition tuned').read('get-the-key-tuned/rules');
  const { y } = pages[1].texts.find(({ text }) => text === 'Advance');
  const over = pages[1].texts.filter((one) => one.x > 105 && one.y < y && /^\d+$/.test(one.text));
  expect(over.map(({ text }) => text).join('')).toBe('555454');
});

test('corner starts are not recommended when they lie beside the keys', async () => {
  expect((await readSheet('get-the-key', ['key-column=2'])).text).not.toContain('We recommend');
  expect(workspace().run('referee gtk --players 2 --rule key-column=2').stdout).not.toContain('recommend');
});

test('a user’s templates reword a sheet or a phrase, and ours stand in for the rest', async () => {
  const space = workspace({
    'mine/upperbound/rules.hbs': '\ufeff# {{title}}\r\n\r\nRègles.\r\n\r\nLa piste a **{{spaces}}** cases.',
    'mine/common/words.hbs': 'language: fr\npawn-red: Rouge',
  });
  const { text, document } = await printed(space, 'ub --templates mine')('upperbound/kit');
  expect(text).toMatch(/La piste a 16 cases\..*Rouge.*Blue/);
  expect((await document.getMetadata()).info.Language).toBe('fr');
});

test.each([
  ['rules.hbs', '{{#if swapz}}x{{/if}}', /rules\.hbs.*no value "swapz"\. Did you mean swap\?/],
  ['rules.hbs', '{{#if swaps}}x', /rules\.hbs.*closed/],
  ['rules.hbs', '![x](photo.png)', /rules\.hbs.*picture "photo\.png"/],
  ['rules.hbs', '', /rules\.hbs is empty/],
  ['words.hbs', '\norigen: x', /words\.hbs, line 2.*Did you mean origin\?/],
])('a mistake in %s (%j) is named', (name, template, cause) => {
  const run = workspace({ [`mine/upperbound/${name}`]: template }).run('print ub --templates mine');
  expect(run).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
});
