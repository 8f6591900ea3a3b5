// Plays a game in the app, from a disk, in Firefox and in WebKit. Name one to try it alone.
// With SCREENSHOTS set to a folder, it keeps pictures.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { BROWSERS, eventually } from './other-browsers.js';

/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 700;

/** Runs in the page: the middle of the first control on show whose name matches. */
function spotOf(pattern) {
  const nameOf = (control) => control.dataset.line ?? control.ariaLabel ?? control.textContent.trim();
  const control = [...document.querySelectorAll('button, [data-line]')].find(
    (candidate) => candidate.getBoundingClientRect().width > 0 && pattern.test(nameOf(candidate)),
  );
  if (control instanceof HTMLButtonElement) control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  return JSON.stringify({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
}

function playerAt(browser, name) {
  return {
    async tap(...labels) {
      for (const label of labels) {
        const pattern = label instanceof RegExp ? label : new RegExp(`^${label}$`);
        await browser.click(JSON.parse(await eventually(label, () => browser.text(`(${spotOf})(${pattern})`))));
        await pause(BETWEEN_TAPS_MS);
        await eventually('an answer', () => browser.text(`!document.querySelector('[aria-busy="true"]')`));
      }
    },
    sees: (words) => eventually(words, async () => (await browser.text('document.body.innerText')).includes(words)),
    async picture(screen) {
      const { SCREENSHOTS } = process.env;
      if (!SCREENSHOTS) return;
      await pause(BETWEEN_TAPS_MS);
      mkdirSync(SCREENSHOTS, { recursive: true });
      writeFileSync(join(SCREENSHOTS, `${name}-${screen}.png`), await browser.picture(), 'base64');
    },
  };
}

async function playGame(browser, { tap, sees, picture }, url) {
  await browser.open(`${url}#game=get-the-key&start=corners`);
  await sees('start corners');
  await picture('first');
  await tap(/Play$/, 'Start the game', ...'66666', /^Towards key/);
  await eventually('the board', () => browser.text(`!!document.querySelector('.board [href^="blob:"]')`));
  await picture('game');
  await browser.open('about:blank');
  await browser.open(url);
  await tap('End turn', ...'11234', 'End turn');
  for (let turn = 0; !(await browser.text('document.body.innerText')).includes('Red wins!'); turn++) {
    if (turn > 8) throw new Error('Red never won.');
    await tap(...'66666', /^Towards/);
    if (await browser.text(`/End turn/.test(document.body.innerText)`)) await tap('End turn', ...'11234', 'End turn');
  }
  await tap('Menu', 'Games', /^First screen/);
  await sees('Finished: Red won');
}

const folder = mkdtempSync(join(tmpdir(), 'printplay-browsers-'));
try {
  execFileSync(process.execPath, ['dist/printplay.cjs', 'app', '--out', folder]);
  const url = pathToFileURL(join(folder, 'app', 'index.html')).href;
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)) {
    mkdirSync(join(folder, name));
    const browser = await BROWSERS[name](join(folder, name));
    const player = playerAt(browser, name);
    try {
      await playGame(browser, player, url);
      console.log(`The app works in ${name} ${browser.version}.`);
    } finally {
      await player.picture('last').finally(browser.stop);
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
