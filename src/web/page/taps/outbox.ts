import type { Change, Connection, Outcome, Snapshot, Submission } from '../../protocol.js';
import { keep, kept } from '../kept.js';
import { pause, RETRY_MS, SLOW_MS } from './timing.js';

/** A tap on its way to the referee. */
export interface Entry {
  readonly id: string;
  readonly moment: string;
  readonly submission: Submission;
  /** What to call it when saying what became of it. */
  readonly label: string;
}

interface OutboxCallbacks {
  receive(snapshot: Snapshot): void;
  tell(notice: string): void;
  /** The entry has begun or ceased to wait. */
  changed(): void;
  /** Whether an entry is on its way, and not yet waiting. */
  busy(isBusy: boolean): void;
}

/** Holds one entry until it is answered or cancelled, however long that takes. Sending it again is safe. */
export class Outbox {
  entry: Entry | undefined;
  isWaiting = false;
  private settled: ((outcome: Outcome) => void) | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly callbacks: OutboxCallbacks,
  ) {}

  /** Takes up an entry that was waiting when the page was reloaded. */
  resume(): void {
    const entry = kept<Entry>('entry');
    if (entry === undefined) return;
    void this.send(entry);
    this.wait(entry);
  }

  send(entry: Entry): Promise<Outcome> {
    this.hold(entry);
    setTimeout(() => this.wait(entry), SLOW_MS);
    return new Promise((resolve) => {
      this.settled = resolve;
      void this.deliver(entry);
    });
  }

  /** A snapshot can prove that an entry counted, when its answer is slow or lost. */
  notice({ cause, table }: Snapshot): void {
    if (this.entry && cause === this.entry.id)
      this.settle(this.entry, { ok: true, say: table?.latest.join(' ') ?? '' });
  }

  /** It may have arrived all the same, so the referee is asked as soon as it can be. */
  async cancel(): Promise<void> {
    const { entry, settled } = this;
    if (entry === undefined) return;
    this.hold(undefined);
    settled?.({ ok: false, code: 'withdrawn', say: '' });
    this.callbacks.tell(`Cancelled: ${entry.label}.`);
    for (; ; await pause(RETRY_MS)) {
      const outcome = await this.attempt({ id: entry.id, withdraw: true });
      if (outcome?.ok) this.callbacks.tell(`Too late to cancel: ${entry.label} had already counted.`);
      if (outcome) return;
    }
  }

  private async deliver(entry: Entry): Promise<void> {
    while (this.entry === entry) {
      const outcome = await this.attempt({ id: entry.id, moment: entry.moment, ...entry.submission });
      if (outcome) return this.settle(entry, outcome);
      this.wait(entry);
      await pause(RETRY_MS);
    }
  }

  private async attempt(change: Change): Promise<Outcome | undefined> {
    const answer = await this.connection.send(change).catch(() => undefined);
    if (answer?.snapshot) this.callbacks.receive(answer.snapshot);
    return answer;
  }

  private wait(entry: Entry): void {
    if (this.entry !== entry || this.isWaiting) return;
    this.isWaiting = true;
    this.callbacks.busy(false);
    this.callbacks.changed();
  }

  private settle(entry: Entry, outcome: Outcome): void {
    if (this.entry !== entry) return;
    const { settled, isWaiting } = this;
    const refused = 'request' in entry.submission ? `${entry.label} was refused.` : `Not counted: ${entry.label}.`;
    if (!outcome.ok) this.callbacks.tell(`${refused} ${outcome.say}`);
    else if (isWaiting) this.callbacks.tell(`Counted: ${entry.label}.`);
    this.hold(undefined);
    settled?.(outcome);
  }

  private hold(entry: Entry | undefined): void {
    const wasWaiting = this.isWaiting;
    this.entry = entry;
    this.isWaiting = false;
    keep('entry', entry);
    this.callbacks.busy(entry !== undefined);
    if (wasWaiting) this.callbacks.changed();
  }
}
