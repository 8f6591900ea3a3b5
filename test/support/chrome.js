import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

export function findChrome() {
  const { CHROME_PATH } = process.env;
  const found = CHROME_PATH ? [CHROME_PATH].find(existsSync) : onPath(NAMES);
  if (found) return found;
  throw new Error('The browser tests need Chrome or Chromium. Put one on PATH, or set CHROME_PATH to its executable.');
}
