import { at } from '../../../core/lists.js';
import { isSeating } from '../../../core/players/seating.js';
import { listed } from '../../../core/words/phrases.js';
import { explainSeating } from '../../../referee/seating.js';
import type { Refusal } from '../outcomes.js';
import { namesOf, openRollOf, type State } from '../state.js';
import { due } from './due.js';
import { namesAt } from './narrate.js';

export function explain(refusal: Refusal, state: State): string {
  const { race } = state;
  const name = 'seat' in refusal ? at(namesOf(race), refusal.seat) : '';
  switch (refusal.why) {
    case 'sign-count':
      return `Give ${refusal.seats.length} signs, for ${listed(namesAt(race, refusal.seats))}.`;
    case 'over':
      return due(state);
    case 'not-due':
      return isSeating({ type: refusal.action })
        ? `Players can come and go only between rounds. ${due(state)}`
        : `It is not time for "${refusal.action}". ${due(state)}`;
    case 'not-tied':
      return `${name} is not in the tie, which is between ${listed(namesAt(race, refusal.seats))}.`;
    case 'has-rolled':
      return `${name} has already rolled in this round. ${due(state)}`;
    case 'no-such-die':
      return `None of ${name}'s dice shows ${refusal.face}. They are ${openRollOf(state.stage, refusal.seat)?.dice.join(' ')}.`;
    case 'blackjack-played':
      return 'Blackjack is played only once a round. Throw rock, paper, scissors.';
    case 'not-under':
      return `Blackjack needs every tied player under the target of ${refusal.target}, and ${name} has ${refusal.sum}.`;
    case 'cannot-swap': {
      const [own = 0, theirs = 0] = [race.spaces[refusal.seat], race.spaces[refusal.other]];
      const why = theirs > own ? 'the nearest ahead of' : 'ahead of';
      return `${namesOf(race)[refusal.other]}, on ${theirs}, is not ${why} ${name}, on ${own}. ${due(state)}`;
    }
    case 'off-track':
      return `A space is 0 to ${race.rules.spaces - 1}, not ${refusal.space}. A correction can't complete the lap.`;
    default:
      return explainSeating(refusal, race.players);
  }
}
