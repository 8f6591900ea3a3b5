import { formatDice } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import { listed } from '../../../core/words/phrases.js';
import { currentTarget, dueSeat, namesOf, openRollOf, type State, swapChoices } from '../state.js';
import { startBlackjack } from '../ties.js';
import { namesAt } from './narrate.js';

export function canBlackjack({ race, stage }: State): boolean {
  return stage.phase === 'tie' && startBlackjack(race, stage).ok;
}

function dueName(state: State): string {
  return at(namesOf(state.race), dueSeat(state) ?? 0);
}

export function due(state: State): string {
  const { race, stage } = state;
  const name = dueName(state);
  const open = openRollOf(stage, dueSeat(state));
  if (open) return `${name} has ${formatDice(open.dice)} for ${currentTarget(stage)}: keep them, or reroll one.`;
  switch (stage.phase) {
    case 'target':
      return `Round ${race.round}: ${name} rolls two dice for the target.`;
    case 'roll':
      return `${name} to roll three dice for ${stage.target}${race.rules.reroll === 'one' ? ', and one of them again if they like' : ''}.`;
    case 'tie':
      return `${listed(namesAt(race, stage.tied))} throw rock, paper, scissors${canBlackjack(state) ? ', or agree on blackjack' : ''}.`;
    case 'blackjack':
      return `${name} has ${stage.sums[stage.due]} of ${stage.contest.target}: hit with 1 to 3 dice, or stand.`;
    case 'swap': {
      const choices = swapChoices(race, at(stage.swappers, 0)).map(
        (seat) => `${namesOf(race)[seat]} (space ${race.spaces[seat]})`,
      );
      return choices.length > 0
        ? `${name} may swap with ${listed(choices, 'or')}, or pass.`
        : `Nobody is ahead of ${name} now: pass.`;
    }
    case 'over':
      return `The game is over: ${listed(namesAt(race, stage.winners))} ${stage.winners.length > 1 ? 'have' : 'has'} won.`;
  }
}

export function prompt(state: State): string {
  const { race, stage } = state;
  if (stage.phase === 'over') return 'Game over';
  if (stage.phase === 'tie') return `${namesAt(race, stage.tied).join(', ')} to throw`;
  if (openRollOf(stage, dueSeat(state))) return `${dueName(state)} to keep or reroll`;
  const task = { target: 'roll the target', roll: 'roll', blackjack: 'hit or stand', swap: 'swap or pass' };
  return `${dueName(state)} to ${task[stage.phase]}`;
}
