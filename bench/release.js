// The last release, built beside this checkout, for benchmarks to compare against.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const RELEASE = '4481109';
export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Its folder and its command. The first call unpacks it from git and installs it. */
export function builtRelease() {
  const folder = join(ROOT, '.releases', RELEASE);
  const bin = join(folder, 'dist', 'printplay.cjs');
  if (!existsSync(bin)) {
    mkdirSync(folder, { recursive: true });
    const input = execFileSync('git', ['archive', RELEASE], { cwd: ROOT, maxBuffer: 1e9 });
    execFileSync('tar', ['-x'], { cwd: folder, input });
    execFileSync('npm', ['ci'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  }
  return { folder, bin };
}
