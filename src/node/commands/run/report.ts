import { basename, join, parse, resolve } from 'node:path';
import { at } from '../../../core/lists.js';
import { counted } from '../../../core/words/phrases.js';
import { findGame, reportParts } from '../../../games/index.js';
import { pooledCsv } from '../../../lab/pool/csv.js';
import type { Report } from '../../../lab/reports/document.js';
import { pooledReport } from '../../../lab/reports/pool.js';
import { storyReport } from '../../../lab/reports/story.js';
import { ifPossible } from '../../files/failures.js';
import { checkOutputs, type Output, readRecord, sha256, singleFile, writeOutputs } from '../../files/outputs.js';
import { isFolder, readSaveBytes, realPath } from '../../files/read.js';
import { numbered } from '../../files/write.js';
import { type SheetFlags, sheetInputs, sheetOptions } from '../../flags/sheets.js';
import { latestSave, loadSave } from '../../saves/games.js';
import { show, showJson, showProgress, warn } from '../../terminal/screen.js';
import { gather, lookOf, poolOf, showPool } from './report-pool.js';

export interface ReportFlags extends SheetFlags {
  readonly out?: string;
  readonly json?: boolean;
  readonly csv?: string;
  readonly force?: boolean;
}

async function storyOf(source: string, flags: ReportFlags): Promise<Report> {
  const save = loadSave(source, findGame);
  if (save.torn) warn(`The last row (${save.torn.number}) is torn, and is left out of the report.`);
  return storyReport(save, await reportParts(save.game), await sheetOptions(flags), showProgress);
}

/** Tells one report's subject from another's. A save's first row holds its start, so a new game at an old path differs. */
function subjectOf(sources: readonly string[]): string {
  const header = (path: string): string | undefined => readSaveBytes(path).toString('latin1').split('\n', 1)[0];
  const subjects = sources.map((path) => ifPossible(() => `${realPath(path)} ${isFolder(path) || header(path)}`));
  return sha256(subjects.sort().join('\n'));
}

/** A name that we choose is numbered, if a report on something else has it. */
function pdfPath(sources: readonly string[], subject: string, { out, json }: ReportFlags): string | undefined {
  if (json && out === undefined) return undefined;
  if (out !== undefined && /\.pdf$/i.test(out)) return out;
  const { name, base } = parse(resolve(at(sources, 0)));
  const own = sources.length === 1 && (isFolder(at(sources, 0)) ? base : name);
  for (let number = 1; ; number++) {
    const path = numbered(join(out ?? 'output', `${own || 'games'}-report`), number, '.pdf');
    const earlier = readRecord(singleFile(path))(basename(path));
    if (earlier === undefined || earlier.origin === subject) return path;
  }
}

/** One save gets its story. Several, or a folder, are pooled, as is even one for its figures. */
export async function runReport(named: readonly string[], flags: ReportFlags): Promise<void> {
  const sources = named.length > 0 ? named : [latestSave()];
  const single = sources.length === 1 && !isFolder(at(sources, 0)) ? at(sources, 0) : undefined;
  const { json, csv } = flags;
  const subject = subjectOf(sources);
  const path = pdfPath(sources, subject, flags);
  const permit = { force: flags.force, inputs: [...sources, ...(await sheetInputs(flags))] };
  checkOutputs(
    [path, csv].flatMap((name) => (name === undefined ? [] : singleFile(name))),
    permit,
  );
  const gathered = single === undefined || json || csv !== undefined ? await gather(sources) : undefined;
  const pool = gathered && (await poolOf(gathered));

  const outputs: Output[] = pool && csv !== undefined ? [singleFile(csv, pooledCsv(pool.figures, pool.botSaves))] : [];
  const written = outputs.map(() => `Wrote ${csv}`);
  if (path !== undefined) {
    const writing =
      gathered && pool && single === undefined
        ? pooledReport(pool, await lookOf(gathered), await sheetOptions(flags))
        : storyOf(at(sources, 0), flags);
    const { data, pages, notes } = await writing.finally(() => showProgress(undefined));
    for (const note of notes) warn(note);
    outputs.push({ ...singleFile(path, data), origin: subject });
    written.push(`Wrote ${path} (${counted(pages, 'page')})`);
  }
  writeOutputs(outputs, permit);
  if (pool && json) {
    for (const line of written) warn(line);
    const { figures: designs, botSaves, skipped } = pool;
    const botGames = botSaves.length;
    return showJson({ games: gathered.played.length - botGames, botGames, designs, botSaves, skipped });
  }
  if (pool) showPool(pool);
  show(written);
}
