import { type Bot, wantsDice } from '../../../core/bots.js';
import type { Chance } from '../../../core/chance.js';
import { type Dice, FACES } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import type { Director } from '../../../lab/study.js';
import { type Action, SIGNS } from '../actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from '../dice.js';
import type { UpperBound } from '../game.js';
import { dueSeat, openRollOf, type Race, type StageOf, type State, swapChoices } from '../state.js';
import { startBlackjack } from '../ties.js';
import { bestReroll, stepsWorth } from './reroll.js';

/** One way to play. Nothing in UpperBound is secret, so it may see the whole race. */
interface Style {
  /** The seat to swap with, or null to pass. */
  swap(race: Race, choices: readonly number[], chance: Chance): number | null;
  wantsBlackjack(chance: Chance): boolean;
  /** How many dice to add in blackjack. None stands. */
  hit(stage: StageOf<'blackjack'>, chance: Chance): number;
  /** Which of its dice to roll again, if any. */
  reroll(race: Race, seat: number, target: number, dice: Dice, chance: Chance): number | undefined;
}

export const racer: Style = {
  swap({ spaces }, choices, chance) {
    const furthest = choices.reduce((most, seat) => Math.max(most, at(spaces, seat)), 0);
    const best = choices.filter((seat) => spaces[seat] === furthest);
    // Always taking the first of equals would count against the early seats.
    return best.length > 0 ? chance.pick(best) : null;
  },
  wantsBlackjack: () => false,
  /** It adds a die while that can't bust it, or while it is behind and more faces are safe than not. */
  hit({ contest: { target }, sums, due }) {
    const own = at(sums, due);
    const isBehind = sums.some((sum, place) => place !== due && sum >= own && sum <= target);
    return Number(target - own >= FACES.length || (isBehind && target - own > FACES.length / 2));
  },
  reroll: (race, seat, target, dice) => bestReroll(dice, stepsWorth(race, seat, target)),
};

export const random: Style = {
  swap: (_, choices, chance) => chance.pick([null, ...choices]),
  wantsBlackjack: (chance) => chance.pick([true, false]),
  hit: (_, chance) => chance.pick([0, 1, 2, 3]),
  reroll: (_race, _seat, _target, dice, chance) => chance.pick([null, ...dice.keys()]) ?? undefined,
};

export function botOf(style: Style): Bot<UpperBound> {
  return ({ race, stage }, seat, chance) => {
    switch (stage.phase) {
      case 'roll': {
        const open = openRollOf(stage, seat);
        if (open === undefined) return undefined;
        const die = style.reroll(race, seat, stage.target, open.dice, chance);
        const whose = seat === stage.due ? undefined : { player: at(race.players, seat).id };
        return die === undefined ? { type: 'keep', ...whose } : { type: 'reroll', face: at(open.dice, die), ...whose };
      }
      case 'tie':
        return style.wantsBlackjack(chance) ? { type: 'blackjack' } : undefined;
      case 'blackjack': {
        const count = style.hit(stage, chance);
        return count === 0 ? { type: 'stand' } : { type: 'dice', count };
      }
      case 'swap': {
        const other = style.swap(race, swapChoices(race, seat), chance);
        return other === null ? { type: 'pass' } : { type: 'swap', player: at(race.players, other).id };
      }
      case 'target':
      case 'over':
        return undefined;
    }
  };
}

export function director(bots: readonly Bot<UpperBound>[]): Director<UpperBound> {
  const breakTie = (state: State, stage: StageOf<'tie'>, chance: Chance): Action => {
    const isAgreed = stage.tied.every((seat) => at(bots, seat)(state, seat, chance)?.type === 'blackjack');
    if (isAgreed && startBlackjack(state.race, stage).ok) return { type: 'blackjack' };
    return { type: 'rps', signs: stage.tied.map(() => chance.pick(SIGNS)) };
  };
  const next: Director<UpperBound>['next'] = (state, chance) => {
    const { race, stage } = state;
    if (stage.phase === 'target') return { type: 'target', dice: chance.dice(DICE_IN_TARGET) };
    if (stage.phase === 'roll') {
      const open = stage.open.length > 0 ? openRollOf(stage, stage.due) : undefined;
      if (open === undefined)
        return { type: race.rules.reroll === 'one' ? 'throw' : 'roll', dice: chance.dice(DICE_IN_ROLL) };
      if (open.again !== undefined) return { type: 'die', dice: chance.dice(1) };
    }
    if (stage.phase === 'tie') return breakTie(state, stage, chance);
    const seat = dueSeat(state) ?? 0;
    const decision = at(bots, seat)(state, seat, chance);
    if (decision === undefined) throw new Error(`Bots have no move in the ${stage.phase} phase.`);
    return wantsDice(decision) ? { type: 'hit', dice: chance.dice(decision.count) } : decision;
  };
  return { next };
}
