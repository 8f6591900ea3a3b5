import { sum } from '../../core/lists.js';
import { addTally, type Tally } from '../tally.js';
import type { PooledDesign } from './pool.js';

export interface Use {
  readonly count: number;
  /** The bots' count, scaled to the same total as the people's. Null where bots have none. */
  readonly bots: number | null;
}

/**
 * How often each of the things that should all see use, such as cards, was used: by a breakdown's name, then by row.
 * Most tables don't type their draws, so these are plain counts, over finished and unfinished games alike.
 */
export function useOf({ study, rules, tables }: PooledDesign): Record<string, Record<string, Use>> {
  const rowsIn = (tally: Tally, name: string) =>
    study.breakdowns(tally, rules).find((one) => one.name === name)?.rows ?? [];
  const names = study.breakdowns({}, rules).flatMap(({ name, seldom }) => (seldom ? name : []));
  const tallies = tables.map(({ games, bots }) => {
    const people: Tally = {};
    for (const { tally } of games) addTally(people, tally);
    return { people, bots: bots?.tally ?? {} };
  });
  const uses = names.map((name) => {
    const counts = tallies.map((both) => {
      const [people = [], bots = []] = [both.people, both.bots].map((tally) =>
        rowsIn(tally, name).map(({ count }) => count),
      );
      return { people, bots, scale: sum(people) && sum(people) / sum(bots) };
    });
    const isPredicted = counts.every(({ scale }) => Number.isFinite(scale));
    const rows = rowsIn({}, name).map(({ label, isUntried }, row) => {
      const count = sum(counts.map(({ people }) => people[row] ?? 0));
      const bots = isPredicted && !isUntried ? sum(counts.map(({ bots, scale }) => (bots[row] ?? 0) * scale)) : null;
      return [label, { count, bots }];
    });
    return [name, Object.fromEntries(rows)];
  });
  return Object.fromEntries(uses);
}
