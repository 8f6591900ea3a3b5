// What may be handed round of a game in progress, whose save tells every hand and all the dice that are to come.
import type { Game, GameTypes, Setup } from '../../core/game.js';
import { demand } from '../../core/problem.js';
import { timeline } from '../history/history.js';
import type { Row } from '../history/rows.js';
import type { Playthrough } from './file.js';
import { formatHeader } from './format.js';
import { formatRows, saveRows } from './json-lines.js';

/** The same save without its seed. Whoever plays on from it gets other dice. */
export function withoutSeed(bytes: Uint8Array): string {
  return formatRows([...saveRows(bytes)].map(({ value }) => ({ ...Object(value), seed: undefined })));
}

/** The same table with people in every seat, and the usual value of the option that has the referee deal. */
function undealt(game: Game, setup: Setup): Setup {
  const people = { ...setup, bots: undefined, seed: undefined };
  const tables = game.table.map(({ name, values }) => ({ ...people, [name]: values[0] }));
  return tables.find((table) => !game.secrets?.areKept(demand(game.start(table)))) ?? people;
}

/**
 * A game with dealt hands as a table with real cards would have saved it: the lines in effect, with the notes and the
 * feedback, and without all that such a table never enters, which is deals, passes and seats handed to bots.
 */
export function withoutHands({ game, setup: dealt, time, history }: Playthrough): string {
  const setup = undealt(game, dealt);
  let state = demand(game.start(setup));
  const isTaken = (action: GameTypes['action']): boolean => {
    const step = game.apply(state, action);
    if (step.ok) state = step.value.state;
    return step.ok;
  };
  const rows = [...timeline(history)].flatMap((item): Row[] => {
    if (!('line' in item)) return [{ time: item.time, type: 'note', text: item.text }];
    const actions = item.actions.filter(isTaken);
    return actions.length > 0 ? [{ time: item.time, type: 'line', line: item.line, actions, by: item.by }] : [];
  });
  const feedback = history.rows.filter(({ type }) => type === 'feedback');
  return formatRows([formatHeader(game, setup, new Date(time)), ...rows, ...feedback]);
}
