import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalCodes } from '../../src/core/game.ts';
import { hasControls } from '../../src/core/words/text.ts';
import { completions } from '../../src/referee/lines/completion.ts';
import { sitAt, sitAtCorners } from '../support/table.js';

test('can says what a line would do, or why not, and changes nothing', () => {
  const game = sitAtCorners('44223');
  const before = game.view();
  expect(game.play('can a6')).toMatchObject({ say: expect.stringContaining('+6 steps'), state: before });
  expect(game.play('can undo').state).toEqual(before);
  expect(game.refusal('can a7')).toBe('not-enough-energy: A7 costs 7 energy and Red has 6.');
  expect(game.table.history.rowCount).toBe(1);
});

test('undo goes to any depth and past a win, and says what it took back', () => {
  const game = sitAtCorners();
  const lines = ['66666', 'a10', '11,6', 'set steps 10', '1,1'];
  const views = [game.view(), ...lines.map((line) => game.play(line).state)];
  expect(game.view().winners).toEqual(['Red']);
  for (const [index, line] of [...lines.entries()].reverse()) {
    expect(game.play('undo')).toMatchObject({ say: expect.stringContaining(`"${line}"`), state: views[index] });
  }
  expect(game.refusal('undo')).toMatch(/^nothing-to-undo/);
  for (const view of views.slice(1)) expect(game.play('redo').state).toEqual(view);
  expect(game.refusal('redo')).toMatch(/^nothing-to-redo/);
});

test('notes, questions and refusals leave a redo open, and a new line ends it', () => {
  const game = sitAtCorners('44223|a1|note Ça va? <b>|undo|status|log|help|board|can a2');
  game.refusal('a9');
  expect(game.play('redo').state.discard).toEqual(['A1']);
  game.play('undo|a2');
  expect(game.refusal('redo')).toMatch(/^nothing-to-redo/);
  expect(game.play('log').say).toMatch(/^1\. 44223 → .*\n(.*\n)?Note: Ça va\? <b>/);
  expect(game.play('log').say).not.toContain('A1');
});

test('help starts with what is possible now, and fits a terminal', () => {
  const lines = sitAtCorners('44223').play('help').say.split('\n');
  expect(lines.slice(1, 4).map((line) => line.trim().split(' ')[0])).toEqual(['play', 'move', 'end']);
  expect(lines.length).toBeLessThan(22);
  expect(sitAtCorners().play('help shield').say).toMatch(/^ +shield Blue S3 +answer the latest push$/);
});

test.each([
  ['note: the map', 'the map'],
  ['Note, the map', 'the map'],
  ['note,the map', 'the map'],
  ['note：地图太挤', '地图太挤'],
  ['note#3 was slow', '#3 was slow'],
  ['note -1 is harsh', '-1 is harsh'],
])('%s keeps every word of its text', (line, text) => {
  expect(sitAtCorners().play(line).say).toBe(`Noted: ${text}`);
});

test('a line past the limit is refused by name', () => {
  const game = sitAtCorners();
  expect(game.play(`note ${'x'.repeat(1995)}`).say).toMatch(/^Noted/);
  expect(game.refusal(`note ${'x'.repeat(1996)}`)).toMatch(/^bad-input.*2,000 characters/);
});

test('tab completes the commands that are possible, and then names and cards', () => {
  const { table } = sitAtCorners('66663|set Ben energy 1|p1', { players: 'Zoë,Ben' });
  expect(completions(table, 'pl')).toEqual([['play '], 'pl']);
  expect(completions(table, 'set zoe')).toEqual([['Zoë '], 'zoe']);
  expect(completions(table, 'can shield ')[0]).toEqual(['Ben ']);
  expect(completions(table, 'set Ben ')[0].join('')).toBe('energy cell key start hand ');
  expect(completions(table, 'play a1')[0]).toEqual(['A1 ', 'A10 ']);
});

const WORDS = `order place draw roll play shield move end e win set energy cell key start hand discard steps turn none
  reshuffle target rps rock winner blackjack hit stand swap pass space lead can undo redo note log all help board red
  blue 1 2 0 -1 46 114 44223 66666 1e9 99999999999999999999 1,1 11,6 0,0 a1 p3 s2 a0 7s ♥ of " ( , __proto__
  fix leave join rename options home done constructor \x1b[2J \u202e \ud800`.split(/[ \n]+/);

test.each(['gtk', 'ub'])('in %s any text is taken or refused, and never throws', (name) => {
  const word = fc.oneof({ weight: 6, arbitrary: fc.constantFrom(...WORDS) }, fc.string({ unit: 'binary' }));
  const line = fc.array(word, { minLength: 1, maxLength: 5, size: 'xsmall' }).map((words) => words.join(' '));
  let changes = 0;
  const typeAll = (lines) => {
    const game = sitAt(name, name === 'gtk' ? '1,1|2,1|66666' : '46|123');
    for (const typed of lines) {
      const before = game.table.history.state;
      const { ok, code, say } = game.type(typed);
      assert(say !== '' && !hasControls(say.replaceAll('\n', '')), say);
      if (game.table.history.state !== before) changes++;
      if (ok) continue;
      assert(refusalCodes(game.table.game).includes(code), code);
      assert.equal(game.table.history.state, before);
    }
  };
  fc.assert(fc.property(fc.array(line, { minLength: 40, maxLength: 40 }), typeAll), { seed: 1, numRuns: 400 });
  expect(changes).toBeGreaterThan(50);
});
