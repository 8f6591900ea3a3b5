import { join } from 'node:path';
import { expect, test } from 'vitest';
import { downloaded, writeApp } from '../support/app.js';
import { button, devices, sees, tap } from '../support/browser.js';
import { ROOT, workspace } from '../support/command.js';
import { looksOf } from '../support/pdf.js';

const open = devices();

test.each([
  ['moonlit-wood', 'The Moonlit Wood', 'get-the-key', /Entering any Mud cell takes 2 steps/],
  ['storm-front', 'Storm Front', 'upperbound', /go back 4 spaces/],
])(
  'the app for %s teaches its house rules, and prints the board as the command does',
  async (name, title, game, rule) => {
    const space = workspace();
    const design = join(ROOT, 'docs/examples', name, 'design.yaml');
    const page = await open(writeApp(space, `--design ${design}`), { offline: true });
    const cover = page.getByRole('region', { name: title });
    await tap(page, button(cover, 'Rules'));
    await sees(page, rule);
    await tap(page, 'Back', button(cover, 'Print'), 'Make the kit');
    space.run(['print', '--design', design, '--only', 'board']);
    const file = await downloaded(page, space, `Download ${game}-board.pdf`);
    expect(await looksOf(space.read(file, null))).toEqual(await looksOf(space.read(`output/${game}/board.pdf`, null)));
  },
);
