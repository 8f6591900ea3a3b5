import type { GameTypes, Step } from '../core/game.js';
import type { Result } from '../core/result.js';

export interface CommandHelp {
  /** An example, whose first word is the command. */
  readonly usage: string;
  readonly meaning: string;
}

/** What `roll` prints: the sentence, and the facts behind it for `--json`. */
export type Verdict = { readonly say: string } & Readonly<Record<string, unknown>>;

/** A variant worth offering when a game starts. */
export interface HouseRule {
  readonly name: string;
  readonly value: string;
  readonly question: string;
}

/** What the referee needs from a game: how its lines are typed, and how its events are told. */
export interface Notation<T extends GameTypes = GameTypes> {
  /** Reads a folded line. Undefined when it is nothing like a line of this game. */
  parse(line: string, state: T['state']): Result<readonly T['action'][], string> | undefined;
  /** The long form of an action, which `parse` reads back. */
  format(action: T['action']): string;
  isCorrection(action: T['action']): boolean;

  /** What one action did and why, a sentence or two to an item. */
  narrate(step: Step<T>): readonly string[];
  explain(refusal: T['refusal'], state: T['state']): string;
  /** For a line that may have come too late: how to tell an earlier state in which it was still due. */
  lateness?(refusal: T['refusal']): { wasDue(earlier: T['state']): boolean } | undefined;
  /** Who must do what now, with what helps them decide. */
  due(state: T['state']): string;

  /** A few words for the terminal's prompt: `Red to roll`. */
  prompt(state: T['state']): string;
  /** A short item for each player. */
  scores(state: T['state']): readonly string[];
  status(state: T['state']): readonly string[];
  /** The map or track in text, no wider than `width`. */
  board(state: T['state'], width: number): readonly string[];
  /** The game's commands, and which of them are possible now. */
  commands(state: T['state']): readonly (CommandHelp & { readonly possible: boolean })[];
  /** For tab completion: what may follow some folded words, the first of which is a command. */
  vocabulary(state: T['state'], words: readonly string[]): readonly string[];
  readonly shortForms: readonly string[];
  houseRule?(rules: T['rules']): HouseRule | undefined;

  /** Resolves typed dice with no game in progress. */
  settleRoll(rules: T['rules'], typed: string): Result<Verdict, string>;
}
