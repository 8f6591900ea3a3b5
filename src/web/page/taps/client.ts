import type { Dice } from '../../../core/dice.js';
import type { Connection, Link, Outcome, Snapshot, Submission } from '../../protocol.js';
import { newId } from '../ids.js';
import { Outbox } from './outbox.js';
import { REACTION_MS } from './timing.js';

/** A notice outlasts the game's moving on until it has been up this long. */
const READING_MS = 4000;

export interface Tap {
  readonly submission: Submission;
  readonly label: string;
  /** For a tap that was begun earlier, such as a form or a roll. By default, exactly what is showing. */
  readonly moment?: string;
  readonly dice?: Dice;
}

/** What this device knows of the table, and the one door through which its taps leave. */
export class Client {
  snapshot: Snapshot | undefined;
  link: Link = 'connecting';
  /** A refusal or a hint, for this device alone. */
  notice = '';
  readonly outbox: Outbox;
  /** When a tap of ours last changed the screen. */
  ownChangeAt = 0;
  /** When the finger came down, while it is down. */
  pressedAt: number | undefined;
  private foreignChangeAt = Number.NEGATIVE_INFINITY;
  private toldAt = 0;
  private readonly listeners = new Set<() => void>();

  constructor(readonly connection: Connection) {
    this.outbox = new Outbox(connection, this);
  }

  start(): void {
    this.outbox.resume();
    this.connection.follow(
      (snapshot) => this.receive(snapshot),
      (link) => {
        if (link === this.link) return;
        this.link = link;
        this.changed();
      },
    );
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  tell(notice: string): void {
    this.notice = notice;
    this.toldAt = Date.now();
    this.changed();
  }

  receive(next: Snapshot): void {
    const shown = this.snapshot;
    if (shown?.run === next.run && shown.sequence >= next.sequence) return;
    this.snapshot = next;
    if (shown && shown.moments.exact !== next.moments.exact) {
      if (this.isOwnChange) this.ownChangeAt = Date.now();
      else this.foreignChangeAt = Date.now();
      this.retire();
    }
    this.changed();
    this.outbox.notice(next);
  }

  /** Whether what is showing came of the tap that is on its way. */
  get isOwnChange(): boolean {
    return this.outbox.entry !== undefined && this.outbox.entry.id === this.snapshot?.cause;
  }

  /** Whether another device changed the screen too lately for the maker of this tap to have seen it. */
  get isSurprised(): boolean {
    return (this.pressedAt ?? Date.now()) - this.foreignChangeAt < REACTION_MS;
  }

  /** Sends a tap, or says why it is not sent. */
  async send({ submission, label, moment, dice }: Tap): Promise<Outcome> {
    const bound = moment ?? (this.isSurprised ? undefined : this.snapshot?.moments.exact);
    const ahead = this.outbox.entry;
    if (ahead) return this.refuse(`${ahead.label} is still on its way, so that tap did not count.`);
    if (bound === undefined)
      return this.refuse('Another device changed the game as you tapped, so that did not count.');
    this.notice = '';
    return this.outbox.send({ id: newId(), moment: bound, submission, label, dice });
  }

  /** Takes down the present notice once there has been time to read it. */
  private retire(): void {
    const { notice, toldAt } = this;
    const left = toldAt + READING_MS - Date.now();
    if (left <= 0) this.notice = '';
    else if (notice) setTimeout(() => this.notice === notice && this.toldAt === toldAt && this.tell(''), left);
  }

  private refuse(say: string): Outcome {
    this.tell(say);
    return { ok: false, say };
  }
}
