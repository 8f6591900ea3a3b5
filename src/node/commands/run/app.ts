import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { fullTitle } from '../../../core/design/editions.js';
import { listed } from '../../../core/words/phrases.js';
import { GAMES } from '../../../games/index.js';
import { appPage, sizeInWords } from '../../../web/packing/page.js';
import { HOSTED } from '../../../web/shelf-names.js';
import { designShelf } from '../../app/design.js';
import { installFiles } from '../../app/install.js';
import { builtFrame } from '../../app/page.js';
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

export async function runApp(flags: AppFlags): Promise<void> {
  const chosen = flags.design === undefined ? undefined : await chooseGame(undefined, flags);
  const design = flags.design === undefined ? undefined : await designShelf(flags.design);
  const titles = listed(GAMES.map(({ game }) => game.title));
  const label = { name: chosen?.rules.title ?? 'printplay', description: `The referee and the kits of ${titles}.` };
  const hash = (text: string): string => createHash('sha256').update(text).digest('hex');
  const { html, bytes, version, notes } = appPage(label, await builtFrame(), hash, design);
  const folder = join(flags.out, 'app');
  const files = [{ path: HOSTED.page, data: html }, ...installFiles(label.name, label.description, version)];
  const inputs = chosen && [...chosen.inputs, ...(await sheetInputs(ownSettings(chosen, flags.design)))];
  writeOutputs([{ ...ownFolder(folder), files }], { force: flags.force, inputs });
  show([
    `Wrote ${join(folder, HOSTED.page)} (${sizeInWords(bytes)}): the app, which referees and prints ${titles} in a browser, with no install and no network.${chosen ? ` It offers ${fullTitle(chosen.rules)} first.` : ''}`,
    ...notes,
    'Open that one file, or send it to a friend. For iPhones and home screens, put its folder on a static host.',
  ]);
}
