import { localDay } from '../../core/dates.js';
import { at, range, sum } from '../../core/lists.js';
import { assignPawns } from '../../core/pawns.js';
import { changedRules } from '../../core/rules.js';
import { printable } from '../../core/text.js';
import { grouped, listed, percent } from '../../core/words.js';
import type { Art } from '../../print/art/art.js';
import type { Kit } from '../../print/kit.js';
import type { SheetOptions } from '../../print/options.js';
import type { Facts } from '../../print/prose/templates.js';
import type { Studio } from '../../print/studio.js';
import { timeline } from '../../referee/history.js';
import type { Notation } from '../../referee/notation.js';
import { retell } from '../../referee/questions.js';
import type { Sitting } from '../../referee/save-file.js';
import type { Progress } from '../batches.js';
import { sampleGames } from '../sample.js';
import { quantile } from '../statistics.js';
import { type Moment, readStory } from '../story.js';
import type { Distribution, Study } from '../study.js';
import { type Histogram, occurring, total } from '../tally.js';
import { barChart } from './bars.js';
import { type Report, writeReport } from './document.js';
import { feedbackForm } from './feedback.js';
import { lengthChart } from './lengths.js';
import { lineChart, type Series } from './lines.js';

/** A longer pause is a break, not a turn. */
const LONGEST_TURN_MINUTES = 30;
/** A quicker game was piped in or simulated, so its times say nothing. */
const SHORTEST_GAME_MINUTES = 0.1;
const MOST_BARS = 60;
const MOST_REMARKS = 300;

export interface GameParts {
  readonly study: Study;
  readonly kit: Kit;
  readonly notation: Notation;
}

function short(value: number): string {
  return String(Number(value.toPrecision(3)));
}

function playerSeries({ game, setup, history }: Sitting, values: readonly (readonly number[] | undefined)[]): Series[] {
  const pawns = assignPawns(setup.players);
  return game.view(history.state).players.map(({ name }, seat) => ({
    name,
    pawn: at(pawns, setup.players.indexOf(name)),
    values: values.map((moment) => moment?.[seat] ?? 0),
  }));
}

/** A long game's turns are averaged in groups. */
function minutesChart(studio: Studio, minutes: readonly number[], across: string): Art {
  const width = Math.ceil(minutes.length / MOST_BARS);
  const bars = range(0, Math.ceil(minutes.length / width) - 1).map((index) => {
    const played = minutes.slice(index * width, (index + 1) * width).filter((length) => length <= LONGEST_TURN_MINUTES);
    return { label: String(index * width + 1), value: sum(played) / (played.length || 1) };
  });
  return barChart(studio, bars, { across, format: short });
}

function diceChart(studio: Studio, { counts }: Distribution, rolled: Histogram = []): Art {
  const bars = occurring(counts).map(([value, count]) => ({
    label: String(value),
    value: rolled[value] ?? 0,
    expected: (count / total(counts)) * total(rolled),
  }));
  return barChart(studio, bars, { across: '', format: short, height: 46 });
}

function remarks({ history }: Sitting, notation: Notation): Facts {
  let line = 0;
  const all = [...timeline(history)].flatMap((item) => {
    if (!('line' in item)) return [{ line, isNote: true, text: printable(item.text) }];
    line++;
    return item.actions.some(notation.isCorrection)
      ? [{ line, isNote: false, text: retell(history, notation, item).join(' ') }]
      : [];
  });
  return {
    remarks: all.slice(0, MOST_REMARKS),
    moreRemarks: all.length > MOST_REMARKS && grouped(all.length - MOST_REMARKS),
  };
}

function timing(moments: readonly Moment[]): Facts {
  const all = moments.slice(1).map((moment) => moment.minutes);
  const played = all.filter((minutes) => minutes <= LONGEST_TURN_MINUTES).sort((a, b) => a - b);
  return {
    timed: sum(played) >= SHORTEST_GAME_MINUTES,
    minutes: Number(sum(played).toFixed(1)),
    medianMinutes: Number((played[Math.floor(played.length / 2)] ?? 0).toFixed(2)),
    breaks: all.length > played.length && all.length - played.length,
    longestTurn: LONGEST_TURN_MINUTES,
  };
}

/** The story of a saved game, set against the odds and against bots under the same rules. */
export async function storyReport(
  sitting: Sitting,
  { study, kit, notation }: GameParts,
  options: SheetOptions,
  progress?: Progress,
): Promise<Report> {
  const { game, setup, history, time } = sitting;
  const { moments, tally } = readStory(study, history, time);
  const simulated = await sampleGames({ game, study }, setup, progress);
  const finished = total(simulated.rounds);
  const series = study.series ?? [];
  const { winners } = game.view(history.state);
  const rounds = study.round(history.state);
  const odds = study.odds(setup.rules);
  return writeReport('story', kit, options, (studio) => {
    const across = studio.phrase(`chart-${study.beat}`);
    const lines = (pick: (moment: Moment) => readonly number[] | undefined): Series[] =>
      playerSeries(sitting, moments.map(pick));
    const figures = {
      race: () =>
        lineChart(
          studio,
          lines((moment) => moment.progress),
          { across, format: (value) => percent(value), height: 66 },
          1,
        ),
      ...Object.fromEntries(
        series.map(({ least }, index) => [
          `series${index}`,
          () =>
            lineChart(
              studio,
              lines((moment) => moment.series[index]),
              { across, format: short },
              least,
            ),
        ]),
      ),
      minutes: () =>
        minutesChart(
          studio,
          moments.slice(1).map((moment) => moment.minutes),
          across,
        ),
      length: () => lengthChart(studio, simulated.rounds, rounds),
      form: () => feedbackForm(studio),
      ...Object.fromEntries(
        odds.map((distribution) => [
          `odds${distribution.name}`,
          () => diceChart(studio, distribution, tally[distribution.name]),
        ]),
      ),
    };
    const played = moments.length > 1;
    const facts = {
      players: listed(setup.players),
      date: localDay(new Date(time)),
      variants: changedRules(game, setup.rules).join(', '),
      winners: listed(winners),
      rounds,
      beat: study.beat,
      lines: grouped(history.moves.length),
      undos: grouped(history.undoCount),
      hasRace: played && moments.at(-1)?.progress !== undefined,
      series: played && series.map(({ title }, index) => ({ title, name: `series${index}` })),
      dice: odds
        .filter(({ name }) => total(tally[name]) > 0)
        .map(({ name, title }) => ({ name: `odds${name}`, title, rolls: grouped(total(tally[name])) })),
      bots: {
        games: grouped(simulated.games),
        maxRounds: grouped(simulated.maxRounds),
        anyFinished: finished > 0,
        unfinished: finished < simulated.games && simulated.games - finished,
        ...Object.fromEntries(
          Object.entries({ low: 0.05, median: 0.5, high: 0.95 }).map(([name, share]) => [
            name,
            quantile(simulated.rounds, share),
          ]),
        ),
      },
      ...timing(moments),
      ...remarks(sitting, notation),
    };
    return { title: setup.rules.title, facts, figures };
  });
}
