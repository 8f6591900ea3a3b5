import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from './support/command.js';

test.each([
  ['lab/a.ts', "import { b } from '../referee/b.js';", 0],
  ['core/a.ts', "import type { B } from '../formats/b.js';", 1],
  ['referee/a.ts', "await import('../print/b.js');", 1],
  ['games/one/a.ts', "export { b } from '../two/b.js';", 1],
  ['games/one/a.ts', "import { GAMES } from '../index.js';", 1],
  ['web/page/a.tsx', "import { join } from 'node:path';", 1],
])('the layer check, given %s with %s, exits with %i', (file, source, status) => {
  const space = workspace({ [file]: source });
  expect(spawnSync(process.execPath, [join(ROOT, 'scripts', 'check-layers.js'), space.path()]).status).toBe(status);
});
