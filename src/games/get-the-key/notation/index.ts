import { parseRoll } from '../../../core/dice.js';
import { map } from '../../../core/result.js';
import { capitalised } from '../../../core/words.js';
import type { CommandHelp, Notation } from '../../../referee/notation.js';
import { DICE_IN_ROLL, resolveRoll } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { formatCell } from '../map.js';
import { orderGroup } from '../setup.js';
import { keysOnMap, playerAt, type State } from '../state.js';
import { board, scores, status } from './display.js';
import { candidateCards, due, possibleShielders, prompt } from './due.js';
import { explain } from './explain.js';
import { format } from './format.js';
import { describeRoll, narrate } from './narrate.js';
import { parse, ROLL_NEEDS } from './parse.js';

function commands(state: State): (CommandHelp & { possible: boolean })[] {
  const { phase } = state;
  const live = phase !== 'over';
  const { name } = playerAt(state, possibleShielders(state)[0] ?? (state.mover + 1) % state.players.length);
  const key = `${state.rules.keyColumn},${state.rules.keyRows[0]}`;
  const rows: readonly (readonly [string, string, boolean])[] = [
    ['place 5,1', 'take a start cell', phase === 'place'],
    ['draw A7 P3', 'the cards drawn, with open hands', phase === 'draw'],
    ['roll 4 4 2 2 3', 'five dice, the movement die last', phase === 'roll'],
    ['order 17 21 9', 'five-dice totals for turn order', orderGroup(state) !== undefined],
    [`shield ${name} S3`, 'answer the latest push', state.push !== null],
    ['play A7', 'pay for a card and play it', phase === 'act'],
    [`move ${key}`, 'spend steps', phase === 'act' && state.board],
    ['end', 'end the turn', phase === 'act'],
    [`win ${name}`, 'name the winner, with no board', live && !state.board],
    [`set ${name} energy 5`, "a player's energy", live],
    [`set ${name} cell 4,3`, 'where a pawn stands', live],
    [`set ${name} key ${key}`, 'the key a player carries, or none', live],
    [`set ${name} start 3,1`, "a player's start cell", live],
    [`set ${name} hand A7 P3`, "a player's cards", live],
    ['set discard A1 S2', 'the discard pile', live],
    ['set steps 3', 'the steps left in this turn', live],
    [`set turn ${name}`, 'who rolls next', live],
    ['reshuffle', 'the discards went into the draw pile', live],
  ];
  return rows.map(([usage, meaning, possible]) => ({ usage, meaning, possible }));
}

export const notation: Notation<GetTheKey> = {
  parse,
  format,
  isCorrection: ({ type }) => type.startsWith('set-') || type === 'reshuffle',
  narrate,
  explain,
  wasDue: (refusal, earlier) => refusal.why === 'no-push' && earlier.push !== null,
  due,
  prompt,
  scores,
  status,
  board,
  commands,
  vocabulary: (state) => [
    ...state.players.map((player) => player.name),
    ...['energy', 'cell', 'key', 'start', 'hand', 'discard', 'steps', 'turn', 'none'],
    ...state.players.flatMap((_, seat) => candidateCards(state, seat)),
    ...(state.phase === 'draw' ? state.stock : []),
    ...keysOnMap(state).map(formatCell),
  ],
  shortForms: ['Short forms: 44223 rolls, a7 plays, 11,6 moves and e ends. They fit on one line.'],
  houseRule: {
    name: 'start',
    value: 'corners',
    question: 'As written, a start near the key column wins within a few turns. Use the corner starts (recommended)?',
  },
  settleRoll: (rules, typed) =>
    map(parseRoll(typed, [DICE_IN_ROLL], ROLL_NEEDS), (dice) => {
      const outcome = resolveRoll(rules, dice);
      const { energy, steps, matches } = outcome;
      return { energy, steps, dice, matches, say: capitalised(describeRoll(rules, dice, outcome)) };
    }),
};
