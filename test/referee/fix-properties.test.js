import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { demandRules } from '../../src/core/design/rules.ts';
import { range } from '../../src/core/lists.ts';
import { ok } from '../../src/core/result.ts';
import { findEntry, findGame, GAMES } from '../../src/games/index.ts';
import { toAnswer } from '../../src/referee/lines/reply.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { formatRows } from '../../src/referee/saves/json-lines.ts';
import { setups, someLine } from '../support/playouts.js';

/** A table whose save is kept in memory, and can be opened again as after a restart. */
function savedTable(game, notation, setup) {
  const bots = { kinds: ['racer'] };
  const { playthrough, text } = newSave(game, setup, new Date());
  const rows = [];
  const restart = () => ({
    ...readSave(new TextEncoder().encode(text + formatRows(rows)), findGame).value,
    notation,
    bots,
  });
  return { ...playthrough, notation, bots, rows, restart, keeper: { append: (row) => rows.push(row) } };
}

test.each(GAMES)(
  'in $game.id a fix, anyway or not, equals a fresh game of the lines that it kept, or changes nothing; and undo takes it back',
  async (entry) => {
    const { game } = entry;
    const notation = await entry.notation();
    const seen = { changed: 0, refused: 0, anyway: 0 };
    const fixes = (setup, seed) => {
      const chance = chanceFor(seed, 1);
      const table = savedTable(game, notation, setup);
      const { history, rows } = table;
      for (let turn = 0; turn < 25; turn++) submit(table, someLine(game, notation, history.state, chance));
      for (let tries = 0; tries < 8; tries++) {
        const index = chance.pick([...history.moves.keys()].slice(-chance.pick([3, 8, 25])));
        const right = chance.pick([0, 1, 2, 3])
          ? someLine(game, notation, history.moves[index].before, chance)
          : 'none';
        const [before, lines, count] = [history.state, history.moves.map(({ line }) => line), rows.length];
        let reply = submit(table, `fix ${index + 1} ${right}`);
        expect(reply.lines.join(' ')).not.toMatch(/undefined|null|NaN/);
        if (reply.kind === 'refused') {
          expect([history.state === before, rows.length]).toEqual([true, count]);
          seen.refused++;
          const [offer = ''] = reply.offer ?? [];
          if (offer.startsWith('undo')) {
            const copy = table.restart();
            expect([submit(copy, offer).kind, copy.history.moves.length]).toEqual(['moved', index]);
          }
          if (!offer.endsWith('anyway')) continue;
          reply = submit(table, offer);
          expect(reply.kind).toBe('moved');
          seen.anyway++;
        }
        // The lines that the answer says were kept: all but those that it names as dropped or changed.
        const kept = lines.with(index, right);
        for (const told of reply.lines.slice(1)) {
          const [, number, now = 'none'] = /^Line (\d+), ".*?", is (?:dropped|now "(.*?)"):/.exec(told) ?? [];
          if (number) kept[number - 1] = now;
        }
        expect(history.moves.map(({ line }) => line)).toEqual(kept);
        const fixed = history.state;
        const differs = JSON.stringify(game.view(fixed)) !== JSON.stringify(game.view(before));
        if (differs) seen.changed++;
        // Each line is typed with the names of its moment, which a fix to a rename or a join may have changed.
        const retyped = savedTable(game, notation, setup);
        for (const [place, move] of history.moves.entries()) {
          if (move.actions.length === 0) continue;
          const line = place === index ? right : notation.format(move.actions[0], move.before);
          assert.equal(submit(retyped, line).kind, 'moved', line);
        }
        expect(game.view(retyped.history.state)).toEqual(game.view(fixed));
        const restarted = table.restart();
        expect(restarted.history.state).toEqual(fixed);
        submit(restarted, 'undo');
        expect([restarted.history.state, restarted.history.moves.map(({ line }) => line)]).toEqual([before, lines]);
        submit(table, 'undo');
        expect(history.state).toEqual(before);
        const again = table.restart();
        submit(again, 'redo');
        expect(again.history.state).toEqual(fixed);
        if (chance.pick([true, false])) submit(table, 'redo');
      }
    };
    fc.assert(fc.property(setups(game), fc.nat(), fixes), { seed: 1, numRuns: 60 });
    for (const count of Object.values(seen)) expect(count).toBeGreaterThan(10);
  },
);

test.each(GAMES)('in $game.id every line that options offers is accepted', async (entry) => {
  const { game } = entry;
  const notation = await entry.notation();
  const commands = new Set();
  const offers = (setup, seed) => {
    const chance = chanceFor(seed, 1);
    const table = savedTable(game, notation, setup);
    for (let turn = 0; turn < 40; turn++) {
      for (const { lines } of toAnswer(table, submit(table, 'options')).options) {
        const line = chance.pick(lines);
        assert.equal(submit(table, `can ${line}`).kind, 'told', line);
        commands.add(line.split(' ')[0]);
      }
      submit(table, someLine(game, notation, table.history.state, chance));
    }
  };
  fc.assert(fc.property(setups(game), fc.nat(), offers), { seed: 1, numRuns: 25 });
  expect([...commands]).toEqual(expect.arrayContaining(['roll', 'leave', 'join']));
});

test('a save is played once as it opens, however many fixes it holds', () => {
  const { game } = findEntry('gtk').value;
  const rules = demandRules(game, { rules: { start: 'corners' } });
  const { text } = newSave(game, { rules, players: ['Ada', 'Ben'] }, new Date());
  const time = new Date().toISOString();
  const turn = (face) => ({
    line: 'turn',
    actions: [{ type: 'roll', dice: [face, face, null, null, 1] }, { type: 'end' }],
  });
  const rows = range(1, 3000).flatMap((count) => [
    { time, type: 'line', ...turn(1) },
    { time, type: 'fix', number: 1, ...turn(1 + (count % 5)) },
  ]);
  let applied = 0;
  const apply = (state, action) => {
    applied++;
    return game.apply(state, action);
  };
  const { history } = readSave(Buffer.from(text + formatRows(rows)), () => ok({ ...game, apply })).value;
  expect(history.state.players.map(({ energy }) => energy)).toEqual([1500, 1500]);
  expect(applied).toBe(6000);
});
