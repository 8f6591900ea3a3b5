import type { Dice, Face } from '../../../core/dice.js';
import { DOUBLE_TAP_MS } from './timing.js';

/** No deliberate run of dice is slower than this across two players' rolls. */
const BRISK_MS = 600;

/**
 * Tells a double tap on a roll's last die from the same face starting the next roll. The repeat counts only in a
 * steady run: when the die before it and the die after it come at about its own pace.
 */
export class Rhythm {
  private last = { face: 0, at: 0, gap: 0 };
  /** Whether the latest tap completed a roll. */
  endedRoll = false;
  private doubt: { readonly face: Face; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(private readonly dismissed: (face: Face) => void) {}

  /** The dice that a tap adds: none if it is in doubt, and two if it settles a doubt. */
  tap(face: Face, isUnanswered: boolean): Dice {
    const { last: before, endedRoll, doubt } = this;
    const gap = Date.now() - before.at;
    this.last = { face, at: Date.now(), gap };
    this.endedRoll = false;
    if (endedRoll && before.face === face && (gap < DOUBLE_TAP_MS || isUnanswered)) {
      const pace = Math.min(BRISK_MS, 1.5 * gap + 120);
      this.doubt = { face, timer: setTimeout(() => this.dismiss(), pace) };
      if (before.gap > pace) {
        // A third tap would be no more meant than the second.
        this.endedRoll = true;
        this.last.gap = before.gap;
        this.dismiss();
      }
      return [];
    }
    clearTimeout(doubt?.timer);
    this.doubt = undefined;
    return doubt ? [doubt.face, face] : [face];
  }

  dismiss(): void {
    const { doubt } = this;
    clearTimeout(doubt?.timer);
    this.doubt = undefined;
    if (doubt) this.dismissed(doubt.face);
  }
}
