import type { BaseRules } from '../core/design/rules.js';
import type { Game } from '../core/game.js';
import { sum } from '../core/lists.js';
import type { Study } from '../lab/study.js';
import type { Stopwatch } from '../print/playing-time.js';
import { timings } from './timings.built.js';

/** For all the tables that one sheet asks about. It adds some 50 ms to a print. */
const MOVES = 2400;
/** Fields that no engine reads. */
const WORDING = new Set(['title', 'version', 'edition', 'markup', 'text', 'flavour']);

/** The same for any two sets of rules that are played alike. */
export function playKey(game: Game, rules: BaseRules, maxTurns: number): string {
  return JSON.stringify([game.id, maxTurns, rules], (key, value) => {
    if (WORDING.has(key)) return undefined;
    // A deck from a file has the fields of ours in another order.
    return value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });
}

/** Kept so that a rebuild for new wording plays nothing. */
const recent = new Map<string, readonly number[]>();
const MOST_RECENT = 16;

/** The build has timed our editions at length. Any other rules are timed now. */
export function roundsFor(game: Game, study: () => Promise<Study>): Stopwatch['rounds'] {
  return async (rules, tables, maxTurns) => {
    const key = playKey(game, rules, maxTurns);
    const built = timings[key];
    if (built) return tables.map((players) => built[players] ?? Number.POSITIVE_INFINITY);
    const asked = `${key} ${tables}`;
    const known = recent.get(asked);
    if (known) return known;
    const { usualRounds } = await import('../lab/simulation/stopwatch.js');
    const subject = { game, study: await study() };
    const rounds = tables.map((players) =>
      usualRounds(subject, rules, players, maxTurns, (MOVES * players) / sum(tables)),
    );
    if (recent.size === MOST_RECENT) recent.clear();
    recent.set(asked, rounds);
    return rounds;
  };
}
