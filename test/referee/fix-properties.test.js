import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findGame, GAMES } from '../../src/games/index.ts';
import { chanceFor } from '../../src/lab/chance.ts';
import { toAnswer } from '../../src/referee/lines/reply.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { formatRows } from '../../src/referee/saves/json-lines.ts';
import { setups, someLine } from '../support/playouts.js';

/** A table whose save is kept in memory, and can be opened again as after a restart. */
function savedTable(game, notation, setup) {
  const { playthrough, text } = newSave(game, setup, new Date());
  const rows = [];
  const restart = () => ({ ...readSave(new TextEncoder().encode(text + formatRows(rows)), findGame).value, notation });
  return { ...playthrough, notation, rows, restart, keeper: { append: (row) => rows.push(row) } };
}

test.each(GAMES)(
  'in $game.id a fix equals typing it right, or changes nothing; and undo takes it back',
  async (entry) => {
    const { game } = entry;
    const notation = await entry.notation();
    const seen = { changed: 0, refused: 0, offered: 0 };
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
        const reply = submit(table, `fix ${index + 1} ${right}`);
        expect(reply.lines.join(' ')).not.toMatch(/undefined|null|NaN/);
        if (reply.kind === 'refused') {
          expect([history.state === before, rows.length]).toEqual([true, count]);
          seen.refused++;
          const copy = table.restart();
          for (const line of reply.offer ?? []) expect(submit(copy, line).kind, line).toBe('moved');
          if (reply.offer?.length > 0) seen.offered++;
          continue;
        }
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
        expect(history.state).toBe(before);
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
