import { setField } from '../../../formats/design/edit.js';
import type { KeptDesign } from '../../designs/design.js';
import { keepVersion } from '../../designs/store.js';
import type { Editing } from '../tab.js';
import { isTaken, nextName } from './version-names.js';

export function isKept({ versions, now }: KeptDesign): boolean {
  return versions.some(({ state }) => state.stamp === now.stamp);
}

/** The name that the draft has, unless a version has it too. */
export function freeName({ design, rules: { version } }: Editing): string {
  return version !== undefined && !isTaken(design, version) ? version : nextName(design);
}

/** The name goes into the design first, so that the version's kit and games carry it. */
export async function keepAs(editing: Editing, name: string): Promise<KeptDesign> {
  if (editing.rules.version !== name)
    editing.changeText('the version’s name', (text) => setField(text, ['version'], name));
  return keepVersion(await editing.stored(), name);
}
