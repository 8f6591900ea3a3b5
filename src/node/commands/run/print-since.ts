import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEdition } from '../../../core/design/editions.js';
import { Problem, UsageProblem } from '../../../core/problem.js';
import { listed, someOf } from '../../../core/words/phrases.js';
import type { KitPlan } from '../../../print/plan.js';
import { earlierSettings } from '../../../print/settings.js';
import { changesSince } from '../../../print/since/changes.js';
import { tellChanges } from '../../../print/since/telling.js';
import { exists } from '../../files/disk.js';
import { fileIdentity } from '../../files/outputs.js';
import { chooseGame } from '../../flags/rules.js';
import { sheetInputs } from '../../flags/sheets.js';
import { warn } from '../../terminal/screen.js';
import { orderOf, ownSettings, type PrintJob } from './print-plans.js';

export interface Reprint {
  /** For each game in which something changed, a plan of that alone. */
  readonly plans: readonly KitPlan[];
  /** The earlier design's files. */
  readonly inputs: readonly string[];
  /** What to take out, put in and keep. */
  readonly told: readonly string[];
}

/** A file that both designs name is the same in both, however it has been edited since the earlier was printed. */
function sharedFiles(earlier: readonly string[], later: readonly string[]): string[] {
  const identity = (path: string): string => fileIdentity(path) ?? resolve(path);
  const identities = new Set(later.map(identity));
  return [...new Set(earlier)].filter((path) => exists(path) && identities.has(identity(path)));
}

/** Finds what has changed. `since` is a design file, or the name of an edition. */
export async function planReprint(job: PrintJob, since: string, uses: (path: string) => void): Promise<Reprint> {
  const { flags } = job;
  const edition = existsSync(since) ? undefined : parseEdition(since);
  const source = edition?.ok ? { edition: edition.value } : { design: since };
  const fromFile = 'design' in source && (await chooseGame(undefined, source, uses));
  const own = fromFile ? ownSettings(fromFile, since) : {};
  const settings = earlierSettings(own, job.settings, flags);
  const templates = await sheetInputs({ templates: settings.templates });
  for (const path of templates) uses(path);
  const inputs = [...(fromFile ? fromFile.inputs : []), ...templates];
  const shared = sharedFiles(inputs, job.inputs);
  const reprints: Omit<Reprint, 'inputs'>[] = [];
  const plans = job.plans.filter(({ game }) => !fromFile || game === fromFile.entry.game);
  if (fromFile && plans.length === 0) {
    const others = listed(job.plans.map(({ game }) => game.id));
    throw new UsageProblem(
      `${since} is a design for ${fromFile.entry.game.id}, so ${others} can't be compared with it.`,
    );
  }
  for (const plan of plans) {
    const chosen = fromFile || (await chooseGame(plan.game.id, source));
    try {
      const changes = await changesSince(...(await orderOf(chosen, settings, flags)), plan);
      const earlier = fromFile ? since : `the ${since} edition of ${plan.game.title}`;
      reprints.push({
        plans: changes.plan.parts.length > 0 ? [changes.plan] : [],
        told: tellChanges(changes, earlier, shared.length === 0),
      });
    } catch (error) {
      throw error instanceof Problem ? new Problem(`The kit of ${since} can't be compared. ${error.message}`) : error;
    }
  }
  if (shared.length > 0) {
    warn(
      `Both designs use ${someOf(shared, 3)}, so an edit made there since ${since} was printed can't be seen. Keep each version in a folder of its own.`,
    );
  }
  return { inputs, plans: reprints.flatMap(({ plans }) => plans), told: reprints.flatMap(({ told }) => told) };
}
