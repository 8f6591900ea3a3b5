import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { format } from '../../src/games/get-the-key/notation/format.ts';
import { study } from '../../src/games/get-the-key/study/index.ts';
import { devices, enter, sees, tap } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';
import { seeded } from '../support/room.js';

const open = devices();
const PLAYERS = ['Ada', 'Ben', 'Cy', 'Dee'];
const GAMES = 4;

/** What four racers do, as lines. Their hands are hidden from the page, so their draws are left out. */
function racersGame(pick) {
  const chance = { pick, dice: (count) => Array.from({ length: count }, () => pick([1, 2, 3, 4, 5, 6])) };
  const rules = demandRules(getTheKey, { rules: { start: 'corners' } });
  const bots = study.director(PLAYERS.map(() => study.bots.racer));
  let state = getTheKey.start({ rules, players: PLAYERS, hands: 'open' }).value;
  const lines = [];
  while (state.phase !== 'over') {
    const action = bots.next(state, chance);
    if (action.type !== 'draw') lines.push(format(action, state));
    state = getTheKey.apply(state, action).value.state;
  }
  return {
    lines: lines
      .join('|')
      .replace(/move ([\d,]+)\|end/g, '$1 end')
      .split('|'),
    view: getTheKey.view(state),
  };
}

test('racers’ games from the corners take at most 4.5 taps a turn, with cards and shields', async () => {
  const server = await startServer(workspace(), `gtk --players ${PLAYERS} --rule start=corners --port 0`);
  const page = await open(server.url);
  const pick = seeded(2024);
  const standings = ({ players }) => players.map(({ energy, cell, hasKey }) => [energy, cell, hasKey]);
  const all = [];
  let taps = 0;
  for (let game = 0; game < GAMES; game++) {
    const { lines, view } = racersGame(pick);
    for (const line of lines) taps += await enter(page, line);
    await sees(page, `${view.winners[0]} wins!`);
    expect(standings((await server.state()).state)).toEqual(standings(view));
    all.push(...lines);
    await tap(page, 'Rematch', 'Start the rematch');
  }
  const count = (word) => all.filter((line) => line.startsWith(word)).length;
  console.log(`${taps} taps in ${count('roll')} turns, with ${count('play')} cards and ${count('shield')} shields`);
  expect(count('shield')).toBeGreaterThan(0);
  expect(taps / count('roll')).toBeLessThanOrEqual(4.5);
}, 600_000);
