import type { Dice, Face } from '../../../core/dice.js';
import { DOUBLE_TAP_MS } from './timing.js';

/** A run of dice has ended after a pause of half as long again as its last gap, within these bounds. */
const PAUSE_MS = { least: 300, most: 800 };
/** How unevenly a finger taps when it means to keep time. */
const JITTER_MS = 120;
/** A run that goes on for more rolls than this is taken as it was tapped. */
const ROLLS_HELD = 2;

function pauseAfter(gap: number): number {
  return Math.min(PAUSE_MS.most, Math.max(PAUSE_MS.least, 1.5 * gap + JITTER_MS));
}

interface Callbacks {
  countedOnce(face: Face): void;
  runEnded(): void;
}

/**
 * Tells a double tap on a roll's last die from the same face starting the next roll. A repeat that is quicker than
 * the die before it, or that a pause follows, is a double tap. Inside a steady run timing can't tell, so the run is
 * heard out: the repeat counts unless it leaves one die more than whole rolls.
 */
export class Rhythm {
  /** Whether the latest tap completed a roll. */
  endedRoll = false;
  private last = { face: 0, at: 0, gap: 0, isHasty: false, isDouble: false };
  /** A repeat is kept out of the tray until another die follows it. */
  private doubt: { readonly face: Face; readonly isInTray: boolean } | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly callbacks: Callbacks) {}

  /** The dice that a tap adds: none if it is in doubt, and two if it follows one that was. */
  tap(face: Face, isUnanswered: boolean): Dice {
    const { last: before, endedRoll, doubt } = this;
    const gap = Date.now() - before.at;
    const isRepeat = before.face === face && endedRoll && (gap < DOUBLE_TAP_MS || isUnanswered);
    const isThird = before.face === face && before.isDouble && gap < pauseAfter(before.gap);
    const isHasty = before.face === face && before.gap > 1.5 * gap + JITTER_MS;
    this.last = { face, at: Date.now(), gap, isHasty, isDouble: isRepeat && isHasty };
    this.endedRoll = false;
    if (this.last.isDouble) {
      this.callbacks.countedOnce(face);
      return [];
    }
    if (doubt === undefined && !isRepeat && !isThird) return [face];
    this.awaitPause(gap);
    this.doubt = { face: doubt?.face ?? face, isInTray: doubt !== undefined };
    if (doubt === undefined) return [];
    return doubt.isInTray ? [face] : [doubt.face, face];
  }

  /** Which of the tray's dice were meant, for rolls of so many. Undefined while it is too soon to say. */
  meant(dice: Dice, count: number): { readonly dice: Dice; readonly spare?: Face } | undefined {
    const { doubt } = this;
    if (!doubt?.isInTray) return { dice };
    if (this.pause !== undefined && dice.length <= ROLLS_HELD * count + 1) return undefined;
    this.forget();
    if (dice.length !== count + 1 && dice.length !== ROLLS_HELD * count + 1) return { dice };
    // The run may end in a double tap of its own.
    return this.last.isHasty
      ? { dice: dice.slice(0, -1), spare: dice.at(-1) }
      : { dice: dice.slice(1), spare: doubt.face };
  }

  /** Ends any doubt: what is in the tray stands, and a repeat that is not was a double tap. */
  forget(): void {
    const { doubt } = this;
    clearTimeout(this.pause);
    this.pause = undefined;
    this.doubt = undefined;
    if (doubt && !doubt.isInTray) this.callbacks.countedOnce(doubt.face);
  }

  private awaitPause(gap: number): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.doubt?.isInTray) this.callbacks.runEnded();
      else this.forget();
    }, pauseAfter(gap));
  }
}
