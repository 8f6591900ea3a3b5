// What happens unasked after a line: the referee deals, and bots move until a person is due or could answer.
import { type Decision, type Work, wantsDice } from '../../core/bots.js';
import { chanceAt } from '../../core/chance.js';
import { type Asked, type Choice, isLuck, type Luck } from '../../core/choices.js';
import type { Dice } from '../../core/dice.js';
import { type GameTypes, seenBy } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { type PlayerId, seatOf } from '../../core/players/seating.js';
import { grouped } from '../../core/words/phrases.js';
import type { Entry } from '../history/rows.js';
import type { Table } from '../table.js';
import { isBot, seated } from './access.js';
import { keep } from './keep.js';
import { Dealing, seedOf } from './luck.js';

/** Bots alone may play rules under which nobody ever wins. */
const MOST_LINES = 2000;

interface FollowUp {
  readonly entry: Entry;
  readonly told: readonly string[];
  /** Dice that the referee rolled for a person. */
  readonly dice?: Dice;
}

function dealt(table: Table, first: Luck<GameTypes['action']>, asked?: Asked): FollowUp {
  const { game, notation, history } = table;
  const dealing = new Dealing(table);
  const isUnasked = (choice: Choice): boolean =>
    choice.kind === 'draw' && (choice.role === 'automatic' || choice.by.every((id) => isBot(table, dealing.state, id)));
  // A whole deal is one line of the log.
  for (let choice: typeof first | undefined = first; choice; ) {
    dealing.add(choice, asked);
    choice = first.kind === 'draw' ? game.choices(dealing.state).filter(isLuck).find(isUnasked) : undefined;
  }
  const words = first.kind === 'draw' ? 'deal' : notation.format(at(dealing.actions, 0), history.state);
  const isPersons = first.by.some((id) => !isBot(table, history.state, id));
  return {
    entry: { type: 'line', ...dealing.line(words), follows: true },
    told: dealing.told,
    dice: isPersons ? dealing.dice : [],
  };
}

function decision(table: Table, player: PlayerId): Work<Decision> {
  const { game, history, bots } = table;
  const { state, moves } = history;
  const chance = chanceAt(seedOf(table), `bot ${player}`, moves.length);
  const seat = seatOf(game.seating(state), player);
  return bots.decide(seated(table, state, player).bot ?? '', seenBy(game, state, player), seat, chance);
}

function played({ game, notation, history: { state } }: Table, action: GameTypes['action']): FollowUp {
  const step = game.apply(state, action);
  if (!step.ok) throw new Error(`The engine refused a bot's ${action.type}: ${step.error.code}`);
  const line = { line: notation.format(action, state), actions: [action], by: 'bot', follows: true } as const;
  return { entry: { type: 'line', ...line }, told: notation.narrate(step.value) };
}

function* nextFollowUp(table: Table): Work<FollowUp | undefined> {
  const { game, history } = table;
  const { state } = history;
  const choices = game.choices(state);
  const automatic = choices.filter(isLuck).find(({ role }) => role === 'automatic');
  if (automatic) return dealt(table, automatic);
  const isBots = ({ by }: Choice): boolean => by.every((player) => isBot(table, state, player));
  const due = choices.filter(({ role }) => role === undefined);
  for (const { by } of choices.filter(
    (choice) => choice.role === 'optional' && choice.kind === 'pick' && isBots(choice),
  )) {
    const answer = yield* decision(table, at(by, 0));
    if (answer && !wantsDice(answer)) return played(table, answer);
  }
  const [first] = due;
  if (first === undefined || !isBots(first) || choices.some(({ role }) => role === 'awaited')) return undefined;
  const luck = due.find(isLuck);
  const chosen =
    first.by.length === 1 && due.some(({ kind }) => kind === 'pick')
      ? yield* decision(table, at(first.by, 0))
      : undefined;
  if (chosen && !wantsDice(chosen)) return played(table, chosen);
  if (luck) return dealt(table, luck, chosen);
  throw new Error(`A bot had no move among ${due.map(({ type }) => type)}.`);
}

/** Makes and keeps every line that is due unasked, and tells them. It pauses after each, and while a bot thinks. */
export function* followUp(table: Table): Work<{ readonly told: readonly string[]; readonly dice: Dice }> {
  const told: string[] = [];
  let dice: Dice = [];
  for (let count = 0; count < MOST_LINES; count++) {
    const next = yield* nextFollowUp(table);
    if (next === undefined) return { told, dice };
    const failure = keep(table, next.entry);
    if (failure) return { told: [...told, failure, 'The game goes on after the next line that can be saved.'], dice };
    told.push(...next.told);
    dice = [...dice, ...(next.dice ?? [])];
    yield;
  }
  return {
    told: [...told, `The bots stop after ${grouped(MOST_LINES)} lines with no winner. A note sets them going again.`],
    dice,
  };
}
