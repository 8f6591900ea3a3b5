import { printable } from '../../core/words/text.js';
import { type History, timeline } from '../../referee/history/history.js';
import type { Version } from '../../referee/history/replay.js';
import { retell } from '../../referee/lines/log.js';
import type { Notation } from '../../referee/notation.js';
import type { When } from './attendance.js';
import { firstVersion, type Whose } from './whose.js';

/** A note, or a place where the referee had to be put right. A note's `line` is the one that it followed. */
export interface Remark extends When {
  readonly text: string;
  /** What was put right, such as `set energy` or `fix roll`. A note has none. */
  readonly kind?: string;
  /** `to` is false for a line that was removed. */
  readonly fix?: { readonly from: string; readonly to: string | false };
}

/** Of a line of several actions, the first that a fix changed. */
function mended({ actions }: Version, fixed: Version): Version['actions'][number] | undefined {
  return actions.find((action, index) => JSON.stringify(action) !== JSON.stringify(fixed.actions[index])) ?? actions[0];
}

/** Given whose each line was, it leaves out the corrections to bots' lines and seats. */
export function readRemarks(history: History, notation: Notation, people?: Whose): Remark[] {
  const { game } = history;
  const remarks: Remark[] = [];
  let [line, state] = [0, history.first];
  for (const item of timeline(history)) {
    const before = state;
    const add = (remark: Omit<Remark, keyof When>): number =>
      remarks.push({ line, round: game.view(before).round, ...remark, text: printable(remark.text) });
    if (!('line' in item)) {
      add({ text: item.text });
      continue;
    }
    [line, state] = [line + 1, item.after];
    // What a fix did to later lines is no further slip of the table's.
    if (item.cause !== undefined) continue;
    const first = firstVersion(item);
    const action = item.was ? mended(first, item) : item.actions.find(notation.isCorrection);
    if (action === undefined) continue;
    const owned = people?.moves[line - 1];
    const steps = owned?.steps.filter((_, place) => item.was || item.actions[place] === action) ?? [];
    if (owned && (!owned.isTyped || (steps.length > 0 && steps.every(({ isBots }) => isBots)))) continue;
    add({
      text: retell(history, notation, item).join(' ') || 'Removed.',
      kind: `${item.was ? 'fix ' : ''}${action.type.replaceAll('-', ' ')}`,
      fix: item.was && { from: printable(first.line), to: item.actions.length > 0 && printable(item.line) },
    });
  }
  return remarks;
}
