import { listedActions } from '../../core/choices.js';
import { fold } from '../../core/words/text.js';
import { splitCommand } from '../grammar.js';
import { comingAndGoing } from '../seating.js';
import type { Table } from '../table.js';
import { visibleChoices } from './access.js';
import { TABLE_COMMANDS } from './help.js';

/** Of the lines that are possible now, the words that come after some folded ones. */
function nextWords(table: Table, before: string): string[] {
  const { game, notation } = table;
  const { state } = table.history;
  const choices = visibleChoices(table, {});
  const { leave, back } = comingAndGoing(game, state);
  const lines = [
    ...listedActions(choices).map((action) => notation.format(action, state)),
    ...leave.map(({ name }) => `leave ${name}`),
    ...back.map(({ name }) => `join ${name}`),
    ...game.seating(state).flatMap(({ name }) => ['rename', 'bot', 'hand'].map((word) => `${word} ${name}`)),
  ];
  const typed = before.split(' ');
  return [
    ...lines.flatMap((line) => (fold(line).startsWith(`${before} `) ? (line.split(' ')[typed.length] ?? []) : [])),
    ...choices.flatMap((choice) => (choice.kind === 'each' && choice.type === typed[0] ? choice.values : [])),
    ...(notation.vocabulary?.(state, typed) ?? []),
  ];
}

/** The candidates for the word being typed, and that word. */
export function completions(table: Table, line: string): [string[], string] {
  const word = /\S*$/.exec(line)?.[0] ?? '';
  const commands = [
    ...table.notation.commands(table.history.state).filter(({ possible }) => possible),
    ...TABLE_COMMANDS,
  ];
  const before = fold(line.slice(0, line.length - word.length)).replace(/^can\b ?/, '');
  const words = before === '' ? commands.map(({ usage }) => splitCommand(usage)[0]) : nextWords(table, before);
  const matching = [...new Set(words)].filter((candidate) => fold(candidate).startsWith(fold(word)));
  return [matching.map((candidate) => `${candidate} `), word];
}
