import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../dist/printplay.cjs', import.meta.url));
const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), 'printplay-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

/** NODE_EXTRA_CA_CERTS would double Node's start-up, and so flatter every ratio against it. */
export const settings = {
  cwd: folder,
  env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, PRINTPLAY_HOME: folder },
};

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values) => quantile(values, 0.5);

/** One cold run of a program, which must succeed. */
export function timed(program, args, input = '') {
  const start = performance.now();
  const run = spawnSync(program, args, { ...settings, input, encoding: 'utf8', maxBuffer: 1e9 });
  if (run.status !== 0) throw new Error(`${program} ${args.join(' ')} failed: ${run.error?.message ?? run.stderr}`);
  return { ms: performance.now() - start, stdout: run.stdout, stderr: run.stderr };
}

export function printplay(args, input, bin = BIN) {
  return timed(process.execPath, [bin, ...args.split(' ')], input);
}

/** In MB, from a run of its own, so that measuring it costs the timed runs nothing. */
export function peakMemory(args, input) {
  const { stderr } = timed(process.execPath, ['--require', PEAK_MEMORY, BIN, ...args.split(' ')], input);
  return Math.round(Number(/peak kB (\d+)/.exec(stderr)[1]) / 1000);
}

/** Runs the jobs in turn, over and over, so that a slow spell of the machine falls on all alike. Gives medians. */
export async function interleaved(jobs, rounds) {
  const results = jobs.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) results[index].push(await job());
  }
  return results.map(median);
}

export function report(title, rows) {
  console.log(`\n${title} (Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model.trim()})`);
  console.table(rows);
}
