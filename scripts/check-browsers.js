// Plays a game, and prints and tries a design, in the app, from a disk, in Firefox and in WebKit. Name one to try it alone.
// With SCREENSHOTS set to a folder, it keeps pictures.
import { deepStrictEqual } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { looksOf } from '../test/support/pdf.js';
import { BROWSERS, eventually } from './other-browsers.js';

/** Longer than a double tap. */
const BETWEEN_TAPS_MS = 700;
const SIXES = ['Four alike', '6', '6'];

/** Runs in the page: the middle of the first control on show whose name matches. */
function spotOf(pattern) {
  const nameOf = (control) => control.ariaLabel ?? control.textContent.trim();
  const control = [...document.querySelectorAll('.faces.next button, button:not(.faces *)')].find(
    (candidate) => candidate.getBoundingClientRect().width > 0 && pattern.test(nameOf(candidate)),
  );
  control.scrollIntoView({ block: 'nearest' });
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
  await tap(/Play$/, 'Start the game', ...SIXES, /^Towards key/);
  await eventually('the board', () => browser.text(`!!document.querySelector('.board [href^="blob:"]')`));
  await picture('game');
  await browser.open('about:blank');
  await browser.open(url);
  await tap('No match', 'End turn');
  for (let turn = 0; !(await browser.text('document.body.innerText')).includes('Red wins!'); turn++) {
    if (turn > 8) throw new Error('Red never won.');
    await tap(...SIXES, /^Towards/);
    if (await browser.text(`/Towards home/.test(document.body.innerText)`)) await tap(/^Towards/);
    if (await browser.text(`/No match/.test(document.body.innerText)`)) await tap('No match', 'End turn');
  }
  await tap('Menu', 'Games', /^First screen/);
  await sees('Finished: Red won');
}

/** It names its paper, which would otherwise follow the browser's region. */
const DESIGN = {
  'design.yaml': 'game: gtk\ntitle: Forêt\ndeck: deck.csv\nimages: { back: back.svg }\nprint: { paper: a4 }\n',
  'deck.csv': 'type,value,count\nadvance,3,20\npush,2,10\n',
  'back.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>',
};

/** Runs in the page: chooses files, and keeps a copy of any PDF that is then downloaded. */
function chooseFiles(files) {
  const transfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
  const input = document.querySelector('.own-design input');
  input.files = transfer.files;
  input.dispatchEvent(new Event('change'));
  const addressOf = URL.createObjectURL;
  window.pdf = new FileReader();
  URL.createObjectURL = (file) => {
    if (file.type === 'application/pdf') window.pdf.readAsDataURL(file);
    return addressOf(file);
  };
}

async function printKit(browser, { tap, sees, picture }, folder) {
  await tap('Print');
  await sees('Your own design');
  await browser.text(`(${chooseFiles})(${JSON.stringify(DESIGN)})`);
  await sees('is open');
  await tap('Make the kit', /^Download .*kit.pdf/);
  await eventually('a sheet', () => browser.text(`document.querySelector('.leaf img')?.naturalWidth > 0`));
  await picture('kit');
  const address = await eventually('the PDF', () => browser.text(`window.pdf.result ?? ''`));
  for (const [name, text] of Object.entries(DESIGN)) writeFileSync(join(folder, name), text);
  const flags = ['--design', join(folder, 'design.yaml'), '--out', folder];
  execFileSync(process.execPath, ['dist/printplay.cjs', 'print', ...flags]);
  const [own, command] = [
    Buffer.from(address.split(',')[1], 'base64'),
    readFileSync(join(folder, 'get-the-key/kit.pdf')),
  ];
  deepStrictEqual(await looksOf(own), await looksOf(command));
  await tap('Back', 'Back', 'Rules');
  await sees('Being pushed');
  await picture('rules');
}

async function tryDesign(browser, { tap, sees, picture }) {
  await tap('Back', 'Design');
  await eventually('a card', () => browser.text(`document.querySelector('.card-side img')?.naturalWidth > 0`));
  await picture('design');
  await tap('Try it');
  await sees('Bots played 1,000 games');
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
      await printKit(browser, player, folder);
      await tryDesign(browser, player);
      console.log(`The app works in ${name} ${browser.version}.`);
    } finally {
      await player.picture('last').finally(browser.stop);
    }
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
