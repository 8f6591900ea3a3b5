import type { Choice } from '../core/choices.js';
import { type Game, type GameTypes, type Step, seenBy } from '../core/game.js';
import type { PlayerId } from '../core/players/seating.js';
import type { Result } from '../core/result.js';
import type { Move } from './history/replay.js';

export interface CommandHelp {
  /** An example, whose first word is the command. */
  readonly usage: string;
  readonly meaning: string;
  /** Whether it is a correction. */
  readonly corrects?: boolean;
}

/** What `roll` prints: the sentence, and the facts behind it for `--json`. */
export type Verdict = { readonly say: string } & Readonly<Record<string, unknown>>;

/** A way to enter dice for `settleRoll`, which can answer after each of the throws. */
export interface QuickRoll {
  readonly name: string;
  /** `apart` names a last die that is set apart. */
  readonly throws: readonly { readonly label: string; readonly count: number; readonly apart?: string }[];
}

/** A variant worth offering when a game starts. */
export interface Recommendation {
  readonly name: string;
  readonly value: string;
  readonly question: string;
}

/** How to tell what a fix or an undo changes on the table. */
export interface Telling<T extends GameTypes = GameTypes> {
  /** In a preview: what the table will have to do. Otherwise: how things now stand. */
  readonly isFuture?: boolean;
  /** For a fix: the moves from that line on, as they were played and as they are mended. */
  readonly played?: readonly Move<T>[];
  readonly mended?: readonly Move<T>[];
}

/** What the referee needs from a game: how its lines are typed, and how its events are told. */
export interface Notation<T extends GameTypes = GameTypes> {
  /** Reads a folded line, which `viewer` may have sent from their own seat. Undefined when it is nothing like a line of this game. */
  parse(line: string, state: T['state'], viewer?: PlayerId): Result<readonly T['action'][], string> | undefined;
  /** The long form of an action that is about to be applied to a state, which the referee reads back. */
  format(action: T['action'], state: T['state']): string;
  /** A few words for a choice whose lines are too many to list. */
  summarise?(choice: Choice<T['action']>, state: T['state']): string | undefined;
  /** The commands that, with nothing after them, leave a throw to the referee. By default `roll`. `round` rolls a whole one. */
  readonly throws?: readonly string[];
  isCorrection(action: T['action']): boolean;

  /** What one action did and why, a sentence or two to an item. */
  narrate(step: Step<T>): readonly string[];
  /** Why, in words that suit the page as well as the terminal. */
  explain(refusal: T['refusal'], state: T['state']): string;
  /** What to type about a refusal. */
  hint?(refusal: T['refusal'], state: T['state']): string | undefined;
  /** What a fix changed, a clause to an item: `Ben is on 7, not 8`. By default, the `scores` that differ. */
  differences?(was: T['state'], now: T['state'], telling: Telling<T>): readonly string[];
  /** For a line that may have come too late: how to tell an earlier state in which it was still due. */
  lateness?(refusal: T['refusal']): { wasDue(earlier: T['state']): boolean } | undefined;
  /** Who must do what now, with what helps them decide. */
  due(state: T['state']): string;

  /** A few words for the terminal's prompt: `Red to roll`. */
  prompt(state: T['state']): string;
  /** A short item for each player. */
  scores(state: T['state']): readonly string[];
  /** By default, the scores. */
  status?(state: T['state']): readonly string[];
  /** The map or track in text, no wider than `width`. */
  board?(state: T['state'], width: number): readonly string[];
  /** The game's commands, and which of them are possible now. */
  commands(state: T['state']): readonly (CommandHelp & { readonly possible: boolean })[];
  /** For tab completion: what may follow some folded words, besides what the game's choices hold. */
  vocabulary?(state: T['state'], words: readonly string[]): readonly string[];
  readonly shortForms?: readonly string[];
  recommend?(rules: T['rules']): Recommendation | undefined;
  /** A card in a hand, with its title and what it does where its id doesn't tell. */
  describeCard?(rules: T['rules'], card: string): string;
  /** What a house rule does, in a sentence or two. */
  describeHouseRule?(rules: T['rules'], rule: NonNullable<T['rules']['houseRules']>[number]): string;

  /** Resolves typed dice with no game in progress. */
  settleRoll?(rules: T['rules'], typed: string): Result<Verdict, string>;
  readonly rolls?: readonly QuickRoll[];
}

/** A notation that is only ever shown what everybody at the table can see, so that no sentence can tell a secret. */
export function inPublic<T extends GameTypes>(game: Game<T>, notation: Notation<T>): Notation<T> {
  if (game.secrets === undefined) return notation;
  const open = (state: T['state']): T['state'] => seenBy(game, state);
  const { summarise, hint, differences, status, board, vocabulary } = notation;
  return {
    ...notation,
    parse: (line, state, viewer) => notation.parse(line, open(state), viewer),
    format: (action, state) => notation.format(action, open(state)),
    summarise: summarise && ((choice, state) => summarise(choice, open(state))),
    narrate: ({ state, events }) => notation.narrate({ state: open(state), events }),
    explain: (refusal, state) => notation.explain(refusal, open(state)),
    hint: hint && ((refusal, state) => hint(refusal, open(state))),
    differences: differences && ((was, now, telling) => differences(open(was), open(now), telling)),
    due: (state) => notation.due(open(state)),
    prompt: (state) => notation.prompt(open(state)),
    scores: (state) => notation.scores(open(state)),
    status: status && ((state) => status(open(state))),
    board: board && ((state, width) => board(open(state), width)),
    commands: (state) => notation.commands(open(state)),
    vocabulary: vocabulary && ((state, words) => vocabulary(open(state), words)),
  };
}
