import { GOALS } from '../actions.js';
import { deckCards } from '../cards.js';
import { formatCell } from '../map/grid.js';
import { namesOf, type State } from '../state.js';

function settable(state: State, names: readonly string[], words: readonly string[]): readonly string[] {
  if (words.length === 0) return [...names, 'discard', 'key', 'steps', 'turn'];
  if (words.includes('hand') || words[0] === 'discard') return deckCards(state.rules.deck);
  if (words[0] === 'turn') return names;
  if (words.at(-1) === 'key') return [...state.keys.map(formatCell), 'none'];
  const fields = ['energy', 'cell', 'key', 'start', 'hand'];
  return words.some((word) => word === 'steps' || fields.includes(word)) ? [] : fields;
}

export function vocabulary(state: State, [command, ...words]: readonly string[]): readonly string[] {
  if (command === 'set') return settable(state, namesOf(state), words);
  if (command === 'move') return words.length === 0 ? GOALS : [];
  // A line may draw several cards.
  return command === 'draw' ? state.stock : [];
}
