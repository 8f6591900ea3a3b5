import { looksLikeDice, parseRoll } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import { isSeating } from '../../../core/players/seating.js';
import { map } from '../../../core/result.js';
import { alone, splitCommand } from '../../../referee/grammar.js';
import type { Notation } from '../../../referee/notation.js';
import { explainSeating, formatSeating, narrateSeating } from '../../../referee/seating.js';
import { type Pig, pig } from '../game.js';

function due(state: Pig['state']): string {
  const { turn, winners, pot } = pig.view(state);
  return turn === null ? `${winners[0]} has won.` : `${turn} to roll${pot > 0 ? `, or hold ${pot}` : ''}.`;
}

export const notation: Notation<Pig> = {
  parse(line) {
    const [word, rest] = splitCommand(line);
    if (word === 'hold') return alone(word, rest, [{ type: word }]);
    if (word !== 'roll' && !looksLikeDice(line)) return undefined;
    return map(parseRoll(rest, [1], 'A roll is 1 die'), (dice) => [{ type: 'roll', dice }]);
  },
  format: (action, { players }) =>
    isSeating(action) ? formatSeating(action, players) : action.type === 'roll' ? `roll ${action.dice}` : 'hold',
  isCorrection: () => false,
  narrate: ({ state: { players }, events }) =>
    events.map((event) => {
      if (!('points' in event)) return narrateSeating(event, players);
      const { name, score } = at(players, event.seat);
      if (event.type === 'held') return `${name} holds, and has ${score}.`;
      return `${name} rolls ${event.points}${event.points === 1 ? ', and loses the pot' : ''}.`;
    }),
  explain: (refusal, state) =>
    refusal.code === 'not-allowed' ? explainSeating(refusal, state.players) : `Not now. ${due(state)}`,
  due,
  prompt: (state) => due(state).slice(0, -1),
  scores: ({ players }) => players.map(({ name, score }) => `${name} has ${score}`),
  commands: ({ pot }) => [
    { usage: 'roll 4', meaning: 'one die', possible: true },
    { usage: 'hold', meaning: 'score the pot', possible: pot > 0 },
  ],
};
