import { join, parse, resolve } from 'node:path';
import { at } from '../../../core/lists.js';
import { counted } from '../../../core/words/phrases.js';
import { findGame, reportParts } from '../../../games/index.js';
import { pooledCsv } from '../../../lab/pool/csv.js';
import type { Report } from '../../../lab/reports/document.js';
import { pooledReport } from '../../../lab/reports/pool.js';
import { storyReport } from '../../../lab/reports/story.js';
import { checkOutputs } from '../../files/outputs.js';
import { isFolder } from '../../files/read.js';
import { type OutputFile, replaceFiles } from '../../files/write.js';
import { type SheetFlags, sheetOptions } from '../../flags/sheets.js';
import { latestSave, loadSave } from '../../saves/games.js';
import { showProgress } from '../../terminal/progress.js';
import { show, showJson, warn } from '../../terminal/screen.js';
import { gather, lookOf, poolOf, showPool } from './report-pool.js';

export interface ReportFlags extends SheetFlags {
  readonly out?: string;
  readonly json?: boolean;
  readonly csv?: string;
}

async function storyOf(source: string, flags: ReportFlags): Promise<Report> {
  const save = loadSave(source, findGame);
  if (save.torn) warn(`The last row (${save.torn.number}) is torn, and is left out of the report.`);
  return storyReport(save, await reportParts(save.game), await sheetOptions(flags), showProgress);
}

function pdfPath(sources: readonly string[], { out, json }: ReportFlags): string | undefined {
  if (json && out === undefined) return undefined;
  if (out !== undefined && /\.pdf$/i.test(out)) return out;
  const { name, base } = parse(resolve(at(sources, 0)));
  const own = sources.length === 1 && (isFolder(at(sources, 0)) ? base : name);
  return join(out ?? 'output', `${own || 'games'}-report.pdf`);
}

/** One save gets its story. Several, or a folder, are pooled, as is even one for its figures. */
export async function runReport(named: readonly string[], flags: ReportFlags): Promise<void> {
  const sources = named.length > 0 ? named : [latestSave()];
  const single = sources.length === 1 && !isFolder(at(sources, 0)) ? at(sources, 0) : undefined;
  const { json, csv } = flags;
  const path = pdfPath(sources, flags);
  checkOutputs([path, csv], single === undefined ? [] : [single]);
  const gathered = single === undefined || json || csv !== undefined ? await gather(sources) : undefined;
  if (gathered)
    checkOutputs(
      [path, csv],
      gathered.played.map(({ file }) => file),
    );
  const pool = gathered && (await poolOf(gathered));

  const files: OutputFile[] = pool && csv !== undefined ? [{ path: csv, data: pooledCsv(pool.figures) }] : [];
  const written = files.map((file) => `Wrote ${file.path}`);
  if (path !== undefined) {
    const writing =
      gathered && pool && single === undefined
        ? pooledReport(pool, await lookOf(gathered), await sheetOptions(flags))
        : storyOf(at(sources, 0), flags);
    const { data, pages, notes } = await writing.finally(() => showProgress(undefined));
    for (const note of notes) warn(note);
    files.push({ path, data });
    written.push(`Wrote ${path} (${counted(pages, 'page')})`);
  }
  replaceFiles(files);
  if (pool && json) {
    for (const line of written) warn(line);
    return showJson({ games: gathered.played.length, designs: pool.figures, skipped: pool.skipped });
  }
  if (pool) showPool(pool);
  show(written);
}
