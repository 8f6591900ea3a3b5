// Why a hint is a good idea, read off the table that it leads to.
import { counted, listed } from '../../../core/words/phrases.js';
import type { Action } from '../actions.js';
import { getTheKey } from '../game.js';
import { cardCost } from '../rules/rulebook.js';
import { everybodysStepsToGo, keysOnMap, playerAt, type State, stepsToGo } from '../state.js';

/** What an action gains its player and costs their rivals, each as words that follow "It". */
function gains(before: State, after: State, seat: number): string[] {
  const [was, now] = [everybodysStepsToGo(before), everybodysStepsToGo(after)];
  const [me, later] = [playerAt(before, seat), playerAt(after, seat)];
  const nearer = (was[seat] ?? 0) - (now[seat] ?? 0);
  const ofRivals = after.players.flatMap((rival, other) => {
    const { energy, key, skips } = playerAt(before, other);
    const lost = (now[other] ?? 0) - (was[other] ?? 0);
    if (other === seat) return [];
    return [
      key && !rival.key
        ? `takes ${rival.name}'s key away`
        : lost > 0 && Number.isFinite(lost) && `sets ${rival.name} back ${counted(lost, 'step')}`,
      rival.energy < energy && `costs ${rival.name} ${energy - rival.energy} energy`,
      rival.skips && !skips && `makes ${rival.name} miss a turn`,
    ];
  });
  const all = [
    later.key && !me.key && 'gets you a key',
    nearer > 0 &&
      Number.isFinite(nearer) &&
      `brings you ${counted(nearer, 'step')} nearer the win, with ${now[seat]} to go`,
    seat === before.mover &&
      after.steps > before.steps &&
      `gives you ${counted(after.steps - before.steps, 'more step')} this turn`,
    later.energy > me.energy && `gains you ${later.energy - me.energy} energy`,
    ...ofRivals,
  ];
  return all.filter((words) => typeof words === 'string');
}

export function reason(before: State, seat: number, action: Action): string | undefined {
  const step = getTheKey.apply(before, action);
  if (!step.ok) return undefined;
  const after = step.value.state;
  const { energy } = playerAt(before, seat);
  const unseen = before.hands === 'hidden' ? " The referee can't see your cards, so this leaves them out." : '';
  if (after.winners.includes(seat)) return 'It takes your key home, and wins the game.';
  switch (action.type) {
    case 'place':
      return `From there, fetching a key and coming back takes ${counted(stepsToGo(after.rules, playerAt(after, seat), keysOnMap(after)), 'step')}.`;
    case 'end':
      return `${before.steps > 0 ? 'No move would help you' : 'You have no steps left'}, and ${energy > 0 ? `your ${energy} energy keeps for a better card` : 'no card is worth playing'}.${unseen}`;
    case 'pass':
      return 'No shield that you can pay for would save enough steps.';
    case 'discard':
      return 'It is the least useful of your cards, and you will draw another.';
    default: {
      const price = 'card' in action ? `, for ${cardCost(before.rules, action.card)} energy` : '';
      const all = listed(gains(before, after, seat));
      return all ? `It ${all}${price}.${unseen}` : `It frees a place in your hand for a new card${price}.`;
    }
  }
}
