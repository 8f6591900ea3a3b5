import { kitName } from '../../../core/design/editions.js';
import { at } from '../../../core/lists.js';
import { parsePlayers } from '../../../core/players/names.js';
import { demand } from '../../../core/problem.js';
import type { Warn } from '../../../formats/host.js';
import { planKit, withParts } from '../../../print/plan.js';
import { renderKit } from '../../../print/render.js';
import {
  mergeSettings,
  optionsFrom,
  type PrintSettings,
  READERS,
  type SettingKey,
  settingName,
} from '../../../print/settings.js';
import type { Order, PageCalls } from '../messages.js';
import { type Opened, openOrder } from './design.js';
import type { Shelf } from './host.js';
import { type KeptPage, keepPages } from './picture.js';

/** Settings as they would be typed after their flags. */
export type Typed = Readonly<Partial<Record<SettingKey, string>>>;

export interface MadeFile {
  readonly name: string;
  readonly title: string;
  readonly data: Uint8Array;
  readonly sheets: number;
  readonly howToPrint: string;
  /** The whole kit has none, since its parts show them. */
  readonly pages: readonly KeptPage[];
}

export interface Made {
  readonly files: readonly MadeFile[];
  readonly notes: readonly string[];
}

export function readTyped(typed: Typed): PrintSettings {
  const given = Object.entries(typed).filter(([, text]) => text.trim() !== '') as [SettingKey, string][];
  return Object.fromEntries(given.map(([key, text]) => [key, READERS[key](`--${settingName(key)}`, text)]));
}

/** The tip about the board's size comes with every usual kit, and is read by people who never saw the command. */
function withoutFlags(note: string): string {
  return note
    .replace(/--board-sheets (\d+)/g, 'a board on $1 sheets')
    .replace(/--paper a(\d)/g, 'A$1 paper')
    .replace(/--cell ([\d.]*\d)/g, 'a cell of $1 mm');
}

/** What `planKit` takes. */
export async function toPlan(
  { entry, rules, host }: Opened,
  { pictures }: Order,
  settings: PrintSettings,
): Promise<Parameters<typeof planKit>> {
  const { game } = entry;
  const players = settings.players === undefined ? undefined : demand(parsePlayers(settings.players, game)).length;
  return [
    { game, kit: await entry.kit(), rules, pictures, stopwatch: await entry.stopwatch() },
    { ...optionsFrom(settings), format: 'pdf', host, players },
  ];
}

export async function makeKit(
  shelf: Shelf,
  order: Order,
  typed: Typed,
  report: (doing: string, share: number) => void,
  readPicture: PageCalls['readPicture'],
): Promise<Made> {
  const said = new Set<string>();
  const warn: Warn = (warning) => said.add(warning);
  const opened = openOrder(shelf, order, warn, readPicture);
  const settings = mergeSettings(opened.settings, readTyped(typed));
  if ((settings.format ?? 'pdf') !== 'pdf') warn(`The design asks for ${settings.format}, and the app makes only PDF.`);
  if (settings.since !== undefined)
    warn('The app prints the whole design. For only what changed, keep versions under Design.');
  const plan = await planKit(...(await toPlan(opened, order, settings)));
  const shown = new Map<string, Pick<MadeFile, 'title' | 'pages'>>();
  const { files, warnings, notes } = await renderKit(at(withParts([plan], settings.only), 0), {
    progress: report,
    written: (name, title, pages) => shown.set(name, { title, pages: keepPages(pages) }),
  });
  const stem = kitName(order.game, opened.rules);
  return {
    files: files.map(({ name, data, ...file }) => ({
      ...file,
      ...(shown.get(name) ?? { title: 'The whole kit', pages: [] }),
      name: `${stem}-${name}`,
      data: data as Uint8Array,
    })),
    notes: [...said, ...warnings, ...notes.map(withoutFlags)],
  };
}
