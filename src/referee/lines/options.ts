import { actionOf, type Choice } from '../../core/choices.js';
import { at } from '../../core/lists.js';
import type { Seated } from '../../core/players/seating.js';
import { counted, listed } from '../../core/words/phrases.js';
import { comingAndGoing, nameOf } from '../seating.js';
import type { Table } from '../table.js';
import { visibleChoices } from './access.js';
import type { Context, Option, Reply } from './reply.js';

type Worded = Option & { readonly words: string };

/** Takes values in turn from the middle of their list, so that an example reads like a real throw. */
function inTurn(): <Item>(items: readonly Item[]) => Item {
  let turn = 0;
  return (items) => at(items, (Math.floor(items.length / 2) + turn++) % items.length);
}

/** `play A1`, `play A2` become `play A1 or A2`. */
function alternatives(lines: readonly string[]): string {
  const first = at(lines, 0);
  const opening = first.slice(0, first.lastIndexOf(' ') + 1);
  if (!lines.every((line) => line.startsWith(opening))) return listed(lines, 'or');
  const endings = lines.map((line) => line.slice(opening.length));
  return opening + listed(endings, 'or');
}

function optionOf({ game, notation, history: { state } }: Table, choice: Choice): Worded {
  const by = choice.by.map((id) => nameOf(game.seating(state), id));
  if ('actions' in choice) {
    const lines = choice.actions.map((action) => notation.format(action, state));
    return { by, lines, example: false, words: notation.summarise?.(choice, state) ?? alternatives(lines) };
  }
  const line = notation.format(actionOf(choice, inTurn()), state);
  const blank =
    choice.kind === 'each'
      ? `one each of ${choice.values.length > 6 ? `${choice.values[0]} to ${choice.values.at(-1)}` : listed(choice.values, 'or')}`
      : choice.counts.length > 1
        ? `${listed(choice.counts, 'or')} dice`
        : counted(at(choice.counts, 0), 'die', 'dice');
  return { by, lines: [line], example: true, words: `${choice.type} with ${blank}, as in ${line}` };
}

function seatingOptions({ game, history }: Table): Worded[] {
  const { leave, back, newcomer } = comingAndGoing(game, history.state);
  const each = (command: string, players: readonly Seated[]): Worded[] =>
    players.map(({ name }) => ({
      by: [name],
      lines: [`${command} ${name}`],
      example: false,
      words: `${command} ${name}`,
    }));
  const joining = {
    by: [],
    lines: [`join ${newcomer}`],
    example: true,
    words: `join with any name, as in join ${newcomer}`,
  };
  return [...each('leave', leave), ...each('join', back), ...(newcomer ? [joining] : [])];
}

/** All that can be done now, under the names of those who may do it. */
export function listOptions(table: Table, context: Context): Reply {
  const { notation, history } = table;
  const all = [...visibleChoices(table, context).map((choice) => optionOf(table, choice)), ...seatingOptions(table)];
  const who = ({ by }: Option): string => listed(by) || 'Somebody new';
  const lines = [...new Set(all.map(who))].flatMap((name) => [
    `${name}:`,
    ...all.filter((option) => who(option) === name).map(({ words }) => `  ${words}`),
  ]);
  const always = all.length > 0 ? 'At any time: a correction, fix, undo, rename or note.' : notation.due(history.state);
  return {
    kind: 'shown',
    lines: [...lines, always],
    options: all.map(({ by, lines, example }) => ({ by, lines, example })),
  };
}
