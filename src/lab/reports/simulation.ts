import { at } from '../../core/lists.js';
import { grouped } from '../../core/words/phrases.js';
import type { Art } from '../../print/art/art.js';
import type { Kit } from '../../print/kit.js';
import type { SheetOptions } from '../../print/options.js';
import type { Studio } from '../../print/studio.js';
import { needsTelling, ruleDifferences } from '../findings/comparison.js';
import { findOut, formatFinding } from '../findings/findings.js';
import { ladderRows, ladderVerdict } from '../results/ladder.js';
import { inGroups, isOneTable, sharedRules, summaryRows } from '../results/summary.js';
import { caveats, lengths, type TrialResult } from '../results/trial.js';
import type { Rung } from '../simulation/ladder.js';
import type { Subject } from '../simulation/play.js';
import { interval, shareOf } from '../statistics.js';
import { barChart } from './charts/bars.js';
import { asPercent, fairLevel, trialCharts } from './charts/trial.js';
import { type Report, writeReport } from './document.js';

const COLUMNS_IN_A_TABLE = 4;
/** A longer word in a heading, such as a path, would squeeze the names of the figures. */
const LONG_WORD = /\S{21}/;

function ladderChart(studio: Studio, ladder: readonly Rung[]): Art {
  const { fair } = at(ladder, 0);
  const bars = ladder.map(({ bot, against, wins }) => ({
    label: `${bot} / ${against}`,
    value: shareOf(wins),
    interval: interval(wins),
  }));
  return barChart(studio, bars, { across: '', format: asPercent }, fairLevel(studio, fair));
}

function comparisonChart(studio: Studio, results: readonly TrialResult[]): Art {
  const numbered = results.length > COLUMNS_IN_A_TABLE + 1 || results.some((result) => result.label.length > 24);
  const bars = results.map((result, index) => ({
    label: numbered ? String(index + 1) : result.label,
    value: lengths(result).mean ?? 0,
  }));
  return barChart(studio, bars, {
    across: numbered ? studio.phrase('chart-trial') : '',
    format: (value) => String(Math.round(value * 10) / 10),
  });
}

/** The findings of a simulation, with its figures and charts. A host with a command line gives the command for each piece of advice. */
export function simulationReport(
  subject: Subject,
  kit: Kit,
  results: readonly TrialResult[],
  options: SheetOptions,
  commands: readonly string[] = [],
): Promise<Report> {
  const { setup, bots, seed, games, maxRounds } = at(results, 0).trial;
  const compared = results.length > 1;
  const found = findOut(subject, results);
  return writeReport('simulation', kit, options, (studio) => {
    const figures: Record<string, () => Art> = { comparison: () => comparisonChart(studio, results) };
    const trials = results.map((result, index) => ({
      number: index + 1,
      label: result.label,
      charts: trialCharts(studio, result, { inDetail: results.length <= 2 }).map(({ title, draw }, place) => {
        const name = `chart${index}x${place}`;
        figures[name] = draw;
        return { title, name };
      }),
    }));
    const numbered = results.some(({ label }) => LONG_WORD.test(label));
    const headed = numbered ? results.map((result, index) => ({ ...result, label: String(index + 1) })) : results;
    const tables = inGroups(headed, COLUMNS_IN_A_TABLE)
      .map(summaryRows)
      .map(([header, ...rows]) => ({ header, rows }));
    const ladders = results.flatMap(({ ladder, label }, index) => {
      if (ladder === undefined) return [];
      const [header, ...rows] = ladderRows(ladder);
      const name = `ladder${index}`;
      figures[name] = () => ladderChart(studio, ladder);
      return { label, header, rows, verdict: ladderVerdict(ladder), name };
    });
    const facts = {
      advice: found.advice.map(({ change, why }, place) => ({
        number: place + 1,
        change,
        why,
        command: commands[place] ?? '',
      })),
      ladders,
      games: grouped(games),
      seed,
      maxRounds,
      bots: [...new Set(bots)].join(', '),
      players: bots.length,
      oneTable: isOneTable(results),
      variants: sharedRules(subject, results).join(', '),
      changes: ruleDifferences(subject, results)
        .filter(needsTelling)
        .map(({ label, against, lines }) => ({ label, against, lines })),
      differences: found.differences.map(({ sentence }) => sentence),
      within: found.within.map(formatFinding),
      caveats: caveats(subject, results),
    };
    return {
      title: setup.rules.title,
      figures,
      facts: { ...facts, compared, numbered, tables, trials },
    };
  });
}
