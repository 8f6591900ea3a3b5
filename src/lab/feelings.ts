// The measures of how a race feels to those in it. Each game counts `gained`, `lost` and `shutOut` in its own units.
import type { Measure } from './study.js';
import { type Tally, total } from './tally.js';

export function feelings({ gained, lost, shutOut }: Tally, units: string): Measure[] {
  return [
    { name: 'setback', label: `Own ${units} lost to rivals`, kind: 'share', count: total(lost), of: total(gained) },
    {
      name: 'shutOut',
      label: 'Players left near their start',
      kind: 'share',
      count: total(shutOut, 1),
      of: total(shutOut),
    },
  ];
}
