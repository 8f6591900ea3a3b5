import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkTemplateFolder } from '../../src/node/files/templates.ts';
import { workspace } from '../support/command.js';

test('links in a folder of templates are followed, and one to a file is no reason to refuse it', () => {
  const space = workspace({ 'notes.txt': 'Mine', 'shared/rule.hbs': 'Go', 'words/common/words.hbs': '' });
  symlinkSync(space.path('notes.txt'), space.path('words/notes.txt'));
  symlinkSync(space.path('gone'), space.path('words/broken'));
  symlinkSync(space.path('shared'), space.path('words/upperbound'));
  const warnings = [];
  checkTemplateFolder(space.path('words'), (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringMatching(/rule\.hbs matches no template.*upperbound\/rules\.hbs/)]);
});
