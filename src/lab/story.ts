import type { GameTypes } from '../core/game.js';
import { applyAll, type History } from '../referee/history.js';
import type { Study } from './study.js';
import type { Tally } from './tally.js';

/** Where a real game stood at its start, and after each turn or round. */
export interface Moment {
  readonly progress: readonly number[] | undefined;
  /** For each of the study's series. */
  readonly series: readonly (readonly number[])[];
  /** Since the moment before. */
  readonly minutes: number;
}

export interface Story {
  readonly moments: readonly Moment[];
  /** The same counts that a simulation keeps, the dice among them. */
  readonly tally: Tally;
}

/** Reads the moves in effect; what was undone is no part of the story. */
export function readStory(study: Study, history: History, started: string): Story {
  const tally: Tally = {};
  const watcher = study.watch(tally);
  const momentOf = (state: GameTypes['state'], minutes: number): Moment => ({
    progress: study.progress(state),
    series: (study.series ?? []).map(({ values }) => values(state)),
    minutes,
  });
  const opening = momentOf(history.first, 0);
  // Nobody has a position before placing, though all are then at the start.
  const atStart = study.progress(history.state)?.map(() => 0);
  const moments: Moment[] = [{ ...opening, progress: atStart }];
  let since = Date.parse(started);
  for (const move of history.moves) {
    const steps = applyAll(history.game, move.before, move.actions);
    for (const step of steps.ok ? steps.value : []) watcher.see(step);
    if (study.beats(move.after) < moments.length) continue;
    const time = Date.parse(move.time);
    moments.push(momentOf(move.after, Math.max(0, time - since) / 60_000));
    since = time;
  }
  return { moments, tally };
}
