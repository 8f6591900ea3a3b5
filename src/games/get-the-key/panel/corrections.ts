import { correctionForm, type Field, type Form, winForm } from '../../../referee/panel.js';
import { formatCell } from '../map/grid.js';
import { keysOnMap, namesOf, type State } from '../state.js';

export function corrections(state: State): Form[] {
  const player: Field = { label: 'Player', options: namesOf(state) };
  const cell = { label: 'Cell', example: '4,7' };
  const cards = { label: 'Cards', example: 'A7 P3, or none' };
  const keys = ['none', ...state.keys.map(formatCell)];
  const lying = keysOnMap(state).map(formatCell);
  const onBoard = [
    correctionForm('Where a pawn stands', 'set', player, 'cell', cell),
    correctionForm('The key a player carries', 'set', player, 'key', { label: 'The key from', options: keys }),
    ...(lying.length > 0
      ? [correctionForm('Where a key lies', 'set key', { label: 'The key on', options: lying }, cell)]
      : []),
    correctionForm('A start cell', 'set', player, 'start', { ...cell, example: '5,1' }),
  ];
  const hand = state.hands === 'open' ? cards : { label: 'How many cards', numeric: true };
  const ofCards = [
    correctionForm('A hand', 'set', player, 'hand', hand),
    correctionForm('The discard pile', 'set discard', cards),
    { ...correctionForm('The discards were reshuffled', 'reshuffle'), submit: 'Reshuffle' },
  ];
  return [
    correctionForm('Energy', 'set', player, 'energy', { label: 'Energy', numeric: true }),
    ...(state.board ? onBoard : []),
    correctionForm('Steps left', 'set steps', { label: 'Steps', numeric: true }),
    correctionForm('Whose turn it is', 'set turn', player),
    ...(state.hands === 'dealt' ? [] : ofCards),
    winForm(namesOf(state)),
  ];
}
