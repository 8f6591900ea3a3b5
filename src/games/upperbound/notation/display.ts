import { formatDice } from '../../../core/dice.js';
import { at, range } from '../../../core/lists.js';
import { flow, playerMarks, tabulate } from '../../../core/words/columns.js';
import { currentTarget, namesOf, rollsSoFar, type State, sumSoFar } from '../state.js';
import { gridPlace, trackSides } from '../track.js';

export function scores({ race }: State): string[] {
  return race.players.map(
    ({ name, away }, seat) => `${name}${away ? ' (away)' : ''} ${race.spaces[seat]}/${race.rules.spaces}`,
  );
}

export function status({ race, stage }: State): string[] {
  const rolls = rollsSoFar(stage);
  const rows = race.players.map(({ name, away }, seat) => {
    const [roll, sum] = [rolls[seat], sumSoFar(stage, seat)];
    const dice = roll ? `${formatDice(roll.dice)} = ${roll.sum}${sum === roll.sum ? '' : `, now ${sum}`}` : '';
    return [`${seat + 1}`, name, `${race.spaces[seat]}`, dice, away ? 'away' : seat === race.lead ? 'lead' : ''];
  });
  const target = currentTarget(stage);
  return tabulate(
    [['', `Round ${race.round}`, `Space of ${race.rules.spaces}`, target ? `Target ${target}` : '', ''], ...rows],
    [2],
  );
}

/** The most spaces a side whose loop still fits a terminal of 24 lines. */
const LONGEST_SIDE = 8;

/** The loop as it lies on the table when that fits, and otherwise a lane for each player. */
export function board({ race }: State, width: number): string[] {
  const { spaces, rules } = race;
  const names = namesOf(race);
  const marks = playerMarks(names);
  const side = at(trackSides(rules.spaces), 0);
  const marked = (rules.houseRules ?? []).filter((rule) => rule.at);
  const labels = range(0, rules.spaces - 1).map((space) => {
    const standing = marks.filter((_, seat) => at(spaces, seat) % rules.spaces === space).join('');
    return `${space}${marked.some((rule) => rule.at?.includes(space)) ? '~' : ''}${standing && ` ${standing}`}`;
  });
  const inner = Math.max(5, ...labels.map((label) => label.length));
  if (side > LONGEST_SIDE || (side + 1) * (inner + 3) > width) {
    const length = Math.max(10, Math.min(rules.spaces, Math.min(width, 80) - 30));
    const lane = (space: number): string => '█'.repeat(Math.round((space / rules.spaces) * length)).padEnd(length, '·');
    return tabulate(names.map((name, seat) => [name, lane(at(spaces, seat)), `${spaces[seat]}/${rules.spaces}`]));
  }
  const grid = range(0, side).map(() => range(0, side).map(() => ' '.repeat(inner + 2)));
  for (const [space, label] of labels.entries()) {
    const [column, row] = gridPlace(rules.spaces, space);
    at(grid, row)[column] = `[${label.padEnd(inner)}]`;
  }
  const legend = names.map((name, seat) => `${marks[seat]} ${name} ${spaces[seat]}`);
  return [
    ...grid.map((row) => row.join(' ').trimEnd()),
    ...flow(
      [...legend, ...marked.map((rule) => `~ ${rule.name} on ${rule.at?.join(', ')}`), '0 is the origin'],
      width,
      '   ',
    ),
  ];
}
