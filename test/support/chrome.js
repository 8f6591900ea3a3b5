import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export function findChrome() {
  const { CHROME_PATH, PATH = '' } = process.env;
  const candidates = CHROME_PATH
    ? [CHROME_PATH]
    : PATH.split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const found = candidates.find(existsSync);
  if (found) return found;
  throw new Error('The browser tests need Chrome or Chromium. Put one on PATH, or set CHROME_PATH to its executable.');
}
