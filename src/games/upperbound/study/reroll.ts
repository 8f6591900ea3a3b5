import { allRolls, type Dice, FACES } from '../../../core/dice.js';
import { at, range, sum } from '../../../core/lists.js';
import { DICE_IN_ROLL, resolveRoll } from '../dice.js';
import { allows } from '../round.js';
import { type Race, swapChoices } from '../state.js';
import { stepRules } from '../steps.js';

/** The furthest that a sum can be from a target. */
const WIDEST_GAP = 36 - DICE_IN_ROLL;

/** The die whose reroll has the best mean worth, if that beats keeping all three. */
export function bestReroll(dice: Dice, worth: (dice: Dice) => number): number | undefined {
  let best: number | undefined;
  // Totals over the six faces; the margin keeps rounding from deciding a draw.
  let highest = FACES.length * worth(dice) + 1e-9;
  for (let die = 0; die < dice.length; die++) {
    const tried = dice.slice();
    let total = 0;
    for (const face of FACES) {
      tried[die] = face;
      total += worth(tried);
    }
    if (total <= highest) continue;
    best = die;
    highest = total + 1e-9;
  }
  return best;
}

/** How far from a target the sum ends, for every equally likely roll and reroll of a player who aims to be near. */
export function gapsFrom(target: number, mayReroll: boolean): number[] {
  const gapOf = (dice: Dice): number => Math.abs(sum(dice) - target);
  return allRolls(DICE_IN_ROLL).flatMap((dice) => {
    if (!mayReroll) return [gapOf(dice)];
    const die = bestReroll(dice, (tried) => -gapOf(tried));
    return FACES.map((face) => gapOf(die === undefined ? dice : dice.with(die, face)));
  });
}

const knownChances = new Map<number, readonly number[]>();

/** By gap: the chance of beating so many rivals, who reroll too. A tie counts half. */
function chancesToBeat(target: number, rivals: number): readonly number[] {
  const key = 100 * rivals + target;
  const known = knownChances.get(key);
  if (known) return known;
  const gaps = gapsFrom(target, true);
  const chances = range(0, WIDEST_GAP).map(
    (own) => (sum(gaps.map((gap) => (1 + Math.sign(gap - own)) / 2)) / gaps.length) ** rivals,
  );
  knownChances.set(key, chances);
  return chances;
}

/** The steps that dice are worth to a seat on average. It doesn't look at others' dice, so a late seat gains nothing. */
export function stepsWorth(race: Race, seat: number, target: number): (dice: Dice) => number {
  const { rules, players, spaces } = race;
  const swapGain = swapChoices(race, seat).reduce(
    (most, other) => Math.max(most, at(spaces, other) - at(spaces, seat)),
    0,
  );
  const chances = chancesToBeat(target, players.length - 1);
  const house = stepRules(rules).round.filter((rule) => rule.house && allows(race, seat, rule));
  return (dice) => {
    const roll = resolveRoll(dice);
    const { sum: total, triple, allEven, allOdd } = roll;
    const wins = at(chances, Math.abs(total - target));
    const exact = total === target ? rules.exactSteps : 0;
    const loses = rules.losers === 'back' && exact === 0 && !triple && !allOdd ? 1 - wins : 0;
    let worth = wins * rules.winSteps + exact + Number(triple) - Number(allOdd) - loses + (allEven ? swapGain : 0);
    for (const { happens, steps } of house) {
      const given = (hasWon: boolean): number => Number(happens({ roll, target, hasWon, isBust: false }));
      worth += steps * (wins * given(true) + (1 - wins) * given(false));
    }
    return worth;
  };
}
