// Bots try a design, as `simulate` has them do, and the results become words and charts for the page.
import { completeDesign } from '../../../core/design/from-rules.js';
import type { BaseRules } from '../../../core/design/rules.js';
import { at } from '../../../core/lists.js';
import { defaultNames } from '../../../core/players/names.js';
import { demand } from '../../../core/problem.js';
import { findEntry } from '../../../games/index.js';
import type { Advice } from '../../../lab/findings/advice.js';
import { findOut } from '../../../lab/findings/findings.js';
import { EARLIER_GREY } from '../../../lab/reports/charts/bars.js';
import { trialCharts } from '../../../lab/reports/charts/trial.js';
import { ladderRows, ladderVerdict } from '../../../lab/results/ladder.js';
import { summaryRows } from '../../../lab/results/summary.js';
import { caveats, type TrialResult } from '../../../lab/results/trial.js';
import { runExperiment, type Settings } from '../../../lab/simulation/experiment.js';
import type { Subject } from '../../../lab/study.js';
import { openStudio } from '../../../print/studio.js';
import { writeSvg } from '../../../print/writers/svg.js';
import { withTitles } from './card-titles.js';
import { type Shelf, workerHost } from './host.js';

export interface NamedRules {
  /** As it reads after "with", such as `version 2`. */
  readonly label: string;
  readonly rules: BaseRules;
}

export interface TrialSettings extends Pick<Settings, 'games' | 'seed' | 'bots' | 'ladder'> {
  readonly players: number;
}

export interface TrialOrder {
  readonly game: string;
  readonly now: NamedRules;
  readonly before?: NamedRules;
  readonly settings: TrialSettings;
}

export interface TrialFindings {
  /** What the bots could not try. */
  readonly caveats: readonly string[];
  readonly advice: readonly Advice[];
  readonly findings: readonly string[];
  readonly ladder?: { readonly rows: readonly (readonly string[])[]; readonly verdict: string };
}

export interface Tried {
  readonly now: TrialFindings;
  readonly before?: TrialFindings;
  readonly differences: readonly string[];
  /** A header, then a row for each figure, with the earlier rules first. */
  readonly rows: readonly (readonly string[])[];
  /** Those of the charts' bars. */
  readonly colours: { readonly now: string; readonly earlier: string };
  readonly charts: readonly {
    readonly title: string;
    readonly svg: string;
    readonly isWide: boolean;
    /** The same in words. */
    readonly alt: string;
  }[];
}

/** In millimetres. A phone shows a chart this wide at about its size on paper. */
const NARROW_CHART = 92;
const MOST_REMEMBERED = 20;

/** A version is tried beside each draft that follows it, and need be played only once. */
const remembered = new Map<string, TrialResult>();

function keyOf({ game }: Subject, rules: BaseRules, settings: TrialSettings): string {
  const { title, version, ...played } = completeDesign(game, rules);
  return JSON.stringify([game.id, played, settings]);
}

function findingsOf(subject: Subject, result: TrialResult): TrialFindings {
  // Alone, so that they are those of `simulate` for this design, whatever it is set beside.
  const { advice, within } = findOut(subject, [result]);
  const { ladder } = result;
  const titled = (sentence: string): string => withTitles(subject.game, result.trial.setup.rules, sentence);
  return {
    caveats: caveats(subject, [result]),
    advice: advice.map((one) => ({ ...one, change: titled(one.change), why: titled(one.why) })),
    findings: within.map(({ sentence }) => titled(sentence)),
    ladder: ladder && { rows: ladderRows(ladder), verdict: ladderVerdict(ladder) },
  };
}

export async function tryDesign(
  shelf: Shelf,
  { game, now, before, settings }: TrialOrder,
  report: (doing: string, share: number) => void,
): Promise<Tried> {
  const entry = demand(findEntry(game));
  const subject = { game: entry.game, study: await entry.study() };
  const arms = [...(before ? [before] : []), now].map((arm) => ({ ...arm, key: keyOf(subject, arm.rules, settings) }));
  const unplayed = [...new Map(arms.filter(({ key }) => !remembered.has(key)).map((arm) => [arm.key, arm])).values()];
  let doing = 'Bots are playing';
  const played = await runExperiment(
    subject,
    unplayed.map(({ rules }) => ({ label: '', setup: { rules, players: defaultNames(settings.players) } })),
    settings,
    {
      progress: (share) => report(doing, share),
      beginLadder() {
        doing = 'Bots of each kind are playing each other';
      },
    },
  );
  for (const [index, { key }] of unplayed.entries()) remembered.set(key, at(played, index));
  const results = arms.map(({ key }) => remembered.get(key) as TrialResult);
  for (const key of [...remembered.keys()].slice(0, -MOST_REMEMBERED)) remembered.delete(key);

  const [latest, earlier] = [at(results, arms.length - 1), before && results[0]];
  const labelled = arms.map(({ label }, index) => ({ ...at(results, index), label, variant: label }));
  const studio = openStudio(
    undefined,
    { ink: 'colour', host: workerHost(shelf), whenMissing: 'spell' },
    await entry.kit(),
  );
  return {
    now: findingsOf(subject, latest),
    before: earlier && findingsOf(subject, earlier),
    differences: findOut(subject, labelled).differences.map(({ sentence }) =>
      withTitles(entry.game, now.rules, sentence),
    ),
    rows: summaryRows(labelled),
    colours: { now: studio.hue, earlier: EARLIER_GREY },
    charts: trialCharts(studio, latest, { inDetail: true, earlier, narrow: NARROW_CHART }).map(
      ({ title, alt, draw }) => {
        const art = draw();
        return { title, alt, svg: writeSvg({ art, alt: title }, 'clear'), isWide: art.width > NARROW_CHART };
      },
    ),
  };
}
