import type { Connection, Link, Outcome, Snapshot, Submission } from '../../protocol.js';
import { newId } from '../ids.js';
import { Outbox } from './outbox.js';
import { DOUBLE_TAP_MS, REACTION_MS } from './timing.js';

/** A notice outlasts the game's moving on until it has been up this long. */
const READING_MS = 4000;
/** How far a finger strays between two taps on one spot. */
const STRAY_PIXELS = 30;

/** Where and when a finger came down. */
interface Press {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

export interface Tap {
  readonly submission: Submission;
  readonly label: string;
  /** For a tap that was begun earlier, such as a form or a roll. By default, exactly what is showing. */
  readonly moment?: string;
  /** A face is never taken for a second tap, since the last row wakes only after a tap on another. */
  readonly isFace?: boolean;
}

/** Where seats roll in any order, another player's dice leave this device's controls as they were. */
function isOthersRoll(shown: Snapshot, { moments, table }: Snapshot): boolean {
  return moments.step === shown.moments.step && Boolean(table?.recent[0]?.dice.length);
}

/** What this device knows of the table, and the one door through which its taps leave. */
export class Client {
  snapshot: Snapshot | undefined;
  link: Link = 'connecting';
  /** A refusal or a hint, for this device alone. */
  notice = '';
  readonly outbox: Outbox;
  /** Set by the page, which marks itself busy without being drawn again. */
  busy: (isBusy: boolean) => void = () => {};
  /** Whether the tap in hand is the second on one spot, and so was aimed at the screen before. */
  isRepeat = false;
  /** When the tap in hand began. A key has no such time, since it acts at once. */
  private pressedAt: number | undefined;
  private lastPress: Press | undefined;
  private surprisedAt = Number.NEGATIVE_INFINITY;
  private toldAt = 0;
  /** The exact moment that the notice is about, if it must go with it. */
  private toldOf: string | undefined;
  /** The id of this device's latest tap, from which bots' lines may still be following. */
  private lastSent: string | undefined;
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

  tell(notice: string, moment?: string): void {
    this.toldOf = moment;
    this.notice = notice;
    this.toldAt = Date.now();
    this.changed();
  }

  receive(next: Snapshot): void {
    const shown = this.snapshot;
    if (shown?.run === next.run && shown.sequence >= next.sequence) return;
    this.snapshot = next;
    if (shown && shown.moments.exact !== next.moments.exact) {
      // An entry that waited changes the screen as unexpectedly as another device does.
      const isFollowing = shown.table?.isThinking === true && next.cause === this.lastSent;
      if (this.isOwnChange && !this.outbox.isWaiting) this.lastPress &&= { ...this.lastPress, at: Date.now() };
      else if (!isFollowing && !isOthersRoll(shown, next)) this.surprisedAt = Date.now();
      this.retire();
    }
    this.changed();
    this.outbox.notice(next);
  }

  /** Whether what is showing came of the tap that is on its way. */
  get isOwnChange(): boolean {
    return this.outbox.entry !== undefined && this.outbox.entry.id === this.snapshot?.cause;
  }

  /** Whether the screen changed too lately for the maker of this tap to have seen it. */
  get isSurprised(): boolean {
    return (this.pressedAt ?? Date.now()) - this.surprisedAt < REACTION_MS;
  }

  /** Notes where a finger came down, or with no place that a key did. */
  press(place?: Omit<Press, 'at'>): void {
    const [last, at] = [this.lastPress, Date.now()];
    const isNear = last && place && Math.hypot(place.x - last.x, place.y - last.y) <= STRAY_PIXELS;
    this.isRepeat = Boolean(isNear && at - last.at < DOUBLE_TAP_MS);
    this.lastPress = place && { ...place, at };
    this.pressedAt = place && at;
  }

  /** The tap in hand is over. */
  release(): void {
    this.isRepeat = false;
    this.pressedAt = undefined;
  }

  /** Whether a tap can count for the step that is showing. If it can't, its maker is told why. */
  admits(): boolean {
    const why = this.obstacle(true);
    if (why) this.tell(why);
    return why === undefined;
  }

  /** Sends a tap, or says why it is not sent. */
  async send({ submission, label, moment, isFace }: Tap): Promise<Outcome> {
    if (this.isRepeat && !isFace) return this.refuse('A double tap counts once.');
    const why = this.obstacle(moment === undefined);
    if (why) return this.refuse(why);
    if (this.notice) this.tell('');
    this.lastSent = newId();
    return this.outbox.send({
      id: this.lastSent,
      moment: moment ?? this.snapshot?.moments.exact ?? '',
      submission,
      label,
    });
  }

  private obstacle(isForScreen: boolean): string | undefined {
    const ahead = this.outbox.entry;
    if (ahead) return `${ahead.label} is still on its way, so that tap did not count.`;
    return isForScreen && this.isSurprised
      ? 'Another device changed the game as you tapped, so that did not count.'
      : undefined;
  }

  /** Takes down the present notice once there has been time to read it. */
  private retire(): void {
    const { notice, toldAt } = this;
    const left = toldAt + READING_MS - Date.now();
    if (left <= 0 || this.toldOf !== undefined) this.notice = '';
    else if (notice) setTimeout(() => this.notice === notice && this.toldAt === toldAt && this.tell(''), left);
  }

  private refuse(say: string): Outcome {
    this.tell(say);
    return { ok: false, say };
  }
}
