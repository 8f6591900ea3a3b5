import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fold } from '../../src/core/text.ts';
import { deckCards } from '../../src/games/get-the-key/cards.ts';
import { onMap } from '../../src/games/get-the-key/map.ts';
import { GAMES } from '../../src/games/index.ts';
import { chanceFor } from '../../src/lab/chance.ts';
import { ACTIONS, setups } from '../support/playouts.js';

/** By game: what must hold in every state. */
const INVARIANTS = {
  'get-the-key'(state, view) {
    const { rules, players, stock, discard } = state;
    const cards = [...stock, ...discard, ...players.flatMap(({ hand }) => hand)];
    assert.deepEqual(cards.sort(), deckCards(rules.deck).sort());
    assert(view.drawPile >= 0 && view.steps >= 0);
    for (const { energy, held, cell } of players) {
      assert(energy >= 0 && held >= 0 && held <= rules.handSize);
      assert(cell === null || onMap(rules, cell));
    }
    const keys = [...view.keys, ...players.flatMap(({ key }) => (key ? [key] : []))];
    assert.equal(new Set(keys.map(String)).size, state.board ? players.length : 0);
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

describe.each(GAMES.map((entry) => [entry.game.id, entry]))('random play of %s', (id, entry) => {
  test('keeps the invariants, never changes a state, always has a move, and can be told and typed', async () => {
    const { game } = entry;
    const [notation, panel] = [await entry.notation(), await entry.panel()];
    const [tried, accepted] = [new Set(), new Set()];
    let finished = 0;
    const playOut = (setup, seed) => {
      const chance = chanceFor(seed, 1);
      // A frozen state throws if an action, accepted or refused, writes to it.
      let state = deepFreeze(game.start(setup).value);
      for (let turn = 0; turn < 400 && game.view(state).phase !== 'over'; turn++) {
        const { plays, rare } = ACTIONS[id](state, chance);
        const legal = plays.filter((action) => game.apply(state, action).ok);
        assert(legal.length > 0, `Nothing is legal in the ${game.view(state).phase} phase.`);
        const action = chance.pick(chance.pick([...Array(8).fill(legal), plays, rare]));
        assert.deepEqual(notation.parse(fold(notation.format(action)), state), { ok: true, value: [action] });
        const step = game.apply(state, action);
        tried.add(action.type);
        const words = step.ok ? notation.narrate(step.value).join(' ') : notation.explain(step.error, state);
        if (step.ok) {
          accepted.add(action.type);
          state = deepFreeze(step.value.state);
        }
        assert.doesNotMatch(`${words} ${notation.due(state)}`, /^ |undefined|null|NaN/);
        INVARIANTS[id](state, game.view(state));
        if (turn % 20 === 0) assert.equal(panel.screen(state).standings.length, setup.players.length);
      }
      if (game.view(state).phase === 'over') finished++;
    };
    fc.assert(fc.property(setups(game), fc.nat(), playOut), { seed: 1, numRuns: 150 });
    expect([...accepted].sort()).toEqual([...tried].sort());
    expect(finished).toBeGreaterThan(30);
  });
});
