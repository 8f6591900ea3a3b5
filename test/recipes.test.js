import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ROOT, workspace } from './support/command.js';

const [, ...recipes] = readFileSync(`${ROOT}/docs/recipes.md`, 'utf8').split(/^## /m);
const block = (recipe, kind) => new RegExp(`\`\`\`${kind}\n([^\`]*)`).exec(recipe)?.[1];

test.each(recipes.map((recipe) => [recipe.split('\n', 1)[0], recipe]))(
  '%s is refereed as the manual shows, and bots finish its games',
  (_, recipe) => {
    const space = workspace();
    space.run('init gtk');
    const [header, ...rows] = block(recipe, 'csv')?.split('\n') ?? [];
    if (header) {
      expect(space.read('deck.csv')).toContain(header);
      space.write('deck.csv', space.read('deck.csv') + rows.join('\n'));
    }
    space.write('design.yaml', block(recipe, 'yaml'));
    const lines = block(recipe, 'text').trimEnd().split('\n');
    const typed = lines.filter((line) => line.startsWith('> ')).map((line) => line.slice(2));
    const { stdout } = space.run('referee --design design.yaml --players Ada,Ben --no-save', typed.join('\n'));
    expect(stdout.replace(/\s+/g, ' ')).toContain(lines.at(-1));
    const figures = JSON.parse(space.run('simulate --design design.yaml --games 30 --workers 1 --json').stdout);
    expect(figures.finished).toBe(30);
  },
);

test.each(['gtk', 'ub'])('the examples that init %s writes all work once they are uncommented', (game) => {
  const space = workspace();
  space.run(`init ${game}`);
  const design = space.read('design.yaml');
  space.write('design.yaml', design.replace(/^#(?= {2}- \{)/gm, ''));
  const cards = design.match(/(?<=^# {3})special,.*/gm) ?? [];
  if (game === 'gtk') space.write('deck.csv', `${space.read('deck.csv')}${cards.join('\n')}`);
  expect(space.run('referee --design design.yaml --players 2 --save game.jsonl').status).toBe(0);
  const { houseRules, deck = [] } = JSON.parse(space.read('game.jsonl'));
  expect([houseRules.length, deck.filter(({ does }) => does).length]).toEqual(game === 'gtk' ? [6, 2] : [4, 0]);
});

test.each([
  [
    'house-rules:\n  - name: Boost\n    when: roll\n    does: stpes 7',
    /line 5: In the house rule "Boost": .*"stpes"\. Did you mean steps\?/,
  ],
  ['house-rules:\n  - { name: Spring, at: 4,2, does: energy 3 }', /line 3: .*"Spring".*quotation marks/],
  [
    'house-rules:\n  - { name: A, text: One }\n  - { name: B, at: "40,2", cost: 2 }',
    /line 4: .*"B": 40,2 is off the map/,
  ],
  ['house-rules:\n  name: Boost', /line 2: house-rules must be a list/],
  ['deck: typo.csv', /typo.csv, line 3: .*"stpes"\. Did you mean steps\?/],
  ['deck: plain.csv', /plain.csv, line 2: only a special card takes does/],
  ['deck: twins.csv', /twins.csv, line 3: .*line 2\), with other effects.*the value 2, which is free/],
])('a mistake is named with its line: %#', (text, why) => {
  const space = workspace({
    'design.yaml': `game: gtk\n${text}\n`,
    'typo.csv': 'type,value,count,does\nadvance,1,9,\nspecial,1,1,stpes 7\n',
    'plain.csv': 'type,value,count,does\nadvance,1,9,steps 2\n',
    'twins.csv': 'type,value,count,does\nspecial,1,9,swap\nspecial,1,1,steal\n',
  });
  const { status, stderr } = space.run('referee --design design.yaml --players 2 --no-save');
  expect([status, stderr.replace(/\s+/g, ' ')]).toEqual([1, expect.stringMatching(why)]);
});
