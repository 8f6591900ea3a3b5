import { join } from 'node:path';
import { fullTitle } from '../../../core/design/editions.js';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { listed } from '../../../core/words/phrases.js';
import { GAMES } from '../../../games/index.js';
import { HOSTED } from '../../../web/shelf-names.js';
import { designShelf } from '../../app/design.js';
import { installFiles } from '../../app/install.js';
import { looksShelf } from '../../app/looks.js';
import { appPage } from '../../app/page.js';
import { builtShelf, offeredDrawings } from '../../app/shelf.js';
import { ownFolder, writeOutputs } from '../../files/outputs.js';
import { chooseGame } from '../../flags/rules.js';
import { sheetInputs } from '../../flags/sheets.js';
import { show } from '../../terminal/screen.js';
import { ownSettings } from './print-plans.js';

export interface AppFlags {
  readonly design?: string;
  readonly out: string;
  readonly force?: boolean;
}

const LIMIT = `The limit for the app is ${LIMITS.appBytes / 1e6} MB`;

function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export async function runApp(flags: AppFlags): Promise<void> {
  const chosen = flags.design === undefined ? undefined : await chooseGame(undefined, flags);
  const design = flags.design === undefined ? undefined : await designShelf(flags.design);
  const titles = listed(GAMES.map(({ game }) => game.title));
  const label = { name: chosen?.rules.title ?? 'printplay', description: `The referee and the kits of ${titles}.` };
  const shelf = [...(await looksShelf()), ...builtShelf(), ...(design?.elements ?? [])];
  const pictures = (design?.extras ?? []).map(({ element }) => element);
  const whole = appPage(label, [...shelf, offeredDrawings(), ...pictures]);
  // A design's own pictures come before drawings that it doesn't use.
  const isTight = design !== undefined && Buffer.byteLength(whole.html) > LIMITS.appBytes;
  const { html, version } = isTight ? appPage(label, [...shelf, ...pictures]) : whole;
  const excess = Buffer.byteLength(html) - LIMITS.appBytes;
  if (excess > 0) {
    const largest = design?.extras.toSorted((a, b) => b.element.length - a.element.length) ?? [];
    const advice =
      largest.length > 0
        ? ` Use fewer or smaller pictures. The largest: ${listed(largest.slice(0, 3).map(({ ref }) => ref.source))}.`
        : '';
    throw new Problem(`${LIMIT}, and this design takes it ${size(excess)} past that.${advice}`);
  }
  const folder = join(flags.out, 'app');
  const files = [{ path: HOSTED.page, data: html }, ...installFiles(label.name, label.description, version)];
  const inputs = chosen && [...chosen.inputs, ...(await sheetInputs(ownSettings(chosen, flags.design)))];
  writeOutputs([{ ...ownFolder(folder), files }], { force: flags.force, inputs });
  show([
    `Wrote ${join(folder, HOSTED.page)} (${size(Buffer.byteLength(html))}): the app, which referees and prints ${titles} in a browser, with no install and no network.${chosen ? ` It offers ${fullTitle(chosen.rules)} first.` : ''}`,
    ...(isTight ? ['To make room for the design, its Design screen has only the drawings that are in use.'] : []),
    'Open that one file, or send it to a friend. For iPhones and home screens, put its folder on a static host.',
  ]);
}
