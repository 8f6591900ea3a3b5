// The measures of how a race feels to those in it. Each game counts in its own units, and sets its own bounds.
import type { Measure } from './study.js';
import { bump, histogram, type Tally, total } from './tally.js';

/** Adds one game: what its players gained by their own moves, and what they lost to rivals. */
export function tallySetback(tally: Tally, gained: number, lost: number): void {
  const sums = histogram(tally, 'setback');
  // The products give the spread from game to game.
  const terms = [gained, lost, gained * gained, gained * lost, lost * lost];
  for (let place = 0; place < terms.length; place++) bump(sums, place, terms[place]);
}

/** The most of each that a sound design has. */
export interface Bounds {
  readonly setback: number;
  readonly shutOut: number;
}

export function feelings({ setback = [], shutOut }: Tally, units: string, bounds: Bounds): Measure[] {
  const [gained = 0, lost = 0, gainedSquared = 0, product = 0, lostSquared = 0] = setback;
  const ratio = lost / gained;
  const spread = lostSquared - 2 * ratio * product + ratio ** 2 * gainedSquared;
  return [
    {
      name: 'setback',
      label: `Own ${units} lost to rivals`,
      kind: 'share',
      count: lost,
      of: gained,
      error: gained > 0 ? Math.sqrt(Math.max(0, spread)) / gained : 0,
      most: bounds.setback,
      weakness: (share) => `rivals take back ${share} of the ${units} that players gain, so getting ahead feels futile`,
    },
    {
      name: 'shutOut',
      label: 'Players left near their start',
      kind: 'share',
      count: total(shutOut, 1),
      of: total(shutOut),
      most: bounds.shutOut,
      weakness: (share) => `${share} of players are shut out, ending the game under a quarter of the way to a win`,
    },
  ];
}
