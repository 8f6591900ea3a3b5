import { at } from '../../core/lists.js';
import { grouped, percent, someOf } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import type { Art } from '../../print/art/art.js';
import type { Kit } from '../../print/kit.js';
import type { SheetOptions } from '../../print/options.js';
import type { Studio } from '../../print/studio.js';
import type { BotSave, DesignFigures } from '../pool/figures.js';
import type { TableFigures } from '../pool/lengths-and-seats.js';
import { MOST_PREDICTED, type PooledDesign } from '../pool/pool.js';
import type { Use } from '../pool/use.js';
import { LONGEST_TURN_MINUTES } from '../story/moments.js';
import { histogramOf } from '../tally.js';
import { CHART_WIDTH } from './charts/axes.js';
import { barChart } from './charts/bars.js';
import { lengthsBeside } from './charts/lengths.js';
import { type Report, rationed, writeReport } from './document.js';
import { answerFacts, answersChart } from './feedback.js';
import { designFacts, saveFacts, saveName, tableFacts, unshared, useFacts } from './pool-facts.js';

function seatsChart(studio: Studio, { finished, winsBySeat, winIntervals, fair, bots }: TableFigures): Art {
  const bars = winsBySeat.map((wins, seat) => ({
    label: studio.phrase('chart-seat-wins', { seat: seat + 1, wins }),
    value: wins / finished,
    interval: at(winIntervals, seat),
    expected: bots?.winShares?.[seat],
  }));
  const level = { value: fair, label: studio.phrase('chart-fair', { share: percent(fair) }) };
  return barChart(studio, bars, { across: '', format: (value) => percent(value), height: 46 }, level);
}

function useChart(studio: Studio, rows: Readonly<Record<string, Use>>): Art {
  const bars = Object.entries(rows).map(([label, { count, bots }]) => ({
    label,
    value: count,
    expected: bots ?? undefined,
  }));
  return barChart(studio, bars, { across: '', format: String, height: 46, isCount: true });
}

/** With these, the largest pool stays within the limit of pages. The rest is in the JSON and the CSV. */
const MOST_DESIGNS = 40;
const MOST_CORRECTIONS = 20;
const MOST_SKIPPED = 40;
const MOST_UNSHARED = 6;
/** Fewer finished games than this are read more easily as a table than as a chart. */
const WORTH_A_CHART = 3;
/** Below this many, figures are mostly luck. */
const A_HANDFUL = 30;

/** With so few games, what people said comes first. */
export function isHandful(designs: readonly DesignFigures[]): boolean {
  return designs.every(({ tables }) => tables.every(({ finished }) => finished < A_HANDFUL));
}

export interface Pool {
  readonly designs: readonly PooledDesign[];
  /** One for each design. */
  readonly figures: readonly DesignFigures[];
  readonly botSaves: readonly BotSave[];
  /** The files that were left out. */
  readonly skipped: readonly { readonly file: string }[];
  readonly copies: number;
}

/** Several evenings in one report, design by design, beside what the bots predicted. */
export function pooledReport(
  { designs, figures: all, botSaves, skipped, copies }: Pool,
  kit: Kit,
  options: SheetOptions,
): Promise<Report> {
  const saves = all
    .flatMap(({ saves }, index) => saves.map((save) => ({ save, design: index + 1 })))
    .sort((a, b) => a.save.number - b.save.number);
  const titles = [...new Set((all.length > 0 ? all : botSaves).map(({ title }) => title))];
  const names = [...new Set(saves.flatMap(({ save }) => save.players))];
  const labels = all.map(({ title, edition, version, variants }) =>
    JSON.stringify([title, edition, version ?? variants]),
  );
  return writeReport('pool', kit, options, (studio) => {
    const figures: Record<string, () => Art> = {};
    const chart = (draw: () => Art): string => {
      const name = `chart${Object.keys(figures).length}`;
      figures[name] = draw;
      return name;
    };
    const ration = rationed(options.paper);
    const section = (design: PooledDesign, own: DesignFigures) => {
      const tables = own.tables.map((table, index) => {
        const { games, bots } = at(design.tables, index);
        const lengths = histogramOf(games.flatMap(({ winners, rounds }) => (winners ? rounds : [])));
        const isCharted = table.finished >= WORTH_A_CHART && bots !== undefined;
        return {
          ...tableFacts(table),
          lengthChart: isCharted && chart(() => lengthsBeside(studio, lengths, bots.rounds)),
          seatsChart: isCharted && table.botSeats === 0 && chart(() => seatsChart(studio, table)),
        };
      });
      const notes = ration(own.notes, ({ text }) => text);
      return {
        tables,
        use: Object.values(own.use).map((rows) => ({ ...useFacts(rows), chart: chart(() => useChart(studio, rows)) })),
        corrections: own.corrections.slice(0, MOST_CORRECTIONS).map((one) => ({ ...one, fix: one.fix ?? false })),
        moreCorrections:
          own.corrections.length > MOST_CORRECTIONS && grouped(own.corrections.length - MOST_CORRECTIONS),
        notes: notes.items,
        moreNotes: notes.more,
        answers: {
          ...answerFacts(studio, own.feedback, ration),
          chart: chart(() => answersChart(studio, own.feedback)),
        },
      };
    };
    const overview = designs.map((design, index) => {
      const namesakes = designs.filter((_, other) => other !== index && labels[other] === labels[index]);
      return {
        number: index + 1,
        ...designFacts(design, at(all, index)),
        isNamesake: namesakes.length > 0,
        unshared: index < MOST_DESIGNS && namesakes.length > 0 && someOf(unshared(design, namesakes), MOST_UNSHARED),
      };
    });
    const facts = {
      games: grouped(saves.length),
      designCount: grouped(designs.length),
      isWide: options.paper.width > CHART_WIDTH,
      several: designs.length > 1,
      isHandful: isHandful(all),
      parts: isHandful(all) ? ['words', 'figures'] : ['figures', 'words'],
      botGames: botSaves.length > 0 && grouped(botSaves.length),
      botFiles: someOf(
        botSaves.map(({ file }) => saveName(file)),
        MOST_SKIPPED,
        MOST_SKIPPED,
      ),
      overview,
      designs: overview
        .slice(0, MOST_DESIGNS)
        .map((one, index) => ({ ...one, ...section(at(designs, index), at(all, index)) })),
      moreDesigns: designs.length > MOST_DESIGNS && grouped(designs.length - MOST_DESIGNS),
      mostPredicted: all.flatMap(({ tables }) => tables).length > MOST_PREDICTED && MOST_PREDICTED,
      longestTurn: LONGEST_TURN_MINUTES,
      saves: saves.map(({ save, design }) => ({ ...saveFacts(save), design })),
      copies: copies > 0 && copies,
      skipped: skipped
        .slice(0, MOST_SKIPPED)
        .map(({ file }) => printable(file.replace(/^.*[/\\]/, '')))
        .join(', '),
      moreSkipped: skipped.length > MOST_SKIPPED && grouped(skipped.length - MOST_SKIPPED),
    };
    const title = titles.length === 1 ? printable(at(titles, 0)) : studio.phrase('report-pool-title');
    return { title, facts, figures, names };
  });
}
