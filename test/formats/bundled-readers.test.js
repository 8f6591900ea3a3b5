import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('the built command reads an encoding whose table is a file apart from its bundle', () => {
  const space = workspace({
    'design.yaml': 'game: gtk\ndeck: deck.csv\nencoding: shift_jis',
    'deck.csv': Buffer.from('type,value,count,\x91\x4f\x90\x69\na,1,9,x', 'latin1'),
  });
  const run = space.runProcess('check A1 --energy 3 --design design.yaml');
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining('the column "前進" is ignored') });
});
