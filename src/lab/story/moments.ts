import type { Game } from '../../core/game.js';
import { at, sum } from '../../core/lists.js';
import type { PlayerId } from '../../core/players/seating.js';
import type { Move } from '../../referee/history/replay.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Study } from '../study.js';
import type { Tally } from '../tally.js';
import type { Whose } from './whose.js';

/** A longer pause is a break, not a turn. */
export const LONGEST_TURN_MINUTES = 30;
/** A quicker game was piped in or simulated, so its times say nothing. */
const SHORTEST_GAME_MINUTES = 0.1;

/** Where one player stood. */
export interface Standing {
  readonly progress: number | undefined;
  /** One for each of the study's series. */
  readonly counts: readonly number[];
  /** Whether they sat out the turn or round that led here. */
  readonly away: boolean;
}

/** Where a real game stood at its start, and after each turn or round. */
export interface Moment {
  /** Of those who had joined by then. Seats change, so they go by id. */
  readonly standings: ReadonlyMap<PlayerId, Standing>;
  /** That people took since the moment before. */
  readonly minutes: number;
  /** Whether bots played the turn or round that led here with no line from a person. */
  readonly isBots: boolean;
}

export interface Story {
  readonly moments: readonly Moment[];
  /** The same counts that a simulation keeps, of people's seats alone and with only the table's own dice. */
  readonly tally: Tally;
}

function standingsAt(
  study: Study,
  game: Game,
  { before, after }: Pick<Move, 'before' | 'after'>,
): Map<PlayerId, Standing> {
  const progress = study.progress?.(after);
  const series = (study.series ?? []).map(({ values }) => values(after));
  const absent = game.seating(before).flatMap(({ id, away }) => (away ? [id] : []));
  return new Map(
    game
      .seating(after)
      .map(({ id }, seat) => [
        id,
        { progress: progress?.[seat], counts: series.map((values) => at(values, seat)), away: absent.includes(id) },
      ]),
  );
}

/** Reads the moves in effect, as fixed; what was undone is no part of the story. */
export function readStory(study: Study, { game, setup, history, time }: Playthrough, { moves }: Whose): Story {
  const { first } = history;
  const tally: Tally = {};
  const watcher = study.watch(tally);
  const ofTable: Tally = {};
  const tableWatcher = study.watch(ofTable);
  // Nobody has a position before placing, though all are then at the start.
  const opening = [...standingsAt(study, game, { before: first, after: first })].map(
    ([id, standing]) => [id, { ...standing, progress: 0 }] as const,
  );
  const moments: Moment[] = [{ standings: new Map(opening), minutes: 0, isBots: false }];
  let [since, taken, isBots] = [Date.parse(time), 0, true];
  for (const move of moves) {
    for (const step of move.steps.filter((one) => !one.isBots)) {
      watcher.see(step);
      if (move.by === undefined) tableWatcher.see(step);
    }
    if (move.isTyped) taken += Date.parse(move.time) - since;
    since = Date.parse(move.time);
    isBots &&= !move.isTyped;
    if (study.beats(move.after) < moments.length) continue;
    moments.push({ standings: standingsAt(study, game, move), minutes: Math.max(0, taken) / 60_000, isBots });
    [taken, isBots] = [0, true];
  }
  // The referee's dice say nothing of whether the table's are fair.
  for (const { name } of study.odds(setup.rules)) tally[name] = ofTable[name] ?? [];
  return { moments, tally };
}

/** Without its breaks. Undefined if the lines were not typed at a table's pace. */
export function minutesOfPlay(moments: readonly Moment[]): number | undefined {
  const played = sum(moments.map(({ minutes }) => (minutes <= LONGEST_TURN_MINUTES ? minutes : 0)));
  return played >= SHORTEST_GAME_MINUTES ? played : undefined;
}
