/** A second tap on one spot within this time was aimed at what the first one saw. */
export const DOUBLE_TAP_MS = 650;
/** A tap this soon after another device's change was aimed at what was there before. */
export const REACTION_MS = 1200;
/** A tapped button is dimmed for this long, in which most taps are answered. */
export const DIM_MS = 300;
/** An entry with no answer by now is shown as waiting. */
export const SLOW_MS = 2000;
export const RETRY_MS = 500;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Just after the next frame, for work that need not hold up the answer to a tap. */
export function painted(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
