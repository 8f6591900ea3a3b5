import { SMALLEST_BODY } from '../../text/fit.js';
import { type Band, fullPages } from './flow.js';

const LARGEST_BODY = 11.5;
const BODY_STEP = 0.25;

/** The largest body size at which `within` holds, or else the smallest. */
function largestBody(within: (size: number) => boolean): number {
  let [enough, tooLarge] = [0, (LARGEST_BODY - SMALLEST_BODY) / BODY_STEP + 1];
  while (tooLarge - enough > 1) {
    const steps = Math.floor((enough + tooLarge) / 2);
    if (within(SMALLEST_BODY + steps * BODY_STEP)) enough = steps;
    else tooLarge = steps;
  }
  return SMALLEST_BODY + enough * BODY_STEP;
}

/**
 * The text in the largest type that keeps it within so many pages. If none does, it takes as few as it can, and
 * breaks that were placed for the shorter sheet are dropped where that saves a page.
 */
export function bandsWithin(aim: number, set: (size: number) => Band[], roomOn: (page: number) => number): Band[] {
  const settings = new Map<number, Band[]>();
  const broken = (size: number): Band[] => {
    const bands = settings.get(size) ?? set(size);
    settings.set(size, bands);
    return bands;
  };
  const unbroken = (size: number): Band[] => broken(size).map((band) => ({ ...band, startsPage: false }));
  const pagesOf = (bands: Band[]): number => fullPages(bands, roomOn).length;
  const largest = (bandsAt: typeof set, most: number): Band[] =>
    bandsAt(largestBody((size) => pagesOf(bandsAt(size)) <= most));
  const best = largest(broken, aim);
  const taken = pagesOf(best);
  if (taken <= aim) return best;
  const fewest = pagesOf(unbroken(SMALLEST_BODY));
  return fewest < taken && fewest > aim ? largest(unbroken, fewest) : largest(broken, taken);
}
