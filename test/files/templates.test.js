import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkTemplateFolder } from '../../src/node/files/templates.ts';
import { workspace } from '../support/command.js';

test('links in a folder of templates are followed, and one to a file is no reason to refuse it', () => {
  const space = workspace({
    'notes.txt': 'Mine',
    'shared/rules.hbs': 'Go',
    'shared/rule.hbs': 'Old',
    'words/common/words.hbs': '',
  });
  symlinkSync(space.path('notes.txt'), space.path('words/notes.txt'));
  symlinkSync(space.path('gone'), space.path('words/broken'));
  symlinkSync(space.path('shared'), space.path('words/upperbound'));
  const warnings = [];
  checkTemplateFolder(space.path('words'), (warning) => warnings.push(warning));
  expect(warnings).toEqual([expect.stringMatching(/rule\.hbs matches no template and is ignored/)]);
});

test.each(['upperbound/rule.hbs', 'upperbound/Rules.hbs', 'rules.hbs'])(
  'the misnamed template %s is refused',
  (name) => {
    const run = workspace({ [`words/${name}`]: '# Mine' }).runProcess('print ub --templates words');
    expect(run).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/matches no template\. Name it \S*rules\.hbs/),
    });
  },
);
