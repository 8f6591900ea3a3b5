import { existsSync } from 'node:fs';
import { parseEdition } from '../../../core/design/editions.js';
import { pictureFiles } from '../../../core/design/pictures.js';
import { Problem, UsageProblem } from '../../../core/problem.js';
import { listed } from '../../../core/words/phrases.js';
import type { KitPlan } from '../../../print/plan.js';
import { mergeSettings, type PrintSettings } from '../../../print/settings.js';
import { changesSince } from '../../../print/since/changes.js';
import { tellChanges } from '../../../print/since/telling.js';
import { ifPossible } from '../../files/failures.js';
import { realPath } from '../../files/real-path.js';
import { chooseGame } from '../../flags/rules.js';
import { warn } from '../../terminal/screen.js';
import { orderOf, ownSettings, type PrintFlags, type PrintJob } from './print-plans.js';

export interface Reprint {
  readonly plans: readonly KitPlan[];
  /** What to take out, put in and keep. */
  readonly told: readonly string[];
}

/** The earlier design says what lies on the table, such as the size of its cards. How it was printed is no change. */
function earlierSettings(own: PrintSettings, later: PrintSettings, flags: PrintFlags): PrintSettings {
  const { cardSize, cell, boardSheets, players, templates, link } = own;
  const shaping = { cardSize, cell, boardSheets, players, templates, link };
  const shared = Object.entries(later).filter(([key]) => !(key in shaping));
  return mergeSettings(mergeSettings(Object.fromEntries(shared), shaping), flags);
}

/** A file that both designs name is the same in both, however it has been edited since the earlier was printed. */
function warnOfShared(earlier: readonly string[], later: readonly string[], since: string): void {
  const real = (path: string): string => ifPossible(() => realPath(path)) ?? path;
  const laterFiles = new Set(later.map(real));
  const shared = [...new Set(earlier)].filter((path) => laterFiles.has(real(path)));
  if (shared.length === 0) return;
  const some = shared.length > 3 ? [...shared.slice(0, 2), `${shared.length - 2} more files`] : shared;
  warn(
    `Both designs use ${listed(some)}, so an edit made there since ${since} was printed can't be seen. Keep each version in a folder of its own.`,
  );
}

/** Cuts a job down to what has changed. `since` is a design file, or the name of an edition. */
export async function planReprint(
  job: PrintJob,
  since: string,
  flags: PrintFlags,
  uses: (path: string) => void,
): Promise<Reprint> {
  const edition = existsSync(since) ? undefined : parseEdition(since);
  const source = edition?.ok ? { edition: edition.value } : { design: since };
  const files: string[] = [];
  const reprints: Reprint[] = [];
  const note = (path: string): void => {
    files.push(path);
    uses(path);
  };
  const fromFile = 'design' in source && (await chooseGame(undefined, source, note));
  const plans = job.plans.filter(({ game }) => !fromFile || game === fromFile.entry.game);
  if (fromFile && plans.length === 0) {
    const others = listed(job.plans.map(({ game }) => game.id));
    throw new UsageProblem(
      `${since} is a design for ${fromFile.entry.game.id}, so ${others} can't be compared with it.`,
    );
  }
  for (const plan of plans) {
    const chosen = fromFile || (await chooseGame(plan.game.id, source));
    for (const path of pictureFiles(chosen.file?.pictures ?? {})) note(path);
    try {
      const settings = earlierSettings(ownSettings(chosen, since), job.settings, flags);
      const changes = changesSince(...(await orderOf(chosen, settings, flags)), plan);
      const earlier = fromFile ? since : `the ${since} edition of ${plan.game.title}`;
      reprints.push({
        plans: changes.plan.parts.length > 0 ? [changes.plan] : [],
        told: tellChanges(changes, earlier),
      });
    } catch (error) {
      throw error instanceof Problem ? new Problem(`The kit of ${since} can't be compared. ${error.message}`) : error;
    }
  }
  warnOfShared(files, job.files, since);
  return { plans: reprints.flatMap(({ plans }) => plans), told: reprints.flatMap(({ told }) => told) };
}
