import { cardType, deckCards } from '../cards.js';
import { formatCell, keyCells } from '../map.js';
import { goalOf, keysOnMap, namesOf, playerAt, type State } from '../state.js';
import { candidateCards } from './due.js';

function settable(state: State, names: readonly string[], words: readonly string[]): readonly string[] {
  if (words.length === 0) return [...names, 'discard', 'steps', 'turn'];
  if (words.includes('hand') || words[0] === 'discard') return deckCards(state.rules.deck);
  if (words[0] === 'turn') return names;
  if (words.at(-1) === 'key') return [...keyCells(state.rules, names.length).map(formatCell), 'none'];
  const fields = ['energy', 'cell', 'key', 'start', 'hand'];
  return words.some((word) => word === 'steps' || fields.includes(word)) ? [] : fields;
}

export function vocabulary(state: State, [command, ...words]: readonly string[]): readonly string[] {
  const names = namesOf(state);
  switch (command) {
    case 'play':
      return candidateCards(state, state.mover);
    case 'draw':
      return state.stock;
    case 'move': {
      const goal = goalOf(playerAt(state, state.mover), keysOnMap(state));
      return goal ? [formatCell(goal)] : [];
    }
    case 'shield':
      return words.length === 0
        ? names.toSpliced(state.mover, 1)
        : names.flatMap((_, seat) => candidateCards(state, seat)).filter((card) => cardType(card) === 'shield');
    case 'win':
      return names;
    case 'set':
      return settable(state, names, words);
    default:
      return [];
  }
}
