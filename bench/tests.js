// The time of `npm test` here and in the last release, both already built.
import { spawnSync } from 'node:child_process';
import { report, settings } from './measure.js';
import { builtRelease, RELEASE, ROOT } from './release.js';

const counts = new Map();

function suite(cwd) {
  const start = performance.now();
  const { status, stdout } = spawnSync('npm', ['test'], {
    cwd,
    env: { ...settings.env, NO_COLOR: '1' },
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`The tests failed in ${cwd}:\n${stdout}`);
  counts.set(cwd, Number(/Tests +(\d+) passed/.exec(stdout)[1]));
  return (performance.now() - start) / 1000;
}

const folders = { [RELEASE]: builtRelease().folder, 'this checkout': ROOT };
const seconds = Object.values(folders).map(suite);
const rows = Object.entries(folders).map(([name, cwd], index) => [
  name,
  {
    tests: counts.get(cwd),
    seconds: Math.round(seconds[index]),
    ratio: Number((seconds[index] / seconds[0]).toFixed(2)),
  },
]);
report('One run of each', Object.fromEntries(rows));
