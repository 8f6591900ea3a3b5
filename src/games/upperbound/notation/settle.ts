import { parseDice } from '../../../core/dice.js';
import { at, range } from '../../../core/lists.js';
import { err, map, ok, type Result } from '../../../core/result.js';
import { counted, listed } from '../../../core/words/phrases.js';
import type { QuickRoll, Verdict } from '../../../referee/notation.js';
import { PLAYERS, type Rules } from '../declarations.js';
import { closestSeats, DICE_IN_ROLL, DICE_IN_TARGET, type Roll, resolveRoll, targetOf } from '../dice.js';
import { describeHouseRule, stepRules } from '../steps.js';
import { describeRoll, rollEffects } from './narrate.js';
import { splitRolls } from './parse.js';

export const ROLLS: readonly QuickRoll[] = [
  { name: 'A roll', throws: [{ label: "One player's three dice", count: DICE_IN_ROLL }] },
  {
    name: 'A round',
    throws: [
      { label: "The target's two dice", count: DICE_IN_TARGET },
      ...range(1, PLAYERS.max).map((seat) => ({ label: `Player ${seat}'s three dice`, count: DICE_IN_ROLL })),
    ],
  },
];

function rollFacts(rules: Rules, roll: Roll, target?: number): Record<string, unknown> {
  const step = Number(roll.triple) - Number(roll.allOdd) + (roll.sum === target ? rules.exactSteps : 0);
  return { ...roll, step, swap: roll.allEven && rules.swap !== 'off', effects: rollEffects(rules, roll) };
}

/** The house rules that some of these rolls may set off. Whether they do turns on a game in progress. */
function houseRules(rules: Rules, rolls: readonly Roll[], target = 0): string[] {
  return stepRules(rules).round.flatMap(({ house, happens }) =>
    house && rolls.some((roll) => happens({ roll, target, hasWon: target > 0, isBust: false }))
      ? `${house.name}: ${describeHouseRule(rules, house)}`
      : [],
  );
}

/** Two dice are a target, three a roll, and two followed by three for each player a round. */
export function settleRoll(rules: Rules, typed: string): Result<Verdict, string> {
  const parsed = parseDice(typed);
  if (!parsed.ok) return parsed;
  const dice = parsed.value;
  if (dice.length === DICE_IN_ROLL) {
    const roll = resolveRoll(dice);
    return ok({ ...rollFacts(rules, roll), say: [describeRoll(rules, roll), ...houseRules(rules, [roll])].join(' ') });
  }
  const players = (dice.length - DICE_IN_TARGET) / DICE_IN_ROLL;
  if (!Number.isInteger(players) || players < 0 || players > PLAYERS.max) {
    return err(
      `Type 2 dice for a target, 3 for a roll, or a round of up to ${PLAYERS.max} players such as 46 114 425. You typed ${counted(dice.length, 'die', 'dice')}.`,
    );
  }
  const target = targetOf(dice);
  const opening = `The target is ${at(dice, 0)} × ${at(dice, 1)} = ${target}.`;
  if (players === 0) return ok({ target, dice, say: opening });
  return map(splitRolls(typed, dice, [DICE_IN_TARGET, ...Array<number>(players).fill(DICE_IN_ROLL)]), (thrown) => {
    const rolls = thrown.slice(1).map(resolveRoll);
    const closest = closestSeats(target, rolls).map((seat) => seat + 1);
    const lines = rolls.map((roll, seat) => `Player ${seat + 1}: ${describeRoll(rules, roll, target)}`);
    const result =
      closest.length > 1
        ? `Players ${listed(closest)} are tied.`
        : `Player ${closest[0]} is closest and wins the round${rules.winSteps > 1 ? ` (+${rules.winSteps})` : ''}.`;
    const sums = rolls.map((roll) => roll.sum);
    return {
      target,
      sums,
      closest,
      winSteps: rules.winSteps,
      rolls: rolls.map((roll) => rollFacts(rules, roll, target)),
      say: [opening, ...lines, result, ...houseRules(rules, rolls, target)].join('\n'),
    };
  });
}
