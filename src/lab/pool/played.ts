import type { BaseRules } from '../../core/design/rules.js';
import type { Feedback } from '../../core/feedback.js';
import type { Notation } from '../../referee/notation.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Subject } from '../simulation/play.js';
import { readAttendance } from '../story/attendance.js';
import { minutesOfPlay, readStory } from '../story/moments.js';
import { type Remark, readRemarks } from '../story/remarks.js';
import type { Study } from '../study.js';
import type { Tally } from '../tally.js';

/** What pooling keeps of one saved game. It holds no history, so a thousand long games can be read in turn. */
export interface Played extends Subject {
  /** What the user knows the save by. */
  readonly file: string;
  /** When it began, in ISO 8601. */
  readonly time: string;
  readonly rules: BaseRules;
  /** By seat, as the game ended or now stands. */
  readonly players: readonly string[];
  /** Seats; undefined for an unfinished game. */
  readonly winners?: readonly number[];
  readonly rounds: number;
  /** Undefined if the lines were not typed at a table's pace. */
  readonly minutes?: number;
  /** Whether anybody joined late or sat out. */
  readonly hadComingsAndGoings: boolean;
  readonly lines: number;
  readonly undos: number;
  readonly tally: Tally;
  readonly remarks: readonly Remark[];
  readonly feedback: readonly Feedback[];
}

export function readPlayed(
  file: string,
  { game, setup, history, time }: Playthrough,
  study: Study,
  notation: Notation,
): Played {
  const { state } = history;
  const { moments, tally } = readStory(study, history, setup.rules, time);
  return {
    game,
    study,
    file,
    time: new Date(time).toISOString(),
    rules: setup.rules,
    players: game.seating(state).map(({ name }) => name),
    winners: study.winners(state),
    rounds: study.round(state),
    minutes: minutesOfPlay(moments),
    hadComingsAndGoings: readAttendance(history).some(({ kind }) => kind !== 'renamed'),
    lines: history.moves.filter(({ actions }) => actions.length > 0).length,
    undos: history.undoCount,
    tally,
    remarks: readRemarks(history, notation),
    feedback: history.feedback,
  };
}
