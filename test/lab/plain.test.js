import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { entryOf, findGame } from '../../src/games/index.ts';
import { storyReport } from '../../src/lab/reports/story.ts';
import { runExperiment } from '../../src/lab/simulation/experiment.ts';
import { plainStudy } from '../../src/lab/study.ts';
import { nodeHost } from '../../src/node/print/host.ts';
import { startThread } from '../../src/node/threads/threads.ts';
import { DEFAULT_OPTIONS } from '../../src/print/options.ts';
import { readSave } from '../../src/referee/saves/file.ts';
import { ROOT } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const save = readSave(readFileSync(`${ROOT}/test/fixtures/saves/upperbound-2.jsonl`), findGame).value;
const { game, setup } = save;
const entry = entryOf(game);

test('with no threads from a host, the lab gives the figures that several would', async () => {
  const subject = { game, study: await entry.study() };
  const run = (host) => runExperiment(subject, [{ label: '', setup }], { games: 120, workers: 3 }, host);
  const [alone] = await run();
  expect(alone.finished).toBe(120);
  expect((await run({ startThread }))[0].tally).toEqual(alone.tally);
});

test('a game with no study of its own still gets a report', async () => {
  const parts = { study: plainStudy(game), kit: await entry.kit(), notation: await entry.notation() };
  const { data } = await storyReport(save, parts, { ...DEFAULT_OPTIONS, host: nodeHost({}) });
  const { text } = await readPdf(data);
  expect(text).toMatch(/Dee joined in round 3.*bots took a median of \d+ rounds.*Your feedback/s);
  expect(text).not.toMatch(/The race|against their odds/);
});
