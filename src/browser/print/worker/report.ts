import { Problem } from '../../../core/problem.js';
import { findGame, reportParts } from '../../../games/index.js';
import { storyReport } from '../../../lab/reports/story.js';
import { optionsFrom } from '../../../print/settings.js';
import { readSave } from '../../../referee/saves/file.js';
import { type Shelf, workerHost } from './host.js';
import { type Made, readTyped, type Typed } from './kit.js';
import { keepPages } from './picture.js';

/** Bots' games take about this much of a report's time. */
const BOTS_SHARE = 0.7;

export async function makeReport(
  shelf: Shelf,
  name: string,
  bytes: Uint8Array,
  typed: Typed,
  report: (doing: string, share: number) => void,
): Promise<Made> {
  const save = readSave(bytes, findGame);
  if (!save.ok) throw new Problem(`${name} ${save.error.why}`);
  const options = { ...optionsFrom(readTyped(typed)), host: workerHost(shelf) };
  const parts = await reportParts(save.value.game);
  const { data, pages, art, notes } = await storyReport(save.value, parts, options, (share) =>
    report('Letting bots play the same rules', share * BOTS_SHARE),
  );
  const file = { name: `${name.replace(/\.jsonl$/, '')}-report.pdf`, title: 'The report', data, sheets: pages };
  return { files: [{ ...file, howToPrint: 'single-sided', pages: keepPages(art) }], notes };
}
