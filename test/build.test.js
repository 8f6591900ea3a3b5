import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { refreshDist } from '../scripts/dist.js';
import { workspace } from './support/command.js';

afterEach(() => vi.unstubAllEnvs());

async function built() {
  const space = workspace({ 'package.json': '{}', 'src/a.ts': 'one', 'templates/a.hbs': 'one' });
  const build = vi.fn((dist) => {
    mkdirSync(join(dist, 'fonts'));
    for (const name of ['command', 'fonts/face']) writeFileSync(join(dist, name), space.read('src/a.ts'));
  });
  const refresh = (steps = build) => refreshDist(space.path(), steps);
  await refresh();
  return { space, build, refresh };
}

test('nothing is built again for a new date or a changed manual', async () => {
  const { space, build, refresh } = await built();
  utimesSync(space.path('src/a.ts'), 1, 1);
  space.write('docs/a.md', 'new');
  await refresh();
  expect(build).toHaveBeenCalledTimes(1);
});

test.each([
  ['a source of the same length', (space) => space.write('src/a.ts', 'two')],
  ['a deleted template', (space) => rmSync(space.path('templates/a.hbs'))],
  ['a new script', (space) => space.write('scripts/a.js', '')],
  ['the lockfile', (space) => space.write('package-lock.json', '{}')],
  ['a switch', () => vi.stubEnv('PRINTPLAY_DEBUG', 'yes')],
  ['no dist', (space) => rmSync(space.path('dist'), { recursive: true })],
  ['a missing file', (space) => rmSync(space.path('dist/fonts/face'))],
  ['a damaged file', (space) => space.write('dist/command', 'on')],
  ['a stray file', (space) => space.write('dist/stray', '')],
])('%s brings one new build', async (_, change) => {
  const { space, build, refresh } = await built();
  change(space);
  await refresh();
  await refresh();
  expect(build).toHaveBeenCalledTimes(2);
  expect(['dist/command', 'dist/fonts/face'].map((name) => space.read(name))).toEqual(
    Array(2).fill(space.read('src/a.ts')),
  );
  expect(existsSync(space.path('dist/stray'))).toBe(false);
});

test('the old build stays whole during a new one, and after one that fails', async () => {
  const { space, build, refresh } = await built();
  space.write('src/a.ts', 'two');
  const failing = (dist) => {
    build(dist);
    throw new Error(`meanwhile: ${space.read('dist/command')}`);
  };
  await expect(refresh(failing)).rejects.toThrow('meanwhile: one');
  expect(space.read('dist/command')).toBe('one');
  expect(readdirSync(space.path('.build'))).toEqual([]);
});
