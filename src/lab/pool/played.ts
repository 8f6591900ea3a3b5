import type { BaseRules } from '../../core/design/rules.js';
import type { Feedback } from '../../core/feedback.js';
import type { Notation } from '../../referee/notation.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Subject } from '../simulation/play.js';
import { readAttendance } from '../story/attendance.js';
import { minutesOfPlay, readStory } from '../story/moments.js';
import { type Remark, readRemarks } from '../story/remarks.js';
import { readWhose } from '../story/whose.js';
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
  /** By seat: the kind of bot that ended the game there, or null for a person. */
  readonly bots: readonly (string | null)[];
  /** How many seats a bot played, for the whole game or a part of it. */
  readonly botSeats: number;
  readonly hasPerson: boolean;
  /** Seats; undefined for an unfinished game. */
  readonly winners?: readonly number[];
  readonly rounds: number;
  /** Undefined if the lines were not typed at a table's pace. */
  readonly minutes?: number;
  /** How many turns or rolls people had in those minutes. */
  readonly turns: number;
  /** Whether anybody joined late or sat out. */
  readonly hadComingsAndGoings: boolean;
  /** These four hold nothing of bots' seats. */
  readonly lines: number;
  readonly tally: Tally;
  readonly remarks: readonly Remark[];
  readonly feedback: readonly Feedback[];
  readonly undos: number;
}

export function readPlayed(file: string, playthrough: Playthrough, study: Study, notation: Notation): Played {
  const { game, setup, history, time } = playthrough;
  const { state } = history;
  const whose = readWhose(playthrough, study, notation);
  const { moments, tally } = readStory(study, playthrough, whose);
  return {
    game,
    study,
    file,
    time: new Date(time).toISOString(),
    rules: setup.rules,
    players: whose.seats.map(({ name }) => name),
    bots: whose.seats.map(({ bot }) => bot),
    botSeats: whose.botSeats.length,
    hasPerson: whose.hasPerson,
    winners: study.winners(state),
    rounds: study.round(state),
    minutes: minutesOfPlay(moments),
    turns: whose.turns,
    hadComingsAndGoings: readAttendance(history).some(({ kind }) => kind !== 'renamed'),
    lines: whose.lines,
    undos: history.undoCount,
    tally,
    remarks: readRemarks(history, notation, whose),
    feedback: history.feedback,
  };
}
