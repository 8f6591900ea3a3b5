import { at, range } from '../../../core/lists.js';
import { flow, playerMarks, tabulate } from '../../../core/words/columns.js';
import { counted } from '../../../core/words/phrases.js';
import { sortedCards } from '../cards.js';
import { type Cell, formatCell, formatCells, sameCell } from '../map/grid.js';
import { isRock } from '../map/ways.js';
import { drawPileSize, keysOnMap, namesOf, playerAt, type State } from '../state.js';

export function scores({ players }: State): string[] {
  return players.map(({ name, away, bot, energy, cell, key, skips }) =>
    [
      away ? `${name} (away)` : bot ? `${name} (bot)` : name,
      `${energy} energy`,
      ...(cell ? [`on ${formatCell(cell)}`] : []),
      ...(key ? ['KEY'] : []),
      ...(skips ? ['(misses a turn)'] : []),
    ].join(' '),
  );
}

export function status(state: State): string[] {
  const shown = (cell: Cell | null): string => (cell ? formatCell(cell) : '-');
  const rows = state.players.map((player, seat) => [
    `${seat + 1}`,
    `${player.name}${player.away ? ' (away)' : player.skips ? ' (misses a turn)' : ''}`,
    `${player.energy}`,
    ...(state.board ? [shown(player.cell), shown(player.start), shown(player.key)] : []),
    state.hands === 'open' ? sortedCards(player.hand).join(' ') : counted(player.held, 'card'),
  ]);
  const header = ['', `Round ${state.round}`, 'Energy', ...(state.board ? ['Cell', 'Start', 'Key'] : []), 'Hand'];
  return [
    ...tabulate([header, ...rows], [2]),
    ...(state.board ? [`Keys on the map: ${formatCells(keysOnMap(state))}.`] : []),
    `Draw pile: ${counted(drawPileSize(state), 'card')}. Discards: ${sortedCards(state.discard).join(' ') || 'none'}.`,
    ...(state.hands === 'hidden' ? ["The referee counts cards but can't see hands."] : []),
  ];
}

const CELL_WIDTH = 3;
const LABEL_WIDTH = 3;

/** How the cells of a house rule are marked, by its place among those that mark any. */
function ruleMark(index: number): string {
  return `~${index + 1}`;
}

/** One line for each row, so that the standard map fits 80×24. The lower dots are the lower, even columns. */
export function board(state: State, width: number): string[] {
  if (!state.board) return ['This game has no board: the referee keeps only energy and cards.'];
  const { rules, players } = state;
  const marks = playerMarks(namesOf(state));
  const keys = keysOnMap(state);
  const marked = (rules.houseRules ?? []).filter((rule) => rule.at);
  const symbol = (cell: Cell): string => {
    const standing = marks.filter((_, seat) => sameCell(playerAt(state, seat).cell, cell)).join('');
    const text = standing + (keys.some((key) => sameCell(key, cell)) ? '*' : '');
    if (text !== '') return text.length > CELL_WIDTH ? `${text.slice(0, CELL_WIDTH - 1)}+` : text;
    if (isRock(rules, cell)) return '###';
    const owner = players.findIndex((player) => sameCell(player.start, cell));
    const mark = marked.findIndex(({ at: cells = [] }) => cells.some((one) => sameCell(one, cell)));
    return owner >= 0 ? `(${at(marks, owner)})` : mark >= 0 ? ruleMark(mark) : cell[0] % 2 === 0 ? '.' : '·';
  };
  const centred = (text: string): string => text.padStart(CELL_WIDTH - 1).padEnd(CELL_WIDTH);
  // A map wider than the terminal is shown round the mover.
  const count = Math.max(1, Math.min(rules.columns, Math.floor((width - LABEL_WIDTH - 1) / CELL_WIDTH)));
  const focus = playerAt(state, state.mover).cell?.[0] ?? rules.keyColumn;
  const first = Math.max(1, Math.min(focus - Math.floor(count / 2), rules.columns - count + 1));
  const columns = range(first, first + count - 1);
  const line = (label: string, cells: readonly string[]): string =>
    `${label.padStart(LABEL_WIDTH)} ${cells.map(centred).join('')}`.trimEnd();
  const legend = players.map(
    ({ name, cell, key }, seat) =>
      `${marks[seat]} ${name}${cell ? ` ${formatCell(cell)}` : ''}${key ? ' with a key' : ''}`,
  );
  return [
    line('', columns.map(String)),
    ...range(1, rules.rows).map((row) =>
      line(
        String(row),
        columns.map((column) => symbol([column, row])),
      ),
    ),
    ...flow(
      [
        ...legend,
        '* key',
        ...(rules.rocks.length > 0 ? ['### rock'] : []),
        ...marked.map(({ name }, index) => `${ruleMark(index)} ${name}`),
        '( ) start',
        '. sits half a cell lower',
      ],
      width,
      '   ',
    ),
  ];
}
