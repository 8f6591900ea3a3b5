import { describe, expect, test } from 'vitest';
import { paintsOf } from '../../src/browser/editor/rules/brushes.js';
import * as edits from '../../src/browser/editor/rules/edits.js';
import { partKey, readForm } from '../../src/browser/editor/rules/form.js';
import { inFormWords, inPartWords } from '../../src/browser/editor/rules/words.js';
import { resolveRules } from '../../src/core/design/rules.js';
import { parseDesign } from '../../src/formats/design/parse.js';
import { entryOf, findGame, GAMES } from '../../src/games/index.js';

/** As the command reads it. */
function rulesOf(text) {
  const { game, design } = parseDesign('design.yaml', text, { host: {}, findGame, warn: () => {} });
  const rules = resolveRules(game, design);
  if (!rules.ok) throw new Error(rules.error.message);
  return rules.value;
}

function draftOf(text) {
  const game = findGame(/game: (\S+)/.exec(text)[1]).value;
  return { game, text, form: readForm(game, 'design.yaml', text) };
}

async function painted(text, name, change) {
  const draft = draftOf(text);
  const { painting } = await entryOf(draft.game).panel();
  const paint = paintsOf({ ...draft, painting }).find((one) => one.name === name);
  return paint.painted(change(paint.places))(draft);
}

const KEY = 'game: get-the-key\n';
const BALANCED = `${KEY}edition: balanced\n`;
const namesIn = (text) => (rulesOf(text).houseRules ?? []).map(({ name }) => name);
const adding = (place) => (places) => [...places, place];

describe('painting', () => {
  test('the first cell of mud makes the rule, and the next joins it', async () => {
    const once = await painted(KEY, 'Mud', adding([6, 4]));
    expect(await painted(once, 'Mud', adding([7, 4]))).toBe(
      `${KEY}house-rules:\n  - name: Mud\n    at: 6,4/7,4\n    cost: 2\n`,
    );
    expect(rulesOf(await painted('game: upperbound\n', 'Thermal', adding(5))).houseRules).toEqual([
      { name: 'Thermal', at: [5], does: 'steps 2' },
    ]);
  });

  test('rubbing out the last rock leaves the file as it was', async () => {
    const rocky = await painted(KEY, 'Rock', adding([3, 3]));
    expect(rulesOf(rocky).rocks).toEqual([[3, 3]]);
    expect(await painted(rocky, 'Rock', () => [])).toBe(KEY);
  });

  test('a key in another column moves them all, and a seventh takes the place of the sixth', async () => {
    const { keyRows } = rulesOf(KEY);
    expect(rulesOf(await painted(KEY, 'Key', adding([9, 2])))).toMatchObject({ keyColumn: 9, keyRows });
    expect(rulesOf(await painted(KEY, 'Key', adding([11, 2]))).keyRows).toEqual(keyRows.with(5, 2));
    expect(rulesOf(await painted(KEY, 'Key', (keys) => keys.slice(1))).keyRows).toEqual(keyRows.slice(1));
  });

  test('places that were mistyped are not painted over', async () => {
    const mud = `${KEY}house-rules: [{ name: Mud, cost: 2, at: "6,4/6,5/7" }]`;
    await expect(painted(mud, 'Mud', adding([3, 3]))).rejects.toThrow(/^Mend the places that are typed for Mud/);
    await expect(painted(`${KEY}rules: { rocks: "6,4/7" }`, 'Rock', adding([3, 3]))).rejects.toThrow(/for Rock/);
    const bare = await painted(await painted(KEY, 'Mud', adding([6, 4])), 'Mud', () => []);
    expect(rulesOf(await painted(bare, 'Mud', adding([3, 3]))).houseRules[0].at).toEqual([[3, 3]]);
  });

  test('a painted start is in force', async () => {
    const rules = rulesOf(await painted(KEY, 'Start', adding([2, 7])));
    expect([rules.start, rules.startCells.length, rules.startCells.at(-1)]).toEqual(['corners', 5, [2, 7]]);
  });

  test.each(GAMES)('the places of $game.id are those that a house rule may mark', async ({ game, panel }) => {
    const { patches } = (await panel()).painting.ground(rulesOf(`game: ${game.id}`));
    expect(patches).toHaveLength({ 'get-the-key': 23 * 13, upperbound: 15 }[game.id]);
    const rule = { name: 'All', at: patches.map(({ place }) => place), does: 'steps 1' };
    expect(resolveRules(game, { houseRules: [rule] }).ok).toBe(true);
  });
});

describe('an edition’s house rules', () => {
  test('stay when the designer adds one, and go only when removed', async () => {
    const muddy = await painted(BALANCED, 'Mud', adding([6, 4]));
    expect(namesIn(muddy)).toEqual(['Catch up', 'Mud']);
    const draft = draftOf(BALANCED);
    const bare = edits.withoutHouseRule(draft, draft.form.houseRules[0]);
    expect(namesIn(bare)).toEqual([]);
    expect(edits.leftOut(draftOf(bare))).toMatchObject([{ name: 'Catch up' }]);
  });

  test('come and go with the edition, unless the designer changed them', async () => {
    const balanced = edits.withEdition(draftOf(await painted(KEY, 'Mud', adding([6, 4]))), 'balanced');
    expect(namesIn(balanced)).toEqual(['Mud', 'Catch up']);
    const draft = draftOf(balanced);
    expect(namesIn(edits.withEdition(draft, 'original'))).toEqual(['Mud']);
    const changed = edits.withParts(draft, draft.form.houseRules[1], { does: 'steps 5' });
    expect(namesIn(edits.withEdition(draftOf(changed), 'original'))).toEqual(['Mud', 'Catch up']);
  });

  test('the author’s value is written down where the edition has another', () => {
    expect(rulesOf(edits.withValues(draftOf(BALANCED), { start: 'free' })).start).toBe('free');
    expect(edits.withValues(draftOf(BALANCED), { start: 'corners' })).toBe(BALANCED);
  });
});

describe('a change to a house rule', () => {
  const TWO = `${KEY}house-rules:\n  # Slow\n  - { name: A, text: a }\n  # Quick\n  - { name: B, text: b }\n`;

  test('finds it after another tab has changed the list', () => {
    const [first, second] = draftOf(TWO).form.houseRules;
    const newer = draftOf(edits.withoutHouseRule(draftOf(TWO), first));
    expect(rulesOf(edits.withParts(newer, second, { text: 'c' })).houseRules).toEqual([{ name: 'B', text: 'c' }]);
    expect(() => edits.withParts(newer, first, { text: 'c' })).toThrow(/renamed or removed in another tab/);
  });

  test('moves it with its comment', () => {
    const draft = draftOf(TWO);
    expect(edits.withHouseRuleEarlier(draft, draft.form.houseRules[1])).toMatch(/Quick\n.*B.*\n.*Slow\n.*A/);
  });
});

describe('mistakes', () => {
  test('each has its field, whatever else is wrong, and keeps what was typed', () => {
    const { form } = draftOf(`${KEY}rules: { hand-size: 3o, columns: 8, colour: red }
house-rules:
  - { name: A, when: roll, does: energy x }
  - { name: B, when: roll, does: steps 1 }
  - { name: b, text: again }`);
    expect([...form.mistakes.keys()]).toEqual([
      'hand-size',
      'colour',
      partKey(0, 'does'),
      partKey(2, 'name'),
      'columns',
    ]);
    expect([form.typed['hand-size'], form.houseRules[0].parts.does, form.strays]).toEqual([
      '3o',
      'energy x',
      ['colour'],
    ]);
  });

  test.each([
    ['hand-size: 30', 'Hand size must be a whole number from 1 to 20, not "30".'],
    ['hand-size: 20', 'The deck has too few cards: 30, and 2 hands of 20 need 40. Add cards or lower “Hand size”.'],
    ['key-rows: [1, 5]', 'The key in row 1 is on a start row. Choose “Key rows” from 2 to 12, or empty “Key rows”.'],
  ])('%s is told with the form’s labels', (rule, words) => {
    const { form, game } = draftOf(`${KEY}rules: { ${rule} }`);
    expect(inFormWords([...form.mistakes.values()][0], game.rulebook.declarations)).toBe(words);
  });

  test.each([
    ['at: none, cost: 2', 'at', 'No cell is marked. Paint some, or remove the rule.'],
    ['at: "6", cost: 2', 'at', 'The marked cells must be a list of cells such as 6,4/6,5, not "6".'],
    ['at: "30,1", cost: 2', 'at', '30,1 is off the map of 23 columns and 13 rows.'],
    ['at: "6,4", cost: 12', 'cost', 'Steps to enter must be a whole number from 1 to 9, not "12".'],
    ['at: "6,4", cost: 2, if: last', 'if', /^Steps to enter are the same for everybody/],
    ['when: roll, cost: 2', 'cost', /^Steps to enter need marked cells/],
    ['when: roll, at: "6,4", text: x', 'at', /^It has both a moment and marked cells/],
    ['does: steps 1', 'does', 'Choose when it applies.'],
    ['when: roll', 'name', /^It does nothing yet/],
    ['when: roll, does: energy x others', 'does', 'Energy needs a whole number from -99 to 99.'],
  ])('a house rule with %s is told at its %s', (parts, part, words) => {
    const { form } = draftOf(`${KEY}house-rules: [{ name: Early, does: x }, { name: A, ${parts} }]`);
    expect(inPartWords(form.mistakes.get(partKey(1, part)), 'cell')).toMatch(words);
  });
});
