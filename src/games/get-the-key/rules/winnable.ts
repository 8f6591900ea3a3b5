// Finds house rules under which nobody could ever win. It errs towards hope: whatever it refuses is certainly lost.
import { inHouseRule } from '../../../core/design/house-rules.js';
import type { RuleFault } from '../../../core/design/rules.js';
import { FACES } from '../../../core/dice.js';
import { range, sum } from '../../../core/lists.js';
import { counted } from '../../../core/words/phrases.js';
import { deckCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import type { Effect } from '../effects/effect.js';
import { type Trigger, triggersOf } from '../effects/house-rules.js';
import { type Cell, formatCell, neighbours } from '../map/grid.js';
import { cornerCells, keyCells } from '../map/places.js';
import { entryCost, isRock } from '../map/ways.js';
import type { Rules } from './declarations.js';

function stepChanges(effects: readonly Effect[]): number[] {
  return effects.flatMap((effect) => (effect.type === 'steps' ? effect.amount : []));
}

function gains(effects: readonly Effect[]): number {
  return sum(stepChanges(effects).filter((change) => change > 0));
}

/** More steps than any one turn can have, or just as many. */
function mostSteps(rules: Rules): number {
  const cards = deckCards(rules.deck).map((card) => gains(cardEffects(rules.deck, card)));
  const isCertain = ({ rule }: Trigger): boolean => rule.when === 'roll' && rule.if === undefined;
  const triggers = triggersOf(rules);
  const rolled = triggers
    .filter(isCertain)
    .flatMap(({ effects }) => stepChanges(effects))
    .reduce((steps, change) => Math.max(0, steps + change), FACES.length);
  const extra = triggers.filter((trigger) => !isCertain(trigger)).map(({ effects }) => gains(effects));
  return rolled + sum(extra) + sum(cards.sort((a, b) => b - a).slice(0, rules.handSize));
}

/** Whether, from some start, a key can be fetched and brought back through cells that cost at most so many steps. */
function hasWay(rules: Rules, steps: number): boolean {
  const rowStarts = (): Cell[] =>
    [1, rules.rows].flatMap((row) => range(1, rules.columns).map((column): Cell => [column, row]));
  const isOpen = (cell: Cell): boolean => !isRock(rules, cell) && entryCost(rules, cell) <= steps;
  const reached = new Map(
    keyCells(rules)
      .filter(isOpen)
      .map((cell) => [formatCell(cell), cell]),
  );
  for (const cell of reached.values())
    for (const next of neighbours(rules, cell).filter(isOpen)) reached.set(formatCell(next), next);
  return (rules.start === 'corners' ? cornerCells(rules) : rowStarts()).some((cell) => reached.has(formatCell(cell)));
}

export function checkWinnable(rules: Rules): RuleFault | undefined {
  const { houseRules = [], deck } = rules;
  const fault = (index: number, message: string): RuleFault => ({
    rules: ['house-rules'],
    index,
    message: inHouseRule(houseRules[index], index, `Nobody could win. ${message}`),
  });
  if (houseRules.length === 0) return undefined;
  const dropper = triggersOf(rules).find(
    ({ rule, effects }) =>
      rule.when === 'key' &&
      (rule.if ?? 'carrying') === 'carrying' &&
      effects.some((effect) => effect.type === 'drop' && (effect.who === 'me' || effect.who === 'all')),
  );
  if (dropper) return fault(dropper.index, 'Every key is dropped as soon as it is picked up.');
  const steps = mostSteps(rules);
  const slower = triggersOf(rules).find(({ effects }) => stepChanges(effects).some((change) => change < 0));
  if (steps === 0 && slower) return fault(slower.index, 'No turn has any steps left to move with.');
  const canMoveKeys = deckCards(deck).some((card) => cardEffects(deck, card).some(({ type }) => type === 'shift'));
  const wall = houseRules.findIndex(({ cost = 1 }) => cost > steps);
  if (wall < 0 || canMoveKeys || hasWay(rules, steps)) return undefined;
  return fault(
    wall,
    `Every way to a key and back enters a cell that costs more than the ${counted(steps, 'step')} that a turn can have. Lower the cost, or leave a gap.`,
  );
}
