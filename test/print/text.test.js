import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from '../support/command.js';
import { printed } from '../support/kits.js';

const MARKUP = '*a* <b> & {{c}} _d_ [e](f)';
/** It has box-drawing signs that ours lacks, and comes with pdf.js. */
const OTHER_FONT = join(ROOT, 'node_modules', 'pdfjs-dist', 'standard_fonts', 'LiberationSans-Regular.ttf');

function design(title, text) {
  return workspace({
    'design.yaml': `game: gtk\ntitle: ${JSON.stringify(title)}\ndeck: deck.csv`,
    'deck.csv': `type,value,count,title,text\na,7,1,"${title}","${text}"\np,1,5`,
  });
}

test('users’ text stays text in PDF, SVG and the terminal', async () => {
  const space = design(MARKUP, 'Győr, Việt, Привет');
  const read = printed(space, '--design design.yaml');
  for (const part of ['board', 'cards', 'pieces', 'rules']) {
    expect((await read(`get-the-key/${part}`)).text, part).toContain(MARKUP);
  }
  expect((await read('get-the-key/cards')).text).toContain('Győr, Việt, Привет');
  space.run('print --design design.yaml --only cards --format svg');
  expect(space.read('output/get-the-key/cards/A7.svg')).toContain('*a* &lt;b&gt; &amp; {{c}}');
  expect(space.run('check A7 --energy 7 --design design.yaml').stdout).toContain(`A7 (${MARKUP})`);
});

test('long text shrinks, and past the floor is refused by card', async () => {
  const { pages } = await printed(
    design('T', 'word '.repeat(100)),
    '--design design.yaml --only cards',
  )('get-the-key/cards');
  const lines = pages[0].texts.filter(({ text }) => text.startsWith('word'));
  expect(lines.flatMap(({ text }) => text.split(' '))).toHaveLength(100);
  expect(lines[0].points).toBeLessThan(9);
  // The id at the foot is 3 mm tall.
  const index = pages[0].texts.findLast(({ text }) => text === 'A7');
  expect(lines.at(-1).y).toBeLessThan(index.y - 3.5);
  expect(design('T', 'word '.repeat(300)).run('print --design design.yaml')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/text of card A7.*even at 6 pt/),
  });
});

test('a character that the font lacks is named, and --font supplies it', () => {
  const space = design('T', 'go ╬');
  expect(space.run('print --design design.yaml').stderr).toMatch(/lacks ╬ \(U\+256C\), used in the text of card A7/);
  const run = space.runProcess(['print', '--design', 'design.yaml', '--only', 'cards', '--font', OTHER_FONT]);
  expect(run.status).toBe(0);
  expect(space.read('output/get-the-key/cards.pdf', 'latin1')).toContain('LiberationSans');
  expect(space.run('print --font deck.csv').stderr).toContain('deck.csv is not a font');
});
