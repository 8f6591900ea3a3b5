import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ROOT } from './support/command.js';

test('the library’s example runs against the built package', () => {
  const { stdout, stderr } = spawnSync(process.execPath, ['docs/examples/library.js'], { cwd: ROOT, encoding: 'utf8' });
  expect(stderr).toBe('');
  expect(stdout.trimEnd().split('\n')).toEqual([
    '6 energy, 2 steps',
    'not-enough-energy',
    'kit.pdf board.pdf cards.pdf pieces.pdf rules.pdf',
    expect.stringMatching(/^500 games finished, in a median of \d+ rounds$/),
  ]);
});
