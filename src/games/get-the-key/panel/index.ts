import { at } from '../../../core/lists.js';
import {
  type Button,
  type Control,
  correctionForm,
  type Field,
  type Form,
  type Panel,
  playerField,
  type Screen,
} from '../../../referee/panel.js';
import { cardValue } from '../cards.js';
import { DICE_IN_ROLL } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { formatCell, keyCells, sameCell, walkTowards } from '../map.js';
import { narratePush, pushUnits } from '../notation/narrate.js';
import { orderGroup } from '../setup.js';
import { dueSeat, goalOf, keysOnMap, namesOf, playerAt, type State } from '../state.js';
import { landing } from '../turn.js';
import { drawRows, playRows, shieldRows } from './cards.js';
import { scene } from './scene.js';

function orderForms(state: State): Form[] {
  const seats = orderGroup(state);
  if (seats === undefined) return [];
  const totals = seats.map(
    (seat): Field => ({ label: `${playerAt(state, seat).name}: five dice, summed`, numeric: true }),
  );
  return [
    {
      kind: 'form',
      title: 'Roll for turn order',
      parts: ['order', ...totals],
      submit: 'Set the order',
      optional: state.untouched,
    },
  ];
}

function phaseControls(state: State): Control[] {
  const { name } = playerAt(state, dueSeat(state) ?? state.mover);
  if (state.phase === 'draw') return drawRows(state);
  if (state.phase === 'roll')
    return [{ kind: 'dice', title: `${name} rolls`, command: 'roll', count: DICE_IN_ROLL, apart: 'Move' }];
  return state.phase === 'act' ? playRows(state) : [];
}

function actions(state: State): Button[] {
  if (state.phase !== 'act') return [];
  const end = { label: 'End turn', line: 'end' };
  const player = playerAt(state, state.mover);
  const goal = goalOf(player, keysOnMap(state));
  if (goal === null || player.cell === null) return [end];
  const cell = walkTowards(state.rules, player.cell, goal, state.steps);
  const stuck = state.steps === 0 && !sameCell(cell, goal);
  const label = player.key ? 'Towards home' : 'Towards key';
  const line = `move ${formatCell(cell)}`;
  return [
    stuck
      ? { label, line, detail: 'no steps', refusal: `${player.name} has no steps left.` }
      : { label, line, detail: `to ${formatCell(cell)}` },
    end,
  ];
}

/** After a push that moved anyone: who goes where, and their shields. It stays once shields have cancelled it. */
function pause(state: State): Screen['pause'] {
  const { push } = state;
  if (push === null) return undefined;
  const full = cardValue(push.card);
  const hit = state.players
    .map((_, seat) => seat)
    .filter(
      (seat) =>
        seat !== state.mover &&
        !sameCell(landing(state, seat, at(push.origins, seat), full)?.to ?? null, at(push.origins, seat)),
    );
  if (hit.length === 0) return undefined;
  const lines = hit.map((seat) => {
    const [from, amount] = [at(push.origins, seat), at(push.amounts, seat)];
    const landed = landing(state, seat, from, amount);
    if (from && landed) return narratePush(state, { type: 'pushed', seat, from, ...landed });
    return `${playerAt(state, seat).name} goes back ${pushUnits(state.rules, amount)}.`;
  });
  return {
    title: `${playerAt(state, state.mover).name} played ${push.card}. Any shields?`,
    lines,
    controls: hit.flatMap((seat) => shieldRows(state, seat)),
  };
}

function corrections(state: State): Form[] {
  const player = playerField(namesOf(state));
  const cell = { label: 'Cell', example: '4,7' };
  const cards = { label: 'Cards', example: 'A7 P3, or none' };
  const keys = ['none', ...keyCells(state.rules, state.players.length).map(formatCell)].map((value) => ({
    label: value,
    value,
  }));
  const onBoard = [
    correctionForm('Where a pawn stands', 'set', player, 'cell', cell),
    correctionForm('The key a player carries', 'set', player, 'key', { label: 'The key from', options: keys }),
    correctionForm('A start cell', 'set', player, 'start', { ...cell, example: '5,1' }),
  ];
  return [
    correctionForm('Energy', 'set', player, 'energy', { label: 'Energy', numeric: true }),
    ...(state.board ? onBoard : []),
    correctionForm('Steps left', 'set steps', { label: 'Steps', numeric: true }),
    correctionForm('Whose turn it is', 'set turn', player),
    correctionForm('A hand', 'set', player, 'hand', cards),
    correctionForm('The discard pile', 'set discard', cards),
    { ...correctionForm('The discards were reshuffled', 'reshuffle'), submit: 'Reshuffle' },
  ];
}

function winForms(state: State): Form[] {
  if (state.board || state.phase === 'over') return [];
  const parts = ['win', playerField(namesOf(state), 'Winner')];
  return [{ kind: 'form', title: 'Someone is home with a key', parts, submit: 'End the game', optional: true }];
}

export const panel: Panel<GetTheKey> = {
  screen: (state) => ({
    standings: state.players.map(({ energy, cell, key }) =>
      [`${energy} energy`, cell && formatCell(cell), key && 'key'].filter(Boolean).join(' · '),
    ),
    controls: [...phaseControls(state), ...orderForms(state), ...winForms(state)],
    actions: actions(state),
    scene: state.board ? scene(state) : undefined,
    pause: pause(state),
    corrections: corrections(state),
  }),
};
