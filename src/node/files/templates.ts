import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { nearest } from '../../core/words/suggest.js';
import { fileText } from '../../formats/text-file.js';
import { GAMES } from '../../games/index.js';
import { COMMON, type TemplateSource } from '../../print/host.js';
import { assetPath } from './assets.js';
import { DISK, exists, zippedBelow } from './disk.js';
import { attempt } from './failures.js';
import { isFolder } from './read.js';
import type { OutputFile } from './write.js';

/** The `folder/file` names of the templates under a root. */
function templateNames(root: string): string[] {
  return readdirSync(root)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      isFolder(join(root, name)) ? readdirSync(join(root, name)).map((file) => `${name}/${file}`) : name,
    )
    .filter((name) => name.endsWith('.hbs'));
}

/** The files that we ship, and the two that any game has, even if its kit holds their text. */
export function knownNames(): string[] {
  const usual = GAMES.flatMap(({ game }) => [`${game.id}/rules.hbs`, `${game.id}/words.hbs`]);
  return [...new Set([...templateNames(assetPath('templates')), ...usual])];
}

export function builtInTemplate(name: string): TemplateSource | undefined {
  const path = assetPath('templates', name);
  return existsSync(path) ? { path, text: readFileSync(path, 'utf8') } : undefined;
}

/** The user's version of a template, if their folder has one. */
export function userTemplate(folder: string | undefined, name: string): TemplateSource | undefined {
  const path = folder === undefined ? undefined : join(folder, name);
  if (path === undefined || !exists(path)) return undefined;
  return { path, text: fileText(DISK.readBytes(path, 'template', LIMITS.designBytes), path, 'template') };
}

/** Where a user's templates may appear, whether or not they exist yet. */
export function userTemplatePaths(folder: string): string[] {
  return knownNames().map((name) => join(folder, name));
}

/** Refuses a folder that isn't there or has a misnamed template, and warns of other files that nothing would read. */
export function checkTemplateFolder(folder: string, warn: (warning: string) => void): void {
  const zipped = zippedBelow(folder)?.filter((name) => name.endsWith('.hbs'));
  if (zipped?.length === 0) throw new Problem(`Can't read the templates in ${folder}: the zip holds none there.`);
  if (!zipped && !attempt(`read the templates in ${folder}`, () => statSync(folder).isDirectory())) {
    throw new Problem(`${folder} is a file. Give --templates the folder that holds your templates.`);
  }
  const known = knownNames();
  const names = zipped ?? attempt(`read the templates in ${folder}`, () => templateNames(folder));
  const absent = known.filter((name) => !names.includes(name));
  for (const name of names) {
    if (known.includes(name)) continue;
    const unknown = `${join(folder, name)} matches no template`;
    const meant = nearest(known.find((candidate) => candidate.endsWith(`/${name}`)) ?? name, known);
    // Ours would be printed in its place, with words that the user meant to change.
    if (meant && absent.includes(meant))
      throw new Problem(`${unknown}. Name it ${join(folder, meant)}, or move it out.`);
    warn(`${unknown} and is ignored.`);
  }
}

/** Copies of the templates that a game's kit uses, for a user to edit. `own` are those that the kit holds. */
export function templateCopies(gameId: string, own: Readonly<Record<string, string>> = {}): OutputFile[] {
  const shipped = templateNames(assetPath('templates'))
    .filter((name) => [COMMON, gameId].includes(name.split('/')[0] ?? ''))
    .map((name) => ({ path: join('templates', name), data: readFileSync(assetPath('templates', name), 'utf8') }));
  return [...shipped, ...Object.entries(own).map(([file, data]) => ({ path: join('templates', gameId, file), data }))];
}
