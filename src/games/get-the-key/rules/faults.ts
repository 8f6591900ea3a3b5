import { deckSize } from '../../../core/design/deck.js';
import { inHouseRule } from '../../../core/design/house-rules.js';
import type { RuleFault } from '../../../core/design/rules.js';
import { counted } from '../../../core/words/phrases.js';
import { cardOf, rowOf } from '../cards.js';
import { allCells, type Cell, formatCell, onMap, sameCell } from '../map/grid.js';
import { isStartCell, keyholes } from '../map/places.js';
import { cellsApart, isRock } from '../map/ways.js';
import { PLAYERS, type Rules } from './declarations.js';
import { checkWinnable } from './winnable.js';

function checkKeys({ columns, rows, keyColumn, keyRows, keys }: Rules): RuleFault | undefined {
  if (keyColumn > columns) {
    const middle = Math.ceil(columns / 2);
    return {
      rules: ['key-column', 'columns'],
      message: `The keys would be off the map: key-column is ${keyColumn} and there are ${columns} columns. Set key-column to ${columns} or less; ${middle} is the middle.`,
    };
  }
  const fault = (message: string): RuleFault => ({ rules: ['key-rows', 'rows'], message });
  const stray = keyRows.find((row) => row <= 1 || row >= rows);
  if (stray !== undefined) {
    const where = stray > rows ? `is off the map of ${rows} rows` : 'is on a start row';
    return fault(`The key in row ${stray} ${where}. Choose key-rows from 2 to ${rows - 1}, or leave key-rows out.`);
  }
  const twice = keyRows.find((row, index) => keyRows.indexOf(row) < index);
  if (twice !== undefined) return fault(`key-rows lists row ${twice} twice. Give each key its own row.`);
  if (keys !== 'players' && keys > keyRows.length) {
    const message = `keys is ${keys}, and key-rows lists ${counted(keyRows.length, 'row')}. Give each key its own row, or have fewer keys.`;
    return { rules: ['keys', 'key-rows', 'rows'], message };
  }
  if ((keys === 'players' && keyRows.length < PLAYERS.min) || keyRows.length > PLAYERS.max) {
    return fault(
      `key-rows lists ${counted(keyRows.length, 'row')}. List ${PLAYERS.min} to ${PLAYERS.max}: one key for each player.`,
    );
  }
  return undefined;
}

function checkDeck({ deck, handSize }: Rules): RuleFault | undefined {
  const needed = PLAYERS.min * handSize;
  if (deckSize(deck) >= needed) return undefined;
  return {
    rules: ['hand-size', 'deck'],
    message: `The deck has too few cards: ${deckSize(deck)}, and ${PLAYERS.min} hands of ${handSize} need ${needed}. Add cards or lower hand-size.`,
  };
}

/** Copies share an id, and the referee is told only that. */
function checkCopies({ deck }: Rules): RuleFault | undefined {
  for (const { type, value, cost = value, does } of deck) {
    if (does !== undefined && type !== 'special')
      return { rules: ['deck'], message: `${cardOf(type, value)} has does, which only a special card takes.` };
    if (does !== rowOf(deck, cardOf(type, value))?.does)
      return {
        rules: ['deck'],
        message: `Copies of ${cardOf(type, value)} do different things. Give them different values.`,
      };
    const first = rowOf(deck, cardOf(type, value))?.cost ?? value;
    if (first === cost) continue;
    const message = `Copies of ${cardOf(type, value)} cost both ${first} and ${cost}. Give them one cost, or different values.`;
    return { rules: ['deck'], message };
  }
  return undefined;
}

/** Why a cell that a rule lists can't be used at all. */
function cellFault(rules: Rules, cell: Cell): string | undefined {
  if (!onMap(rules, cell)) return `is off the map of ${rules.columns} columns and ${rules.rows} rows`;
  return keyholes(rules).some((key) => sameCell(key, cell)) ? 'is on a key' : undefined;
}

function checkRocks(rules: Rules): RuleFault | undefined {
  const fault = (message: string): RuleFault => ({
    rules: ['rocks', 'columns', 'rows', 'key-rows', 'key-column'],
    message,
  });
  const seen = new Set<string>();
  for (const rock of rules.rocks) {
    const name = formatCell(rock);
    const why = cellFault(rules, rock) ?? (isStartCell(rules, rock) ? 'is on a start row' : undefined);
    if (why) return fault(`The rock on ${name} ${why}. Move it, or take it out of rocks.`);
    if (seen.has(name)) return fault(`rocks lists ${name} twice. Take one out.`);
    seen.add(name);
  }
  if (rules.rocks.length === 0) return undefined;
  const cut = allCells(rules).find((cell) => !isRock(rules, cell) && !Number.isFinite(cellsApart(rules, [1, 1], cell)));
  return (
    cut && fault(`The rocks cut ${formatCell(cut)} off from 1,1. Leave a gap, so that every other cell can be reached.`)
  );
}

function checkStartCells(rules: Rules): RuleFault | undefined {
  const fault = (message: string): RuleFault => ({ rules: ['start-cells', 'rocks', 'columns', 'rows'], message });
  const { length } = rules.startCells;
  if (length > 0 && (length < PLAYERS.min || length > PLAYERS.max))
    return fault(`start-cells lists ${counted(length, 'cell')}. List ${PLAYERS.min} to ${PLAYERS.max}, or none.`);
  for (const cell of rules.startCells) {
    const why = cellFault(rules, cell) ?? (isRock(rules, cell) ? 'is on a rock' : undefined);
    if (why) return fault(`The start ${formatCell(cell)} ${why}. Choose another in start-cells.`);
  }
  return undefined;
}

function checkMarks(rules: Rules): RuleFault | undefined {
  for (const [index, rule] of (rules.houseRules ?? []).entries()) {
    const cell = rule.at?.find((one) => !onMap(rules, one) || isRock(rules, one));
    if (cell === undefined) continue;
    const why = onMap(rules, cell) ? 'is a rock, which nobody enters' : cellFault(rules, cell);
    return {
      rules: ['house-rules'],
      index,
      field: 'at',
      message: inHouseRule(rule, index, `${formatCell(cell)} ${why}.`),
    };
  }
  return undefined;
}

/** Finds values that are fine alone and unplayable together. */
export function findFault(rules: Rules): RuleFault | undefined {
  return (
    checkKeys(rules) ??
    checkDeck(rules) ??
    checkCopies(rules) ??
    checkRocks(rules) ??
    checkStartCells(rules) ??
    checkMarks(rules) ??
    checkWinnable(rules)
  );
}
