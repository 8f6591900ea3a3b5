import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, workspace } from './support/command.js';

const check = (files) =>
  spawnSync(process.execPath, [join(ROOT, 'scripts', 'check-layers.js'), workspace(files).path()], {
    encoding: 'utf8',
  });

test('the layer check passes imports that point down, and Node in its own host', () => {
  const { status } = check({
    'lab/a.ts': "import { b } from '../referee/b.js'; // no process.exit here",
    'games/one/a.ts': "import { defineGame } from '../define.js'; const energy = 1;",
    'node/a.ts': "import { join } from 'node:path'; import { GAMES } from '../games/index.js'; process.exit();",
  });
  expect(status).toBe(0);
});

test('the layer check names each fault', () => {
  const faults = {
    'core/up.ts': ["import type { B } from '../formats/b.js';", 'core may not import formats'],
    'referee/sideways.ts': ["await import('../print/b.js');", 'referee may not import print'],
    'browser/host.ts': ["import { b } from '../node/b.js';", 'browser may not import node'],
    'games/one/other.ts': ["export { b } from '../two/b.js';", 'may import a game'],
    'web/list.ts': ["import { GAMES } from '../games/index.js';", 'the list of games'],
    'web/page/path.tsx': ["import { join } from 'node:path';", 'without Node'],
    'print/bare.ts': ["import { readFileSync } from 'fs';", 'without Node'],
    'print/bytes.ts': ["const bytes = Buffer.from('a');", 'uses Buffer'],
    'lab/word.ts': ['const peakEnergy = 0;', 'nothing from a game'],
    'lab/circle.ts': ["import type { B } from './circled.js';", 'import each other'],
  };
  const sources = Object.entries(faults).map(([file, [source]]) => [file, source]);
  const { status, stdout } = check({ ...Object.fromEntries(sources), 'lab/circled.ts': "import './circle.js';" });
  expect(status).toBe(1);
  for (const [file, [, fault]] of Object.entries(faults)) {
    expect(stdout.split('\n').find((line) => line.startsWith(file))).toContain(fault);
  }
});
