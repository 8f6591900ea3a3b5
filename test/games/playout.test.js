import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { actionOf, listedActions } from '../../src/core/choices.ts';
import { deckCards } from '../../src/games/get-the-key/cards.ts';
import { onMap } from '../../src/games/get-the-key/map/grid.ts';
import { isRock } from '../../src/games/get-the-key/map/ways.ts';
import { GAMES } from '../../src/games/index.ts';
import { readLine } from '../../src/referee/lines/moves.ts';
import { setups, tries } from '../support/playouts.js';

/** By game: what must hold in every state, besides what holds in all games. */
const INVARIANTS = {
  'get-the-key'(state, view) {
    const { rules, players, stock, discard } = state;
    const cards = [...stock, ...discard, ...players.flatMap(({ hand }) => hand)];
    assert.deepEqual(cards.sort(), deckCards(rules.deck).toSorted());
    assert(view.drawPile >= 0 && view.steps >= 0);
    for (const { energy, held, cell } of players) {
      assert(energy >= 0 && held >= 0 && held <= rules.handSize);
      assert(cell === null || (onMap(rules, cell) && !isRock(rules, cell)));
    }
    const keys = [...view.keys, ...players.flatMap(({ key }) => (key ? [key] : []))];
    assert.equal(new Set(keys.map(String)).size, state.board ? Number(rules.keys) || players.length : 0);
  },
  upperbound({ race }, { players, winners }) {
    for (const { name, space } of players) {
      assert(space >= 0 && space <= race.rules.spaces);
      assert.equal(space === race.rules.spaces, winners.includes(name));
    }
  },
};

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

function isOffered(choices, action) {
  const wanted = JSON.stringify(action);
  const same = (other) => JSON.stringify(other) === wanted;
  return choices.some(
    (choice) =>
      choice.type === action.type &&
      (choice.actions?.some(same) ?? choice.counts?.includes(action.dice.length) ?? true),
  );
}

describe.each(GAMES.map((entry) => [entry.game.id, entry]))('random play of %s', (id, entry) => {
  test('offers just the legal moves, keeps the invariants, never changes a state, and can be told and typed', async () => {
    const { game } = entry;
    const notation = await entry.notation();
    const [tried, accepted] = [new Set(), new Set()];
    let finished = 0;
    const playOut = (setup, seed) => {
      const chance = chanceFor(seed, 1);
      // A frozen state throws if an action, accepted or refused, writes to it.
      let state = deepFreeze(game.start(setup).value);
      let view = game.view(state);
      for (let turn = 0; turn < 300 && view.winners.length === 0; turn++) {
        const choices = game.choices(state);
        const players = game.seating(state);
        const offered = choices.map((choice) => actionOf(choice, chance.pick));
        assert(offered.length > 0, `Nothing is offered in the ${view.phase} phase.`);
        assert(choices.every(({ by }) => by.every((one) => !players.find((player) => player.id === one).away)));
        for (const action of turn % 10 === 0 ? listedActions(choices) : offered) assert(game.apply(state, action).ok);
        const { plays, rare } = tries(game, state, chance);
        const legal = plays.filter((action) => game.apply(state, action).ok);
        assert.deepEqual(
          legal.filter((action) => !isOffered(choices, action)),
          [],
        );

        const action = chance.pick(chance.pick([...Array(8).fill([...legal, ...offered]), [...plays, ...rare], rare]));
        const read = readLine(
          { game, notation, bots: { kinds: [] } },
          notation.format(action, state),
          state,
          players.length,
          {},
        );
        assert.deepEqual(read, { ok: true, value: [action] });
        const step = game.apply(state, action);
        tried.add(action.type);
        const words = step.ok ? notation.narrate(step.value).join(' ') : notation.explain(step.error, state);
        if (step.ok) {
          accepted.add(action.type);
          state = deepFreeze(step.value.state);
          view = game.view(state);
        }
        assert.doesNotMatch(`${words} ${notation.due(state)}`, /^ |undefined|null|NaN/);
        assert(view.players.filter(({ away }) => !away).length >= game.players.min);
        INVARIANTS[id]?.(state, view);
      }
      if (view.winners.length > 0) {
        assert.deepEqual(game.choices(state), []);
        finished++;
      }
      const { standings } = panel.screen(state);
      assert.equal(standings.length, game.seating(state).length);
    };
    const panel = await entry.panel();
    fc.assert(fc.property(setups(game), fc.nat(), playOut), { seed: 1, numRuns: 120 });
    expect([...accepted].sort()).toEqual([...tried].sort());
    expect(finished).toBeGreaterThan(30);
  });
});
