import type { Edition } from '../../core/design/editions.js';
import { leanDesign, ruleValues, variantsOf } from '../../core/design/from-rules.js';
import type { BaseRules } from '../../core/design/rules.js';
import { groupedBy, sum } from '../../core/lists.js';
import { untried } from '../results/trial.js';
import { type Answers, gatherAnswers } from '../story/answers.js';
import type { Remark } from '../story/remarks.js';
import { type Results, resultsOf, type TableFigures, tableFigures } from './lengths-and-seats.js';
import type { Played } from './played.js';
import type { Numbered, PooledDesign } from './pool.js';
import { type Use, useOf } from './use.js';

/** A remark, with the game that it was made in. */
export interface PooledRemark extends Remark {
  readonly save: number;
  readonly file: string;
}

export interface SaveFigures {
  readonly number: number;
  readonly file: string;
  readonly time: string;
  readonly players: readonly string[];
  /** For each of the players: the kind of bot that ended the game in their seat, or null. */
  readonly bots: readonly (string | null)[];
  /** Empty for an unfinished game. */
  readonly winners: readonly string[];
  readonly rounds: number;
  readonly minutes: number | null;
}

/** A game that only bots played. */
export interface BotSave extends Omit<SaveFigures, 'number' | 'minutes'> {
  readonly title: string;
  readonly version: string | null;
}

/** One design's games as plain data: `--json` itself, and what the PDF and the CSV are made from. */
export interface DesignFigures extends Results {
  readonly game: string;
  readonly title: string;
  readonly version: string | null;
  readonly edition: Edition;
  readonly rules: Readonly<Record<string, unknown>>;
  /** The rules that differ from the author's game. */
  readonly variants: readonly string[];
  readonly houseRules: NonNullable<BaseRules['houseRules']>;
  /** Whether its deck differs from its edition's. */
  readonly hasOwnDeck: boolean;
  readonly tables: readonly TableFigures[];
  readonly use: Readonly<Record<string, Readonly<Record<string, Use>>>>;
  /** What bots can't try under these rules. */
  readonly caveats: readonly string[];
  readonly lines: number;
  readonly undos: number;
  /** The commonest first. */
  readonly correctionKinds: readonly { readonly kind: string; readonly count: number; readonly games: number }[];
  readonly corrections: readonly PooledRemark[];
  readonly notes: readonly PooledRemark[];
  readonly feedback: Answers;
  readonly saves: readonly SaveFigures[];
}

function saveFigures({ number, file, time, players, bots, winners = [], rounds, minutes }: Numbered): SaveFigures {
  const names = players.filter((_, seat) => winners.includes(seat));
  return { number, file, time, players, bots, winners: names, rounds, minutes: minutes ?? null };
}

export function botSaves(played: readonly Played[]): BotSave[] {
  return played
    .filter(({ hasPerson }) => !hasPerson)
    .map((game) => {
      const { number, minutes, ...figures } = saveFigures({ ...game, number: 0 });
      return { ...figures, title: game.rules.title, version: game.rules.version ?? null };
    });
}

export function designFigures(design: PooledDesign): DesignFigures {
  const { game, study, rules, games, tables } = design;
  const remarks = games.flatMap(({ number, file, remarks }) => remarks.map((one) => ({ save: number, file, ...one })));
  const corrections = remarks.filter(({ kind }) => kind !== undefined);
  const kinds = groupedBy(corrections, ({ kind }) => kind).map((alike) => ({
    kind: alike[0]?.kind ?? '',
    count: alike.length,
    games: new Set(alike.map(({ save }) => save)).size,
  }));
  return {
    game: game.id,
    title: rules.title,
    version: rules.version ?? null,
    edition: rules.edition ?? 'original',
    rules: ruleValues(game, rules),
    variants: variantsOf(game, rules),
    houseRules: rules.houseRules ?? [],
    hasOwnDeck: leanDesign(game, rules).deck !== undefined,
    ...resultsOf(games),
    tables: tables.map(tableFigures),
    use: useOf(design),
    caveats: untried(study, rules),
    lines: sum(games.map(({ lines }) => lines)),
    undos: sum(games.map(({ undos }) => undos)),
    correctionKinds: kinds.sort((a, b) => b.count - a.count),
    corrections,
    notes: remarks.filter(({ kind }) => kind === undefined),
    feedback: gatherAnswers(games.flatMap(({ feedback }) => feedback)),
    saves: games.map(saveFigures),
  };
}
