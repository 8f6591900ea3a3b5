import { expect } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { demandRules } from '../../src/core/design/rules.ts';
import { parsePlayers } from '../../src/core/players/names.ts';
import { demand } from '../../src/core/problem.ts';
import { findEntry, GAMES } from '../../src/games/index.ts';
import { startGame } from '../../src/node/saves/games.ts';
import { followUp } from '../../src/referee/lines/follow-ups.ts';
import { toAnswer } from '../../src/referee/lines/reply.ts';
import { submit } from '../../src/referee/lines/submit.ts';

const notations = new Map(await Promise.all(GAMES.map(async (entry) => [entry, await entry.notation()])));
const bots = new Map(await Promise.all(GAMES.map(async (entry) => [entry, await entry.bots()])));

/** An unsaved game in this process. `script` is the lines already typed, with `|` between them. */
export function sitAt(name, script = '', { players = '2', rules, deck, houseRules, checked, ...options } = {}) {
  const entry = demand(findEntry(name));
  const { game } = entry;
  const setup = {
    rules: checked ?? demandRules(game, { rules, deck, houseRules }),
    players: demand(parsePlayers(players, game)),
    ...options,
  };
  const table = { ...startGame(game, setup, false), notation: notations.get(entry), bots: bots.get(entry) };
  const opening = finished(followUp(table)).told;
  const seated = {
    table,
    opening,
    type: (line, viewer) => toAnswer(table, submit(table, line, { viewer }), viewer),
    /** Types lines that must all be accepted, and gives the last answer. */
    play(lines) {
      const answers = lines.split('|').map((line) => {
        const answer = seated.type(line);
        expect(answer.ok, `${line}: ${answer.say}`).toBe(true);
        return answer;
      });
      return answers.at(-1);
    },
    /** Types a line that must be refused and change nothing, and gives `code: sentence`. */
    refusal(line) {
      const before = table.history.state;
      const { ok, code, say } = seated.type(line);
      expect(ok, `${line}: ${say}`).toBe(false);
      expect(table.history.state).toBe(before);
      return `${code}: ${say}`;
    },
    view: () => game.view(table.history.state),
    /** One field of every player. */
    each: (field) => seated.view().players.map((player) => player[field]),
  };
  if (script) seated.play(script);
  return seated;
}

/** Get The Key on the corner starts, so that play can begin at once. */
export function sitAtCorners(script, options = {}) {
  return sitAt('gtk', script, { ...options, rules: { start: 'corners', ...options.rules } });
}

export function countBy(items, keyOf) {
  const counts = {};
  for (const item of items) counts[keyOf(item)] = (counts[keyOf(item)] ?? 0) + 1;
  return counts;
}
