import { counted } from '../../../core/words/phrases.js';
import type { Actions, Button, Spot } from '../../../referee/panel.js';
import { type Cell, formatCell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { move } from '../play/turn.js';
import { goalOf, keysOnMap, playerAt, type State } from '../state.js';

const END: Button = { label: 'End turn', line: 'end' };

/**
 * What a move leads to: the win; `more` to do, since it finds a key or a house rule with steps in hand, or the rule
 * gives energy or has the table do something; `little`, when it finds one of those but only a card could follow; or
 * `nothing`.
 */
function sequel(state: State, cell: Cell): 'win' | 'more' | 'little' | 'nothing' {
  const moved = move(state, cell);
  if (!moved.ok) return 'more';
  const { state: after, events } = moved.value;
  if (after.phase === 'over') return 'win';
  if (!events.some(({ type }) => type === 'took-key' || type === 'fired')) return 'nothing';
  const isReadOut = events.some((event) => event.type === 'fired' && !state.rules.houseRules?.[event.rule]?.does);
  const isRicher = playerAt(after, state.mover).energy > playerAt(state, state.mover).energy;
  return after.steps > 0 || isRicher || isReadOut ? 'more' : 'little';
}

/** The one line that moves to a cell and ends the turn, unless the move may leave something to do. */
export function closingMove(state: State, cell: Cell): Spot['closing'] {
  const next = sequel(state, cell);
  if (next === 'win') return { line: `move ${formatCell(cell)}`, detail: 'and win' };
  return next === 'more' ? undefined : { line: `${formatCell(cell)} end`, detail: 'and end turn' };
}

export function turnActions(state: State): Actions {
  if (state.phase !== 'act') return {};
  const { rules, steps } = state;
  const player = playerAt(state, state.mover);
  const goal = goalOf(rules, player, keysOnMap(state));
  const end = { ...END, isSuggested: true };
  if (goal === null || player.cell === null) return { main: end };
  const cell = walkTowards(rules, player.cell, goal, steps);
  const label = player.key ? 'Towards home' : 'Towards key';
  const towards = { label, line: `move ${formatCell(cell)}`, detail: `to ${formatCell(cell)}` };
  if (sameCell(cell, player.cell) && !sameCell(cell, goal)) {
    const [detail, lack] = steps === 0 ? ['no steps', 'no steps left'] : ['too few steps', 'too few steps to go on'];
    return { side: { ...towards, detail, refusal: `${player.name} has ${lack}.` }, main: end };
  }
  const stay = { ...END, caution: `${player.name} can still move to ${formatCell(cell)}.` };
  const closing = closingMove(state, cell);
  if (closing === undefined) return { side: { ...towards, isSuggested: true }, main: stay };
  const main = { label, line: closing.line, detail: `${formatCell(cell)} ${closing.detail}`, isSuggested: true };
  if (sequel(state, cell) !== 'little') return { side: { ...stay, detail: 'stay here' }, main };
  return {
    side: { label: `Move to ${formatCell(cell)}`, line: towards.line, detail: 'and play on' },
    main,
    spare: stay,
  };
}

export function goalWords(state: State): string | undefined {
  const player = playerAt(state, state.mover);
  if (player.cell === null) return undefined;
  const goal = goalOf(state.rules, player, keysOnMap(state));
  if (goal === null) return 'No key lies on the map.';
  return `${player.key ? 'Home' : 'The key'} is ${counted(wayLength(state.rules, player.cell, goal), 'step')} away.`;
}
