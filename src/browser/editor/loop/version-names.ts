// A version's name is the design's `version` field, which is stamped on its kit and kept in its games.
import { LIMITS } from '../../../core/limits.js';
import { fold } from '../../../core/words/text.js';
import { getField, setField } from '../../../formats/design/edit.js';
import type { Folder, KeptDesign } from '../../designs/design.js';
import { designText, hashOf, withChanges } from '../../designs/folders.js';
import type { Edit } from '../tab.js';

export function isTaken({ versions }: Pick<KeptDesign, 'versions'>, name: string): boolean {
  return versions.some((version) => fold(version.name) === fold(name));
}

/** The first free name after one: `0.9` is followed by `0.10`, and `spring` by `spring 2`. */
export function nameAfter(design: Pick<KeptDesign, 'versions'>, name: string): string {
  const [, head = name, digits] = /^(.*?)(\d{1,9})$/.exec(name) ?? [];
  const end = digits ? String(Number(digits) + 1).padStart(digits.length, '0') : ' 2';
  const next = [...head].slice(0, LIMITS.versionCharacters - end.length).join('') + end;
  return isTaken(design, next) ? nameAfter(design, next) : next;
}

/** It follows the last version that is stamped with its name, which one that was frozen by dropping files may not be. */
export function nextName(design: Pick<KeptDesign, 'versions'>): string {
  const last = design.versions.findLast(({ name, state }) => state.reading?.design.version === name);
  return nameAfter(design, last?.name ?? '0');
}

function isSame({ files }: Folder, hashes: ReadonlyMap<string, string>): boolean {
  return files.size === hashes.size && [...files].every(([path, bytes]) => hashes.get(path) === hashOf(bytes));
}

/** The first change to a kept version starts the next, so that two different kits never carry one stamp. */
export function startingNextVersion({ versions }: Pick<KeptDesign, 'versions'>, edit: Edit): Edit {
  return (folder) => {
    const changes = edit(folder);
    const kept = versions.find(({ state }) => isSame(folder, state.hashes));
    if (kept === undefined) return changes;
    const after = 'files' in changes ? changes : withChanges(folder, changes);
    if (isSame(after, kept.state.hashes)) return after;
    const text = designText(after);
    if (getField(text, ['version']) !== getField(designText(folder), ['version'])) return after;
    const name = nextName({ versions });
    return withChanges(after, [[after.path, setField(text, ['version'], name)]]);
  };
}
