import { type Dice, type Face, formatDice } from '../../../core/dice.js';
import type { DicePad } from '../../../referee/panel.js';
import type { Desk } from './desk.js';
import { keep, kept } from './kept.js';
import { DOUBLE_TAP_MS, REACTION_MS } from './timing.js';

/** Dice that follow each other this closely are one run. */
const RUN_MS = 1500;
/** No deliberate run of dice is slower than this across two players' rolls. */
const BRISK_MS = 600;

/** The roll that the keys are for. */
interface Due {
  readonly step: string;
  readonly pad?: DicePad;
  readonly player: string | null;
}

function called({ player }: Due, dice: Dice): string {
  return player === null ? formatDice(dice) : `${player}’s ${formatDice(dice)}`;
}

/**
 * The dice tapped so far. They belong to the step at which they were tapped. Only this device's own roll, answered
 * promptly, lets dice that were tapped ahead go on to the next step.
 */
export class Tray {
  dice: Dice;
  private due: Due | undefined;
  /** The rest of a roll that another device has finished first. */
  private overtaken = { left: 0, until: 0 };
  private last = { face: 0, at: 0, gap: 0, endedRoll: false };
  /** A repeat of a roll's last die: the start of the next roll if the run goes on, and otherwise a double tap. */
  private doubt: { readonly face: Face; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(private readonly desk: Desk) {
    const before = kept<{ dice: Dice; due: Due }>('tray');
    this.dice = before?.dice ?? [];
    this.due = before?.due;
    desk.listen(() => this.follow());
  }

  add(face: Face): void {
    const { desk, doubt, overtaken } = this;
    const now = Date.now();
    const before = this.last;
    this.last = { face, at: now, gap: now - before.at, endedRoll: false };
    if (desk.outbox.isWaiting) {
      desk.tell('Wait for the entry above or cancel it, and then tap the dice.');
    } else if (overtaken.left > 0 && (desk.pressedAt ?? now) < overtaken.until) {
      this.overtaken = { left: overtaken.left - 1, until: now + RUN_MS };
      desk.tell('Another device was first, so those dice did not count.');
    } else if (before.endedRoll && before.face === face && (this.last.gap < DOUBLE_TAP_MS || desk.outbox.entry)) {
      const pace = Math.min(BRISK_MS, 1.5 * this.last.gap + 120);
      if (before.gap > pace) this.dismiss(face);
      else this.doubt = { face, timer: setTimeout(() => this.dismiss(face), pace) };
    } else {
      clearTimeout(doubt?.timer);
      this.doubt = undefined;
      const { entry } = desk.outbox;
      this.set([...this.dice, ...(doubt ? [doubt.face] : []), face]);
      this.last.endedRoll = desk.outbox.entry !== entry;
    }
  }

  /** With the tray empty, it takes back a roll that is still waiting. */
  erase(): void {
    const { outbox } = this.desk;
    const waiting = outbox.isWaiting && outbox.entry?.moment === this.due?.step ? outbox.entry?.dice : undefined;
    if (waiting) void outbox.cancel();
    this.last.endedRoll = false;
    this.set((waiting ?? this.dice).slice(0, -1));
  }

  /** Sends the first so many dice. */
  send(count = this.dice.length): void {
    const { due, desk } = this;
    if (!due?.pad || desk.outbox.entry) return;
    const dice = this.dice.slice(0, count);
    this.dice = this.dice.slice(count);
    this.remember();
    const deed = { line: `${due.pad.command} ${formatDice(dice)}` };
    void desk.send({ deed, dice, moment: due.step, label: called(due, dice) });
  }

  private dismiss(face: Face): void {
    this.doubt = undefined;
    this.desk.tell(`A double tap on ${face} counted once. If the next die is a ${face} too, tap it again.`);
  }

  private set(dice: Dice): void {
    this.dice = dice;
    this.remember();
    this.desk.changed();
  }

  private remember(): void {
    keep('tray', { dice: this.dice, due: this.due });
  }

  private drop(notice: string): void {
    const { doubt, dice } = this;
    if (doubt) {
      clearTimeout(doubt.timer);
      this.dismiss(doubt.face);
    }
    this.dice = [];
    this.remember();
    if (dice.length > 0) this.desk.tell(notice);
  }

  private follow(): void {
    const { snapshot, outbox } = this.desk;
    if (snapshot === undefined) return;
    const before = this.due;
    const pad = snapshot.table?.screen.controls.find((control) => control.kind === 'dice');
    this.due = { step: snapshot.moments.step, pad, player: snapshot.table?.state.turn ?? null };
    const own = outbox.entry && outbox.entry.id === snapshot.cause ? outbox.entry : undefined;
    const ahead = `The dice tapped ahead (${formatDice(this.dice)}) did not count.`;
    if (before && before.step !== this.due.step) {
      if (own === undefined) this.overtake(before);
      if (!own?.dice) this.drop(`Not counted: ${called(before, this.dice)}. The game had moved on.`);
      else if (!pad || pad.early || before.pad?.early) this.drop(ahead);
    } else if (this.sent && this.sent !== outbox.entry?.id && this.sent !== snapshot.cause) {
      this.sent = undefined;
      this.drop(`${this.desk.notice} ${ahead}`);
    } else if (outbox.isWaiting && outbox.entry?.dice && this.dice.length > 0) this.drop(ahead);
    this.sent = outbox.entry?.dice && outbox.entry.id;
    if (pad && this.dice.length >= pad.count) this.send(pad.count);
  }

  private overtake({ pad }: Due): void {
    const isMidRoll = this.dice.length > 0;
    const left = Math.max(1, (pad?.count ?? 0) - this.dice.length);
    this.overtaken = { left, until: Date.now() + (isMidRoll ? RUN_MS : REACTION_MS) };
  }

  /** The id of the roll on its way, behind which any dice in the tray were tapped. */
  private sent: string | undefined;
}
