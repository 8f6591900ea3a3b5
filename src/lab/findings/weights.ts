/**
 * What each shortfall weighs, in points of one seat's unfairness: in a score of `tune`'s, and in choosing what is most
 * worth changing. The length is the one aim that a designer states, so missing it at all outweighs any usual gap between seats.
 */
export const WEIGHTS = {
  length: { any: 10, eachDoubling: 15 },
  seats: { any: 1, eachPoint: 1, eachFairPoint: 0.4 },
  weakness: { any: 1, eachPoint: 0.1, mostPoints: 100 },
  flaw: 4,
  eachChange: 0.25,
} as const;

/** A seat is fair if its share of wins is within this many points of an equal one. */
export const FAIR_POINTS = 2.5;

/** Of a median that is so many times too long or too short. */
export function lengthWeight(ratio: number): number {
  return WEIGHTS.length.any + WEIGHTS.length.eachDoubling * Math.log2(ratio);
}

/** Of a seat that is so many points off a fair share. */
export function seatWeight(points: number): number {
  return WEIGHTS.seats.any + WEIGHTS.seats.eachPoint * (points - FAIR_POINTS);
}

/** Of a share that is so many points past its bound. */
export function weaknessWeight(points: number): number {
  const { any, eachPoint, mostPoints } = WEIGHTS.weakness;
  return any + eachPoint * Math.min(mostPoints, points);
}
