import { expect, test } from 'vitest';
import { kitName } from '../../src/core/design/editions.js';
import { leanDesign } from '../../src/core/design/from-rules.js';
import { demandRules } from '../../src/core/design/rules.js';
import { readDesign } from '../../src/formats/design-file.js';
import { findGame, GAMES } from '../../src/games/index.js';
import { upperBound } from '../../src/games/upperbound/game.js';
import { DISK } from '../../src/node/files/disk.js';
import { chooseGame } from '../../src/node/flags/rules.js';
import { newSave, readSave } from '../../src/referee/saves/file.js';
import { workspace } from '../support/command.js';

const read = (path) => readDesign(path, { host: DISK, findGame, warn() {} });
const games = GAMES.map(({ game }) => [game.id, game]);
const withEdition = (rules) => ({
  ...upperBound,
  rulebook: { ...upperBound.rulebook, editions: { tuned: { rules } } },
});

test.each(games)('the tuned edition of %s is its design file', async (id, game) => {
  const { design } = await read(`editions/${id}/tuned/design.yaml`);
  expect(demandRules(game, { edition: 'tuned' })).toEqual({ ...demandRules(game, design), edition: 'tuned' });
  expect(demandRules(game, { edition: 'original' })).toStrictEqual(demandRules(game));
});

test('a flag beats the design, which beats the edition', async () => {
  const design = workspace({ 'a.yaml': 'game: ub\nedition: Tuned\nrules: {win-steps: 5, spaces: 9}' }).path('a.yaml');
  const own = { winSteps: 5, spaces: 30 };
  const rules = async (flags) => (await chooseGame(undefined, { design, rule: ['spaces=30'], ...flags })).rules;
  expect(await rules()).toEqual({ ...demandRules(upperBound, { edition: 'tuned' }), ...own });
  expect(await rules({ edition: 'original' })).toEqual({ ...demandRules(upperBound), ...own });
});

test.each(games)('init writes the tuned edition of %s out whole', async (id, game) => {
  const space = workspace();
  space.run(`init ${id} --edition tuned`);
  expect(demandRules(game, (await read(space.path('design.yaml'))).design)).toEqual(
    demandRules(game, { edition: 'tuned' }),
  );
});

test('a design that undoes its edition is told so', () => {
  const space = workspace();
  space.run('init ub');
  const roll = (more = '') => space.run(`roll ub 46 --design design.yaml${more}`).stderr;
  expect(roll()).toBe('');
  expect(space.runProcess('print --design design.yaml --edition tuned')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leaves no rule of the tuned edition'),
  });
  space.write('design.yaml', space.read('design.yaml').replace('# edition: original', 'edition: tuned'));
  expect(roll()).toContain('beats the tuned edition');
  space.write('design.yaml', 'game: ub\nedition: tuned\nrules: {win-steps: 1}');
  expect(roll()).toBe('');
});

test.each(['1.10', '1.0', '007', '1e3', '0x1F', '2026-01-05', 'true', 'v2 bêta'])(
  'version: %s stays so',
  async (text) => {
    const space = workspace({ 'a.yaml': `game: ub\nversion: ${text}\n` });
    expect((await read(space.path('a.yaml'))).design.version).toBe(text);
  },
);

test.each([
  ['edition: tunde', /line 2: The edition must be original, balanced or tuned, not "tunde". Did you mean/],
  [`version: ${'x'.repeat(41)}`, /line 2: the version must be at most 40 characters/],
  ['rules: {edition: tuned}', /no rule "edition". Give it as --edition/],
  ['version: [1, 2]', /line 2: version must be text/],
])('%s is refused', async (line, why) => {
  await expect(read(workspace({ 'a.yaml': `game: ub\n${line}\n` }).path('a.yaml'))).rejects.toThrow(why);
});

test('a save opens the same after its edition has changed', () => {
  const before = withEdition({ spaces: 20 });
  const rules = demandRules(before, { edition: 'tuned', version: '1.10' });
  const { text } = newSave(before, { rules, players: ['Ada', 'Ben'] }, new Date());
  const after = withEdition({ spaces: 40, 'win-steps': 2 });
  const save = readSave(Buffer.from(text), () => ({ ok: true, value: after }));
  expect(save.value.setup.rules).toEqual({ ...demandRules(upperBound), spaces: 20, edition: 'tuned', version: '1.10' });
});

test('a lean design keeps a rule that was put back to its default', () => {
  const game = withEdition({ spaces: 20, 'win-steps': 2 });
  const design = { edition: 'tuned', rules: { spaces: 16 } };
  expect(leanDesign(game, demandRules(game, design))).toStrictEqual(design);
});

test.each([
  [{}, 'ub'],
  [{ edition: 'tuned' }, 'ub-tuned'],
  [{ edition: 'tuned', version: '1.10' }, 'ub-1.10'],
  [{ version: '../..\\a: b?.' }, 'ub-.._.._a_ b__'],
])('the kit of %j goes to %s', (design, name) => expect(kitName('ub', design)).toBe(name));
