import { bar } from '../../core/words/columns.js';
import { percent } from '../../core/words/phrases.js';

const BAR_WIDTH = 30;
/** With no share, clears the line. */
export function showProgress(share: number | undefined): void {
  if (!process.stderr.isTTY) return;
  const line = share === undefined ? '' : `${bar(share, BAR_WIDTH).padEnd(BAR_WIDTH, '·')} ${percent(share)}`;
  process.stderr.write(`\r\x1b[K${line}`);
}
