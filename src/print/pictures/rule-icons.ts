import type { HouseRule } from '../../core/design/house-rules.js';
import type { PictureRef } from '../../core/design/pictures.js';
import { quoted } from '../../core/words/text.js';

/** A house rule's own `icon`, to be asked of `studio.picture`. */
export function iconOf({ name, icon }: HouseRule): PictureRef | undefined {
  return icon === undefined ? undefined : { source: icon, where: `The house rule ${quoted(name)}` };
}
