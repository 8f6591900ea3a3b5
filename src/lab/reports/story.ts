import { describeVersion } from '../../core/design/editions.js';
import { variantsOf } from '../../core/design/from-rules.js';
import { grouped, listed, localDay } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import type { Kit } from '../../print/kit.js';
import type { SheetOptions } from '../../print/options.js';
import type { Facts } from '../../print/prose/templates.js';
import type { Notation } from '../../referee/notation.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Progress } from '../simulation/batches.js';
import { type Sample, sampleGames } from '../simulation/sample.js';
import { quantile } from '../statistics.js';
import { gatherAnswers } from '../story/answers.js';
import { readAttendance } from '../story/attendance.js';
import { LONGEST_TURN_MINUTES, type Moment, minutesOfPlay, readStory } from '../story/moments.js';
import { readRemarks } from '../story/remarks.js';
import { readWhose } from '../story/whose.js';
import type { Study } from '../study.js';
import { total } from '../tally.js';
import { lengthChart } from './charts/lengths.js';
import { courseCharts, diceChart } from './charts/story.js';
import { type Report, rationed, writeReport } from './document.js';
import { answerFacts, answersChart, feedbackForm } from './feedback.js';

const MOST_LISTED = 300;

export interface GameParts {
  readonly study: Study;
  readonly kit: Kit;
  readonly notation: Notation;
}

/** How many items of a list are left out for lack of room, if any. */
function beyond(items: readonly object[]): string | false {
  return items.length > MOST_LISTED && grouped(items.length - MOST_LISTED);
}

function botFacts({ games, rounds, maxRounds }: Sample): Facts {
  const finished = total(rounds);
  return {
    games: grouped(games),
    maxRounds: grouped(maxRounds),
    anyFinished: finished > 0,
    unfinished: finished < games && games - finished,
    low: quantile(rounds, 0.05),
    median: quantile(rounds, 0.5),
    high: quantile(rounds, 0.95),
  };
}

function timing(moments: readonly Moment[]): Facts {
  const all = moments.slice(1).flatMap(({ minutes, isBots }) => (isBots ? [] : minutes));
  const played = all.filter((minutes) => minutes <= LONGEST_TURN_MINUTES).sort((a, b) => a - b);
  const minutes = minutesOfPlay(moments);
  return {
    timed: minutes !== undefined,
    minutes: Number((minutes ?? 0).toFixed(1)),
    medianMinutes: Number((played[Math.floor(played.length / 2)] ?? 0).toFixed(2)),
    breaks: all.length > played.length && all.length - played.length,
    longestTurn: LONGEST_TURN_MINUTES,
  };
}

/** The story of a saved game, set against the odds and against bots under the same rules. */
export async function storyReport(
  playthrough: Playthrough,
  { study, kit, notation }: GameParts,
  options: SheetOptions,
  progress?: Progress,
): Promise<Report> {
  const { game, setup, history, time } = playthrough;
  const whose = readWhose(playthrough, study, notation);
  const { moments, tally } = readStory(study, playthrough, whose);
  const simulated = await sampleGames({ game, study }, setup, progress);
  const { players, winners } = game.view(history.state);
  const rounds = study.round(history.state);
  const odds = study.odds(setup.rules);
  const attendance = readAttendance(history);
  const remarks = readRemarks(history, notation).map(({ line, text, kind, fix }) => ({
    line,
    text,
    fix,
    isNote: !kind,
  }));
  const answers = gatherAnswers(history.feedback);
  const names = [...players, ...attendance].flatMap((one) => ('was' in one ? [one.was, one.became] : [one.name]));
  const played = moments.length > 1;
  const series = study.series ?? [];
  const facts = {
    players: listed(players.map(({ name }) => name)),
    botSeats: whose.botSeats.map(({ name, bot, changedHands }) => ({ name, kind: bot ?? false, changedHands })),
    hasPerson: whose.hasPerson,
    date: localDay(new Date(time)),
    imprint: printable(describeVersion(setup.rules)),
    variants: variantsOf(game, setup.rules).join(', '),
    winners: listed(winners),
    rounds,
    beat: study.beat,
    lines: grouped(whose.lines),
    undos: grouped(history.undoCount),
    attendance: attendance.slice(0, MOST_LISTED),
    moreAttendance: beyond(attendance),
    hasPresence: played && attendance.some(({ kind }) => kind !== 'renamed'),
    hasRace: played && study.progress?.(history.state) !== undefined,
    series: played && series.map(({ name, title }) => ({ name, title })),
    dice: odds
      .filter(({ name }) => total(tally[name]) > 0)
      .map(({ name, title }) => ({ name: `odds${name}`, title, rolls: grouped(total(tally[name])) })),
    bots: botFacts(simulated),
    ...timing(moments),
    remarks: remarks.slice(0, MOST_LISTED),
    moreRemarks: beyond(remarks),
  };
  return writeReport('story', kit, options, (studio) => {
    const dice = odds.map((one) => [`odds${one.name}`, () => diceChart(studio, one, tally[one.name])]);
    const figures = {
      ...courseCharts(studio, playthrough, study, moments),
      ...Object.fromEntries(dice),
      length: () => lengthChart(studio, simulated.rounds, rounds),
      answers: () => answersChart(studio, answers),
      form: () => feedbackForm(studio),
    };
    return {
      title: setup.rules.title,
      facts: { ...facts, answers: answerFacts(studio, answers, rationed(options.paper)) },
      figures,
      names,
    };
  });
}
