// Only what has changed since an earlier version, as `print --since` finds it.
import { kitName } from '../../../core/design/editions.js';
import { Problem } from '../../../core/problem.js';
import type { Warn } from '../../../formats/host.js';
import { planKit } from '../../../print/plan.js';
import { renderChanges } from '../../../print/render.js';
import { earlierSettings, mergeSettings } from '../../../print/settings.js';
import { type CountedCard, changesSince } from '../../../print/since/changes.js';
import { tellChanges } from '../../../print/since/telling.js';
import type { Order, PageCalls } from '../messages.js';
import { withTitles } from './card-titles.js';
import { type Opened, openOrder } from './design.js';
import type { Shelf } from './host.js';
import { type Made, readTyped, type Typed, toPlan } from './kit.js';
import { type KeptPage, keepPages } from './picture.js';

/** The kit on the table, and what the designer calls it. */
export interface Since {
  readonly order: Order;
  readonly label: string;
}

export interface Reprint extends Made {
  /** What to take out, put in and keep, a sentence each. */
  readonly told: readonly string[];
}

export async function makeReprint(
  shelf: Shelf,
  order: Order,
  since: Since,
  typed: Typed,
  report: (doing: string, share: number) => void,
  readPicture: PageCalls['readPicture'],
): Promise<Reprint> {
  const said = new Set<string>();
  const warn: Warn = (warning) => said.add(warning);
  const [now, then] = [
    openOrder(shelf, order, warn, readPicture),
    openOrder(shelf, since.order, () => {}, readPicture),
  ];
  const chosen = readTyped(typed);
  const settings = mergeSettings(now.settings, chosen);
  const plan = await planKit(...(await toPlan(now, order, settings)));
  report(`Comparing the kit with ${since.label}`, 0.2);
  const earlier = await toPlan(then, since.order, earlierSettings(then.settings, settings, chosen));
  const changes = await changesSince(...earlier, plan).catch((error) => {
    throw error instanceof Problem ? new Problem(`The kits can't be compared. ${error.message}`) : error;
  });
  const titled = (cards: readonly CountedCard[], { entry, rules }: Opened): CountedCard[] =>
    cards.map((card) => ({ ...card, id: withTitles(entry.game, rules, card.id) }));
  const named = { ...changes, takeOut: titled(changes.takeOut, then), putIn: titled(changes.putIn, now) };
  const told = tellChanges(named, since.label, true).map((line) => line.trim());
  if (changes.plan.parts.length === 0) return { told, files: [], notes: [] };
  report('Drawing what changed', 0.7);
  let pages: KeptPage[] = [];
  const file = await renderChanges(changes.plan, `${kitName(order.game, now.rules)}-changes.pdf`, {
    progress: report,
    written(_name, _title, art) {
      pages = keepPages(art);
    },
  });
  return { told, files: [{ ...file, data: file.data as Uint8Array, title: 'The changes', pages }], notes: [...said] };
}
