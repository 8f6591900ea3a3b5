import { deckSize, rowKey } from '../../core/design/deck.js';
import { describeVersion } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { at, sum } from '../../core/lists.js';
import { counted, grouped, listed, localDay, percent, someOf } from '../../core/words/phrases.js';
import { printable, shortened } from '../../core/words/text.js';
import type { Facts } from '../../print/prose/templates.js';
import type { DesignFigures, SaveFigures } from '../pool/figures.js';
import { type Results, type TableFigures, TELLING_EDGE } from '../pool/lengths-and-seats.js';
import type { PooledDesign } from '../pool/pool.js';
import type { Use } from '../pool/use.js';
import { interval } from '../statistics.js';

/** Stands for a figure that no game gave. */
const NONE = '–';
const MOST_UNUSED = 30;
const LONGEST_CHANGES = 60;
/** A longer one would make every row of the list of games wrap. */
const LONGEST_NAME = 14;

export function figure(value: number | null | undefined): string {
  return typeof value === 'number' ? String(Number(value.toFixed(value < 10 ? 1 : 0))) : NONE;
}

/** `8 (5–12)`: the middle value, and its range if it has one. */
function ranged(median: number | undefined, least?: number, most?: number): string {
  return figure(least) === figure(most) ? figure(median) : `${figure(median)} (${figure(least)}–${figure(most)})`;
}

export function resultFacts({ games, finished, rounds, minutes }: Results) {
  return {
    games: grouped(games),
    finished: grouped(finished),
    rounds: ranged(rounds?.median, rounds?.least, rounds?.most),
    minutes: ranged(minutes?.median, minutes?.least, minutes?.most),
  };
}

/** `4`, or `4 (3 bots)`. */
export function company({ players, botSeats }: TableFigures): string {
  return botSeats > 0 ? `${players} (${counted(botSeats, 'bot')})` : String(players);
}

export function tableFacts(table: TableFigures): Facts {
  const { players, finished, winsBySeat, winIntervals, fair, unfairSeats, gamesNeeded, bots } = table;
  const [low, high] = interval({ count: fair * finished, of: finished });
  const seats = winsBySeat.map((wins, seat) => ({
    seat: seat + 1,
    wins,
    share: percent(wins / finished),
    interval: at(winIntervals, seat)
      .map((end) => percent(end))
      .join('–'),
    bots: bots?.winShares ? percent(at(bots.winShares, seat)) : NONE,
  }));
  return {
    players,
    company: company(table),
    botSeats: table.botSeats > 0 && table.botSeats,
    botWins: table.botWins,
    peopleWins: sum(winsBySeat),
    ...resultFacts(table),
    botRounds: ranged(bots?.rounds?.median, bots?.rounds?.p5, bots?.rounds?.p95),
    botMinutes: figure(bots?.minutes),
    botGames: bots ? grouped(bots.games) : NONE,
    botsUnfinished: bots !== null && bots.finished < bots.games && grouped(bots.games - bots.finished),
    anyFinished: finished > 0,
    seats,
    fair: percent(fair),
    low: percent(low),
    high: percent(high),
    unfairSeats: unfairSeats.length > 0 && listed(unfairSeats),
    unfairCount: unfairSeats.length,
    gamesNeeded: finished < gamesNeeded && grouped(gamesNeeded),
    edge: 100 * TELLING_EDGE,
    comingsAndGoings: table.withComingsAndGoings > 0 && table.withComingsAndGoings,
  };
}

export function useFacts(rows: Readonly<Record<string, Use>>): Facts {
  const plays = sum(Object.values(rows).map(({ count }) => count));
  const unused = Object.keys(rows).filter((label) => rows[label]?.count === 0);
  return {
    plays: plays > 0 && grouped(plays),
    unused: unused.length > 0 && someOf(unused, MOST_UNUSED, MOST_UNUSED),
    isPredicted: Object.values(rows).some(({ bots }) => bots !== null),
  };
}

/** The house rules and cards of a design that are not the same in all of some others. */
export function unshared(design: PooledDesign, others: readonly PooledDesign[]): string[] {
  const partsOf = ({ rules: { houseRules = [], deck = [] } }: PooledDesign): Map<string, string> =>
    new Map([
      ...houseRules.map((rule) => [JSON.stringify(rule), [rule.name, rule.does ?? rule.text].join(': ')] as const),
      ...deck.map((row) => {
        const name = row.title ?? `${row.type} ${row.value}`;
        return [rowKey(row), row.does ? `${name}: ${row.does}` : name] as const;
      }),
    ]);
  const theirs = others.map(partsOf);
  return [...partsOf(design)]
    .filter(([key]) => theirs.some((parts) => !parts.has(key)))
    .map(([, label]) => `“${shortened(printable(label), LONGEST_CHANGES)}”`);
}

export function designFacts({ game, rules }: PooledDesign, figures: DesignFigures): Facts {
  const { games, finished, timed, pace, feedback, saves } = figures;
  const lean = leanDesign(game, rules);
  const own = figures.variants.filter((rule) =>
    rule.startsWith('house.') ? lean.houseRules : Object.hasOwn(lean.rules ?? {}, rule.replace(/=.*/, '')),
  );
  const [from, to] = [at(saves, 0), at(saves, saves.length - 1)].map(({ time }) => localDay(new Date(time)));
  return {
    title: printable(rules.title),
    imprint: printable(describeVersion(rules)),
    variants: figures.variants.join(', '),
    // Without a version, only its rules tell a design from the next.
    changes: figures.version === null && shortened(own.join(', '), LONGEST_CHANGES),
    ownDeck: figures.hasOwnDeck && deckSize(rules.deck ?? []),
    from,
    to: to !== from && to,
    ...resultFacts(figures),
    unfinished: games > finished && games - finished,
    untimed: finished > timed && finished - timed,
    pace: pace !== null && Math.max(1, Math.round(pace)),
    withBots: figures.withBots > 0 && figures.withBots,
    caveats: figures.caveats,
    lines: grouped(figures.lines),
    undos: grouped(figures.undos),
    correctionCount: grouped(figures.corrections.length),
    correctionKinds: figures.correctionKinds,
    fun: figure(feedback.marks.fun.mean),
  };
}

/** A report is passed round, and the folders above a save are nobody else's business. */
export function saveName(file: string): string {
  return printable(file.replace(/^.*[/\\]|\.jsonl$/gi, ''));
}

export function saveFacts({ number, file, time, players, bots, winners, rounds, minutes }: SaveFigures): Facts {
  return {
    number,
    file: saveName(file),
    date: localDay(new Date(time)),
    players: players.length,
    winners: listed(
      winners.map((name) => `${shortened(name, LONGEST_NAME)}${bots[players.indexOf(name)] ? ' (bot)' : ''}`),
    ),
    rounds,
    minutes: figure(minutes),
  };
}
