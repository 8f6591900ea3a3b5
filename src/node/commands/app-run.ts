import { join } from 'node:path';
import { appPage } from '../app/page.js';
import { builtShelf } from '../app/shelf.js';
import { replaceFiles } from '../files/write.js';
import { show } from '../terminal/screen.js';

export interface AppFlags {
  readonly design?: string;
  readonly out: string;
}

export async function runApp(flags: AppFlags): Promise<void> {
  const path = join(flags.out, 'app', 'index.html');
  replaceFiles([{ path, data: appPage(builtShelf()) }]);
  show([`Wrote ${path}.`]);
}
