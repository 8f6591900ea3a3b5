import { at } from '../../../core/lists.js';
import type { CommandHelp, Notation } from '../../../referee/notation.js';
import type { UpperBound } from '../game.js';
import { dueSeat, namesOf, openRollOf, type State, swapChoices } from '../state.js';
import { describeHouseRule } from '../steps.js';
import { differences } from './differences.js';
import { board, scores, status } from './display.js';
import { canBlackjack, due, prompt } from './due.js';
import { explain } from './explain.js';
import { format } from './format.js';
import { narrate } from './narrate.js';
import { parse } from './parse.js';
import { ROLLS, settleRoll } from './settle.js';

/** A seat that the command due would accept, so that its example can be typed as it stands. */
function exampleSeat({ race, stage }: State): number {
  if (stage.phase === 'tie') return at(stage.tied, 0);
  return (stage.phase === 'swap' ? swapChoices(race, at(stage.swappers, 0))[0] : undefined) ?? 1;
}

function commands(state: State): (CommandHelp & { possible: boolean })[] {
  const { phase } = state.stage;
  const isOpen = openRollOf(state.stage, dueSeat(state)) !== undefined;
  const name = namesOf(state.race)[exampleSeat(state)];
  const rows: readonly (readonly [string, string, boolean])[] = [
    ['target 4 6', "the lead's two dice", phase === 'target'],
    ['roll 1 1 4', 'three dice, in seat order or after a name', phase === 'roll' && !isOpen],
    [
      'round',
      'the referee rolls the round; also target, roll, hit or rps alone',
      phase === 'target' || (phase === 'roll' && !isOpen),
    ],
    ['reroll 2', "after the referee's roll, roll a die that shows 2 again", isOpen],
    ['keep', 'or keep all three', isOpen],
    ['rps rock paper', 'a sign for each tied player, in seat order', phase === 'tie'],
    [`winner ${name}`, 'a tie settled by hand', phase === 'tie'],
    ['blackjack', 'play the tie out with dice', canBlackjack(state)],
    ['hit 4', 'add one to three dice', phase === 'blackjack'],
    ['stand', 'keep the sum', phase === 'blackjack'],
    [`swap ${name}`, 'change places with a player ahead', phase === 'swap'],
    ['pass', 'stay put', phase === 'swap'],
    [`set ${name} space 3`, 'where a pawn stands', phase !== 'over'],
    [`set lead ${name}`, 'who leads this round', phase !== 'over'],
    [`win ${name}`, 'end the game, naming one or more winners', phase !== 'over'],
  ];
  return rows.map(([usage, meaning, possible]) => ({ usage, meaning, possible, corrects: /^(set|win) /.test(usage) }));
}

function vocabulary({ race }: State, [command, first]: readonly string[]): readonly string[] {
  if (command !== 'set') return [];
  return first === undefined ? [...namesOf(race), 'lead'] : first === 'lead' ? namesOf(race) : ['space'];
}

export const notation: Notation<UpperBound> = {
  parse,
  format,
  throws: ['target', 'roll', 'hit', 'rps', 'round'],
  isCorrection: ({ type }) => type.startsWith('set-'),
  narrate,
  explain,
  differences,
  due,
  prompt,
  scores,
  status,
  board,
  commands,
  vocabulary,
  shortForms: ['Short forms: bare dice mean whatever is due, and 46 114 425 is a whole round.'],
  describeHouseRule,
  settleRoll,
  rolls: ROLLS,
};
