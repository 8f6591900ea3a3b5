import { fullTitle } from '../../../core/design/editions.js';
import { at, groupedBy } from '../../../core/lists.js';
import { Problem } from '../../../core/problem.js';
import { tabulate } from '../../../core/words/columns.js';
import { counted, listed, someOf } from '../../../core/words/phrases.js';
import { entryOf, findGame } from '../../../games/index.js';
import { designFigures } from '../../../lab/pool/figures.js';
import { TELLING_EDGE } from '../../../lab/pool/lengths-and-seats.js';
import { type Played, readPlayed } from '../../../lab/pool/played.js';
import { likelyCopies, poolGames } from '../../../lab/pool/pool.js';
import type { Pool } from '../../../lab/reports/pool.js';
import { figure, resultFacts } from '../../../lab/reports/pool-facts.js';
import type { Kit } from '../../../print/kit.js';
import { readSaveBytes } from '../../files/read.js';
import { gatherSaves, type Skipped } from '../../saves/gathering.js';
import { show, showProgress, warnOfEach } from '../../terminal/screen.js';

const MOST_WARNINGS = 100;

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
  return { designs, figures: designs.map(designFigures), skipped, copies: copies.flat().length };
}

/** A report on both games takes the look of the one played more. */
export function lookOf({ played }: Gathered): Promise<Kit> {
  const byGame = groupedBy(played, ({ game }) => game).sort((a, b) => b.length - a.length);
  return entryOf(at(at(byGame, 0), 0).game).kit();
}

export function showPool({ designs, figures }: Pool): void {
  for (const [index, { variants, hasOwnDeck, tables, notes, corrections, feedback }] of figures.entries()) {
    const changes = [...variants, ...(hasOwnDeck ? ['its own deck'] : [])];
    show([`${fullTitle(at(designs, index).rules)}${changes.length > 0 ? ` (${changes.join(', ')})` : ''}`], 'bold');
    const rows = tables.map((table) => {
      const { games, finished, rounds, minutes } = resultFacts(table);
      const bots = figure(table.bots?.rounds?.median);
      return [String(table.players), `${finished} of ${games}`, rounds, bots, minutes, table.winsBySeat.join(' ')];
    });
    const header = ['Players', 'Finished', 'Rounds', "Bots' rounds", 'Minutes', 'Wins by seat'];
    const said = [
      counted(corrections.length, 'correction'),
      counted(notes.length, 'note'),
      counted(feedback.people, 'feedback form'),
    ];
    show([...tabulate([header, ...rows], [0, 1, 2, 3, 4]), `${listed(said)}.`, '']);
  }
  const most = at(
    figures.flatMap(({ tables }) => tables).sort((a, b) => b.finished - a.finished),
    0,
  );
  if (most.finished >= most.gamesNeeded) return;
  show([
    `So few games prove little: at ${most.players} players it takes about ${most.gamesNeeded} to know a seat's share to ${100 * TELLING_EDGE} points.`,
  ]);
}
