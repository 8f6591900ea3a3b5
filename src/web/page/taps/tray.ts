import { type Dice, type Face, formatDice } from '../../../core/dice.js';
import type { DicePad } from '../../../referee/panel.js';
import { keep, kept } from '../kept.js';
import type { Client } from './client.js';
import { Rhythm } from './rhythm.js';
import { REACTION_MS } from './timing.js';

/** Dice that follow each other this closely are one run. */
const RUN_MS = 1500;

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
  private isRolling = false;
  /** How many more dice a finger may still be tapping for a step that has passed, and until when. */
  private late = { step: '', left: 0, until: 0 };
  private readonly rhythm = new Rhythm({
    countedOnce: (face) =>
      this.client.tell(`A double tap on ${face} counted once. If the next die is a ${face} too, tap it again.`),
    runEnded: () => this.follow(),
  });

  constructor(private readonly client: Client) {
    const before = kept<{ dice: Dice; due: Due }>('tray');
    this.dice = before?.dice ?? [];
    this.due = before?.due;
    client.listen(() => this.follow());
  }

  add(face: Face): void {
    const { client, due, late } = this;
    if (!due?.pad) return;
    const now = client.pressedAt ?? Date.now();
    const left = now < late.until ? late.left : 0;
    if (client.outbox.isWaiting) {
      this.late = { step: due.step, left: (left || due.pad.count) - 1, until: now + RUN_MS };
      client.tell('Dice don’t count while an entry is waiting. Leave it to be sent, or cancel it.');
    } else if (left > 0 && late.step !== due.step) {
      this.late = { ...late, left: left - 1, until: now + RUN_MS };
      client.tell('The game moved on as you tapped, so those dice did not count.');
    } else {
      const { isRolling } = this;
      this.set([...this.dice, ...this.rhythm.tap(face, isRolling)]);
      if (this.isRolling && !isRolling) this.rhythm.endedRoll = true;
    }
  }

  /** With the tray empty, it takes back a roll that is still waiting. */
  erase(): void {
    const { outbox } = this.client;
    const waiting = outbox.isWaiting && outbox.entry?.moment === this.due?.step ? outbox.entry?.dice : undefined;
    if (waiting) void outbox.cancel();
    this.rhythm.forget();
    this.set((waiting ?? this.dice).slice(0, -1));
  }

  /** Sends the first so many dice. */
  async send(count = this.dice.length): Promise<void> {
    const { due, client } = this;
    if (!due?.pad) return;
    const dice = this.dice.slice(0, count);
    this.isRolling = true;
    this.set(this.dice.slice(count));
    const submission = { line: `${due.pad.command} ${formatDice(dice)}` };
    const { ok, code } = await client.send({ submission, dice, moment: due.step, label: called(due, dice) });
    this.isRolling = false;
    if (!ok && code !== 'withdrawn') this.drop(`${client.notice} ${this.aheadWords()}`);
    this.follow();
  }

  private set(dice: Dice): void {
    this.dice = dice;
    keep('tray', { dice, due: this.due });
    this.client.changed();
  }

  private aheadWords(): string {
    return `The dice tapped ahead (${formatDice(this.dice)}) did not count.`;
  }

  private drop(notice: string): void {
    if (this.dice.length === 0) return;
    this.set([]);
    this.client.tell(notice);
  }

  private follow(): void {
    const { snapshot, outbox } = this.client;
    if (snapshot === undefined) return;
    const before = this.due;
    const pad = snapshot.table?.screen.controls.find((control) => control.kind === 'dice');
    this.due = { step: snapshot.moments.step, pad, player: snapshot.table?.state.turn ?? null };
    if (before && before.step !== this.due.step) this.leave(before, pad);
    if (outbox.isWaiting && outbox.entry?.dice) this.drop(this.aheadWords());
    if (pad && this.dice.length >= pad.count && !this.isRolling && !outbox.entry) this.sendRoll(pad.count);
  }

  private sendRoll(count: number): void {
    const meant = this.rhythm.meant(this.dice, count);
    if (meant === undefined) return;
    const { dice, spare } = meant;
    this.dice = dice;
    void this.send(count);
    if (spare) this.client.tell(`A double tap on ${spare} counted once.`);
  }

  private leave(before: Due, next: DicePad | undefined): void {
    const own = this.client.isOwnChange ? this.client.outbox.entry : undefined;
    if (own?.dice && next && !next.early && !before.pad?.early) {
      // Kept again, now for the new step.
      this.set(this.dice);
      return;
    }
    const isLateAlready = this.late.step === before.step && Date.now() < this.late.until;
    if (own === undefined && !isLateAlready) {
      const left = Math.max(1, (before.pad?.count ?? 0) - this.dice.length);
      this.late = { step: before.step, left, until: Date.now() + (this.dice.length > 0 ? RUN_MS : REACTION_MS) };
    }
    this.rhythm.forget();
    this.drop(own?.dice ? this.aheadWords() : `Not counted: ${called(before, this.dice)}. The game had moved on.`);
  }
}
