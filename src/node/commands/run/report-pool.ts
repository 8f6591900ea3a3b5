import { fullTitle } from '../../../core/design/editions.js';
import { OPEN_NAMES, SCALE_NAMES, TOP_MARK } from '../../../core/feedback.js';
import { at, groupedBy } from '../../../core/lists.js';
import { Problem } from '../../../core/problem.js';
import { tabulate } from '../../../core/words/columns.js';
import { counted, listed, someOf } from '../../../core/words/phrases.js';
import { entryOf, findGame } from '../../../games/index.js';
import { botSaves, type DesignFigures, designFigures } from '../../../lab/pool/figures.js';
import { TELLING_EDGE } from '../../../lab/pool/lengths-and-seats.js';
import { type Played, readPlayed } from '../../../lab/pool/played.js';
import { likelyCopies, poolGames } from '../../../lab/pool/pool.js';
import { isHandful, type Pool } from '../../../lab/reports/pool.js';
import { company, figure, resultFacts, saveName } from '../../../lab/reports/pool-facts.js';
import type { Kit } from '../../../print/kit.js';
import { readSaveBytes } from '../../files/read.js';
import { gatherSaves, type Skipped } from '../../saves/gathering.js';
import { show, showProgress, warnOfEach } from '../../terminal/screen.js';

const MOST_WARNINGS = 100;
/** Of one design's notes and answers, on the screen. */
const MOST_SAID = 20;

export interface Gathered {
  readonly played: readonly Played[];
  readonly skipped: readonly Skipped[];
}

/** A save whose rows all open another's is that game again, such as a backup or an earlier download. */
function copiesAmong(played: readonly Played[]): Skipped[] {
  const alike = groupedBy(played, ({ time, players }) => JSON.stringify([time, players]));
  return alike
    .filter((games) => games.length > 1)
    .flatMap((games) => {
      const saves = games
        .map(({ file }) => ({ file, rows: readSaveBytes(file).toString('latin1').replaceAll('\r', '') }))
        .sort((a, b) => b.rows.length - a.rows.length);
      return saves.flatMap(({ file, rows }) => {
        const fullest = saves.find((other) => other.rows.startsWith(rows))?.file;
        return fullest === file ? [] : { file, why: `${file} is a copy of ${fullest}, which is counted.` };
      });
    });
}

export async function gather(sources: readonly string[]): Promise<Gathered> {
  const played: Played[] = [];
  const skipped: Skipped[] = [];
  const doubts: string[] = [];
  try {
    for (const found of gatherSaves(sources, findGame, (doubt) => doubts.push(doubt))) {
      if ('why' in found) skipped.push(found);
      else {
        const entry = entryOf(found.save.game);
        played.push(readPlayed(found.file, found.save, await entry.study(), await entry.notation()));
        showProgress(found.share);
      }
    }
  } finally {
    showProgress(undefined);
  }
  const copies = copiesAmong(played);
  skipped.push(...copies);
  warnOfEach(doubts, MOST_WARNINGS, 'such');
  warnOfEach(
    skipped.map(({ why }) => `Skipped: ${why}`),
    MOST_WARNINGS,
    'were skipped; --json names them all',
  );
  if (played.length > 0)
    return { played: played.filter(({ file }) => !copies.some((copy) => copy.file === file)), skipped };
  throw new Problem(
    `There is no saved game in ${sources.length > 3 ? 'those files' : listed(sources, 'or')}. Name saves, or a folder that holds them.`,
  );
}

export async function poolOf({ played, skipped }: Gathered): Promise<Pool> {
  const designs = await poolGames(played, showProgress).finally(() => showProgress(undefined));
  const copies = likelyCopies(designs);
  const doubts = copies.map(
    (files) =>
      `${someOf(files, 4)} began at the same moment with the same players but go different ways, so each is counted. If they are one game, keep one.`,
  );
  warnOfEach(doubts, MOST_WARNINGS, 'sets of likely copies');
  return {
    designs,
    figures: designs.map(designFigures),
    botSaves: botSaves(played),
    skipped,
    copies: copies.flat().length,
  };
}

/** A report on both games takes the look of the one played more. */
export function lookOf({ played }: Gathered): Promise<Kit> {
  const byGame = groupedBy(played, ({ game }) => game).sort((a, b) => b.length - a.length);
  return entryOf(at(at(byGame, 0), 0).game).kit();
}

/** What people wrote and how they marked a design, a line each. */
function said({ notes, feedback: { marks, words } }: DesignFigures): string[] {
  const means = SCALE_NAMES.flatMap((name) => (marks[name].mean === null ? [] : `${name} ${figure(marks[name].mean)}`));
  const written = [
    ...notes.map(({ file, round, text }) => `Note (${saveName(file)}, round ${round}): ${text}`),
    ...OPEN_NAMES.flatMap((name) => words[name].map((text) => `Feedback (${name}): ${text}`)),
  ];
  return [
    ...written.slice(0, MOST_SAID),
    ...(written.length > MOST_SAID ? [`${written.length - MOST_SAID} more are in the report.`] : []),
    ...(means.length > 0 ? [`Mean marks, of ${TOP_MARK}: ${means.join(', ')}.`] : []),
  ];
}

function tableLines({ tables }: DesignFigures): string[] {
  const hasBots = tables.some(({ botSeats }) => botSeats > 0);
  const rows = tables.map((table) => {
    const { games, finished, rounds, minutes } = resultFacts(table);
    const wins = `${table.winsBySeat.join(' ')}${table.botSeats > 0 ? ` (bots ${table.botWins})` : ''}`;
    return [company(table), `${finished} of ${games}`, rounds, figure(table.bots?.rounds?.median), minutes, wins];
  });
  const wins = hasBots ? "People's wins by seat" : 'Wins by seat';
  return tabulate([['Players', 'Finished', 'Rounds', "Bots' rounds", 'Minutes', wins], ...rows], [0, 1, 2, 3, 4]);
}

function remarkCounts({ corrections, notes, feedback }: DesignFigures): string {
  return `${listed([counted(corrections.length, 'correction'), counted(notes.length, 'note'), counted(feedback.people, 'feedback form')])}.`;
}

export function showPool({ designs, figures, botSaves }: Pool): void {
  const showEach = (linesOf: (design: DesignFigures) => string[]): void => {
    for (const [index, design] of figures.entries()) {
      const lines = linesOf(design);
      if (lines.length === 0) continue;
      const changes = [...design.variants, ...(design.hasOwnDeck ? ['its own deck'] : [])];
      const title = `${fullTitle(at(designs, index).rules)}${changes.length > 0 ? ` (${changes.join(', ')})` : ''}`;
      show([figures.length > 1 ? `${index + 1}. ${title}` : title], 'bold');
      show([...lines, '']);
    }
  };
  if (isHandful(figures)) showEach(said);
  showEach((design) => [...tableLines(design), remarkCounts(design)]);
  if (botSaves.length > 0) {
    const files = botSaves.map(({ file }) => saveName(file));
    show([`Left out of the figures, as played by bots alone: ${counted(files.length, 'game')} (${someOf(files, 4)}).`]);
  }
  const [most] = figures
    .flatMap(({ tables }) => tables.filter(({ botSeats }) => botSeats === 0))
    .sort((a, b) => b.finished - a.finished);
  if (most === undefined || most.finished >= most.gamesNeeded) return;
  show([
    `So few games prove little: at ${most.players} players it takes about ${most.gamesNeeded} to know a seat's share to ${100 * TELLING_EDGE} points.`,
  ]);
}
