// Cold runs of the built command against their baselines: Typst for printing, bare Node for the rest.
import { spawn, spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { BIN, folder, interleaved, peakMemory, printplay, report, settings, timed } from './measure.js';
import { builtRelease, RELEASE } from './release.js';

const ROUNDS = 15;
const TYPST = process.env.TYPST ?? 'typst';
const DECK = fileURLToPath(new URL('typst/deck.typ', import.meta.url));

if (spawnSync(TYPST, ['--version']).status !== 0) {
  console.error('This benchmark needs Typst. Put it on PATH (conda-forge has it), or set TYPST to its executable.');
  process.exit(1);
}

printplay('init gtk');
const watcher = spawn(
  process.execPath,
  [BIN, ...'print --design design.yaml --only cards --backs none --watch --out watched'.split(' ')],
  settings,
);
const watcherLines = createInterface({ input: watcher.stdout })[Symbol.asyncIterator]();

async function printed() {
  for (let line = await watcherLines.next(); !line.done; line = await watcherLines.next()) {
    if (line.value.startsWith('Printed in')) return;
  }
  throw new Error('The watcher stopped.');
}

/** From saving the deck to the new PDF being on disk, the wait for the editor to finish included. */
async function rebuild() {
  const start = performance.now();
  appendFileSync(join(folder, 'deck.csv'), '\n');
  await printed();
  return performance.now() - start;
}

const released = builtRelease().bin;
/** Each print goes over its own last one, as when a designer prints again. */
const into = (args, whose) => args.replace(/^print.*/, `$& --out ${whose}-${args.length}`);
const cold = (args, baseline, input) => ({
  name: args,
  baseline,
  run: () => printplay(into(args, 'ours'), input).ms,
  runRelease: () => printplay(into(args, 'released'), input, released).ms,
  memory: () => peakMemory(args, input),
});

const JOBS = [
  { name: 'Typst', run: () => timed(TYPST, ['compile', DECK, 'typst.pdf']).ms },
  cold('print gtk --only cards --backs none', 'Typst'),
  cold('print', 'Typst'),
  { name: 'rebuild under --watch', baseline: 'Typst', run: rebuild },
  { name: 'node -e 0', run: () => timed(process.execPath, ['-e', '0']).ms },
  cold('roll gtk 44223', 'node -e 0'),
  cold('check A7 --energy 9', 'node -e 0'),
  cold('referee gtk --players 2 --json', 'node -e 0', 'place 5,1\n'),
];

try {
  await printed();
  const pairs = await interleaved(
    JOBS.flatMap(({ run, runRelease = () => 0 }) => [run, runRelease]),
    ROUNDS,
  );
  const [medians, before] = [0, 1].map((side) => pairs.filter((_, index) => index % 2 === side));
  const rows = JOBS.map(({ name, baseline, memory }, index) => {
    const ratio = (ms) => Number((ms / medians[JOBS.findIndex((job) => job.name === baseline)]).toFixed(2));
    const compared = baseline && {
      against: baseline,
      ratio: ratio(medians[index]),
      [`times ${RELEASE}`]: before[index] ? Number((medians[index] / before[index]).toFixed(2)) : '',
    };
    return [name, { 'median ms': Math.round(medians[index]), ...compared, ...(memory && { 'peak MB': memory() }) }];
  });
  report(`Medians of ${ROUNDS} interleaved runs`, Object.fromEntries(rows));
} finally {
  watcher.kill();
}
