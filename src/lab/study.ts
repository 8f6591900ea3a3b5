import type { Bot } from '../core/bots.js';
import type { Chance } from '../core/chance.js';
import { actionOf } from '../core/choices.js';
import type { RuleValues } from '../core/design/declarations.js';
import type { Game, GameTypes, Step } from '../core/game.js';
import { at } from '../core/lists.js';
import type { Histogram, Tally } from './tally.js';

/** The exact odds of one result of the dice. A study tallies real rolls under the same name. */
export interface Distribution {
  readonly name: string;
  readonly title: string;
  /** Of all equally likely rolls, how many give each value. */
  readonly counts: Histogram;
}

/** A count out of a total. */
export interface Rate {
  readonly count: number;
  readonly of: number;
  /** Its standard error, for a ratio of two amounts, which has not the spread of a count of cases. */
  readonly error?: number;
  /** Its cases were picked at random from the games, so each counts as evidence of its own. */
  readonly isSample?: boolean;
}

/** One figure that a study measures. */
export interface Measure extends Rate {
  /** Its field in JSON and its row in CSV. */
  readonly name: string;
  readonly label: string;
  /** A share is shown as a percentage, and a mean as it is. */
  readonly kind: 'share' | 'mean';
  /** For a share that a sound design keeps within a bound: the finding, given the share in words. */
  weakness?(share: string): string;
  /** That bound. With neither, it is at most 2%. */
  readonly most?: number;
  readonly least?: number;
}

export interface BreakdownItem extends Rate {
  readonly label: string;
  /** Bots can't use this card or move, so a low share is not reported as a weakness. */
  readonly isUntried?: boolean;
}

/** A share for each of several things, such as cards. */
export interface Breakdown {
  readonly name: string;
  readonly title: string;
  readonly rows: readonly BreakdownItem[];
  /** For wins: the finding when a row is off the fair share. */
  unfair?(label: string, share: string, fair: string): string;
  /** For things that should all see use: what to call the least used, and the finding when it sees little. */
  readonly seldom?: { readonly label: string; finding(row: string, share: string): string };
  /** For wins with things that a player is dealt: the finding when the best of them wins far more than a fair share. */
  decisive?(label: string, share: string, fair: string): string;
}

/** A fault that the rules show with no game played. */
export interface Flaw {
  /** Its kind, such as `idleRule`, and the card or the rule that it is about. */
  readonly name: string;
  readonly item: string;
  readonly words: string;
  /** The rules that bear on it. */
  readonly rules: readonly string[];
}

/** A finding, as a guide is asked about it. */
export interface Symptom {
  /** The name of a measure, a breakdown or a flaw; or `seats`, `idleLead`, `safeLead`, `tooShort`, `tooLong` or `style`. */
  readonly name: string;
  /** The card, the rule or the bot that it is about. */
  readonly item?: string;
  /** By seat: its share of the wins, less a fair share. */
  readonly edges: readonly number[];
  /** The median length, in rounds. */
  readonly median: number;
}

/** A change to try: a sentence for a designer, and the values by the names that `--rule` takes. */
export interface Remedy {
  readonly words: string;
  readonly rules: RuleValues;
}

/** Likeliest first. Gaps are passed over, so that a list can hold conditions. */
export type Remedies = readonly (Remedy | false | undefined)[];

/** What a designer of the game should know when reading its figures. */
export interface Guide<T extends GameTypes = GameTypes> {
  /** A good median length, which `tune` aims for unless it is told another. */
  readonly rounds: readonly [least: number, most: number];
  /**
   * The rules that bear on a finding, likeliest first; `deck` is the deck. A finding's topic is `seats`, `skill`,
   * `length`, `leader`, or the name of a measure or a breakdown.
   */
  levers(rules: T['rules']): Readonly<Record<string, readonly string[]>>;
  /** The least share of turns with a choice that matters in a sound design. Without it, `decisions` is never a finding. */
  readonly leastDecisions?: number;
  flaws?(rules: T['rules']): readonly Flaw[];
  remedies?(rules: T['rules'], symptom: Symptom): Remedies;
  /** What bots can't try under these rules. */
  caveats?(rules: T['rules']): readonly string[];
}

/** A count that each player has and that changes through a game. */
export interface Series<T extends GameTypes = GameTypes> {
  /** Its figure in the report's template. */
  readonly name: string;
  readonly title: string;
  /** The chart's scale reaches at least this far. */
  readonly least: number;
  /** By seat. */
  values(state: T['state']): readonly number[];
}

/** Follows one game, real or simulated, adding to a tally. */
export interface Watcher<T extends GameTypes> {
  see(step: Step<T>): void;
  finish(state: T['state']): void;
}

/** Runs a game between bots. */
export interface Director<T extends GameTypes> {
  /** The next action: a bot's choice, a roll or a draw. */
  next(state: T['state'], chance: Chance): T['action'];
}

/** What the lab needs from a game: bots, odds and measures. */
export interface Study<T extends GameTypes = GameTypes> {
  odds(rules: T['rules']): readonly Distribution[];

  /** The default comes first. */
  readonly bots: Readonly<Record<string, Bot<T>>>;
  /** Takes one bot for each seat. */
  director(bots: readonly Bot<T>[]): Director<T>;
  /** Why an action is good for a seat, in a sentence for a newcomer. It is given the game as that seat sees it. */
  reason?(state: T['state'], seat: number, action: T['action']): string | undefined;

  /** For the planner: a whole state that fits all that a seat can see, with the rest made up. */
  guess?(state: T['state'], seat: number, chance: Chance): T['state'];
  /** For the planner, by seat: how well each player stands, as the log of their odds. By default it follows `progress`. */
  prospects?(state: T['state']): readonly number[];
  /** False for an action that no sensible player would weigh. */
  isWorthTrying?(state: T['state'], action: T['action']): boolean;

  readonly guide?: Guide<T>;

  /** The round being played, or the last of a finished game. */
  round(state: T['state']): number;
  /** What the race is sampled by: `turn` or `round`. */
  readonly beat: string;
  /** How many beats are complete. The one that wins the game counts. */
  beats(state: T['state']): number;
  /** By seat, from 0 at the start to 1 at the finish. Undefined when positions aren't tracked; absent if nobody leads. */
  progress?(state: T['state']): readonly number[] | undefined;
  /** What a report charts beside the race. */
  readonly series?: readonly Series<T>[];
  /** Seats; undefined until the game is over. */
  winners(state: T['state']): readonly number[] | undefined;

  /** Called once for each game. */
  watch(tally: Tally): Watcher<T>;
  measures(tally: Tally, games: number, players: number): readonly Measure[];
  breakdowns(tally: Tally, rules: T['rules']): readonly Breakdown[];
}

export interface Subject {
  readonly game: Game;
  readonly study: Study;
}

/** The study of a game that has none of its own: bots that choose at random, and the length and winners of games. */
export function plainStudy<T extends GameTypes>(game: Game<T>): Study<T> {
  const round = (state: T['state']): number => game.view(state).round;
  const winners = (state: T['state']): number[] | undefined => {
    const { players, winners: names } = game.view(state);
    return names.length > 0 ? names.map((winner) => players.findIndex(({ name }) => name === winner)) : undefined;
  };
  return {
    odds: () => [],
    bots: {
      random(state, seat, chance) {
        const { id } = at(game.seating(state), seat);
        const own = game.choices(state).filter(({ by }) => by.includes(id));
        const choice = own.length > 0 ? chance.pick(own) : undefined;
        return choice?.kind === 'pick' ? chance.pick(choice.actions) : undefined;
      },
    },
    director: () => ({ next: (state, chance) => actionOf(chance.pick(game.choices(state)), chance.pick) }),
    round,
    beat: 'round',
    beats: (state) => round(state) - (winners(state) ? 0 : 1),
    winners,
    watch: () => ({ see: () => undefined, finish: () => undefined }),
    measures: () => [],
    breakdowns: () => [],
  };
}
