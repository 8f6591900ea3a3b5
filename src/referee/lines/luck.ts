// What is left to the referee: its dice, throws and deals.
import { type Chance, chanceAt, randomSeed } from '../../core/chance.js';
import { type Asked, deal, isLuck, type Luck } from '../../core/choices.js';
import type { Dice } from '../../core/dice.js';
import type { GameTypes } from '../../core/game.js';
import { sum } from '../../core/lists.js';
import { splitCommand } from '../grammar.js';
import type { History } from '../history/history.js';
import type { Line } from '../history/rows.js';
import type { Table } from '../table.js';
import { isBot } from './access.js';
import { type Context, type Plan, refused } from './reply.js';

type Action = GameTypes['action'];

/** Seeds that no row holds yet. One stays with its table, so a line that could not be saved is no reroll either. */
const unkept = new WeakMap<History, number>();

export function seedOf({ setup, history }: Table): number {
  const seed = setup.seed ?? history.seed ?? unkept.get(history) ?? randomSeed();
  unkept.set(history, seed);
  return seed;
}

/** A line that the dealer makes, one choice after another. */
export class Dealing {
  readonly actions: Action[] = [];
  readonly told: string[] = [];
  dice: Dice = [];
  state: GameTypes['state'];

  constructor(private readonly table: Table) {
    this.state = table.history.state;
  }

  add(choice: Luck<Action>, asked?: Asked): void {
    const { game, notation } = this.table;
    const { action, dice } = deal(choice, this.chanceFor(choice), asked);
    const step = game.apply(this.state, action);
    if (!step.ok) throw new Error(`The engine refused the dealer's ${action.type}: ${step.error.code}`);
    this.actions.push(action);
    this.told.push(...notation.narrate(step.value));
    this.dice = [...this.dice, ...dice];
    this.state = step.value.state;
  }

  line(words: string): Line {
    return { line: words, actions: this.actions, by: 'referee' };
  }

  /** Dice go by whom they are for and how many that player has had, so no order of asking changes them. */
  private chanceFor({ kind, type, by }: Luck<Action>): Chance {
    const { game, history } = this.table;
    const seed = seedOf(this.table);
    const made = [
      ...history.moves.filter((move) => move.by === 'referee'),
      { before: history.state, actions: this.actions },
    ];
    const alike = (): Action[] => made.flatMap(({ actions }) => actions.filter((action) => action.type === type));
    if (kind === 'each') return chanceAt(seed, type, alike().length);
    if (kind === 'draw') {
      // Each card has a stream of its own, so the same ones come whoever draws them, and however many at a time.
      let drawn = sum(
        alike().map((action) => ('cards' in action && Array.isArray(action.cards) ? action.cards.length : 1)),
      );
      return { dice: () => [], pick: (items) => chanceAt(seed, type, drawn++).pick(items) };
    }
    let count = 0;
    for (const { before, actions } of made) {
      let state = before;
      for (const [place, action] of actions.entries()) {
        if ('dice' in action && game.actors(state, action)[0] === by[0]) count++;
        const step = 'dice' in action && place + 1 < actions.length ? game.apply(state, action) : undefined;
        if (step?.ok) state = step.value.state;
      }
    }
    return chanceAt(seed, `dice ${by}`, count);
  }
}

/** For a throw that several make together: the values that the people among them typed, where the rest are bots. */
function peoplesValues(table: Table, choice: Luck<Action>, line: string): Asked['given'] {
  if (choice.kind !== 'each') return undefined;
  const people = choice.by.filter((player) => !isBot(table, table.history.state, player));
  const words = line.replace(new RegExp(`^${choice.type}\\b`), '').match(/[^\s,;:]+/g) ?? [];
  const values = words.flatMap(
    (word) => choice.values.find((value) => (choice.dice ? value === word : value.startsWith(word))) ?? [],
  );
  const isNamed = line.startsWith(choice.type) || choice.role === undefined;
  if (
    !isNamed ||
    people.length === choice.by.length ||
    words.length !== people.length ||
    values.length !== people.length
  )
    return undefined;
  return choice.by.map((player) => values[people.indexOf(player)]);
}

/** Rolls on for as long as the round has nothing but dice due. */
function rollRound({ game, history }: Table, dealing: Dealing): void {
  const { round } = game.view(history.state);
  for (;;) {
    const [choice, ...others] = game.choices(dealing.state).filter(({ role }) => role === undefined);
    if (choice?.kind !== 'dice' || others.length > 0 || game.view(dealing.state).round !== round) return;
    dealing.add(choice);
  }
}

/** Plans a folded line that leaves something to the referee. Undefined for any other line. */
export function planLuck(table: Table, line: string, context: Context): Plan | undefined {
  const { game, notation, history } = table;
  const [word, rest] = splitCommand(line);
  const own = context.viewer?.own;
  // A seat's own throw comes before that of the player due.
  const all = game.choices(history.state, own).filter(isLuck);
  const choices = all.toSorted((a, b) => Number(b.by[0] === own) - Number(a.by[0] === own));
  const isBare = /^[.!]?$/.test(rest) && (notation.throws ?? ['roll']).includes(word);
  const given = isBare ? [] : choices.map((choice) => peoplesValues(table, choice, line));
  const anyDice = word === 'roll' || word === 'round' ? choices.find(({ kind }) => kind === 'dice') : undefined;
  const choice = isBare ? (choices.find(({ type }) => type === word) ?? anyDice) : choices[given.findIndex(Boolean)];
  if (choice === undefined && !isBare) return undefined;
  if (choice === undefined) {
    const isOver = game.view(history.state).winners.length > 0;
    return refused(
      isOver ? 'game-over' : 'wrong-phase',
      `${isOver ? '' : `It is not time for "${word}". `}${notation.due(history.state)}`,
    );
  }
  // Trying a line must not show the dice that are to come.
  if (context.isPreview) return { reply: { kind: 'moved', lines: ['The referee would leave that to luck.'] } };
  const dealing = new Dealing(table);
  dealing.add(choice, { given: given.find(Boolean) });
  if (word === 'round') rollRound(table, dealing);
  return {
    reply: { kind: 'moved', lines: dealing.told, dice: dealing.dice },
    entry: { type: 'line', ...dealing.line(line) },
  };
}
