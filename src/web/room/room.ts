import type { Work } from '../../core/bots.js';
import type { Seated as Player, PlayerId } from '../../core/players/seating.js';
import { Problem } from '../../core/problem.js';
import { followUp } from '../../referee/lines/follow-ups.js';
import { retell } from '../../referee/lines/log.js';
import type { Context, Viewer } from '../../referee/lines/reply.js';
import { answering } from '../../referee/lines/submit.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Change, Outcome, Questions, Snapshot, Submission } from '../protocol.js';
import { Answers, type RoomAnswer } from './answers.js';
import { type AtPause, Clerk } from './clerk.js';
import type { Artist, RoomHost, Seated } from './host.js';
import { keepLateFeedback, lateFeedbackOn, saveAt } from './late-feedback.js';
import { openRequested, playableOf } from './lobby.js';
import { isOwnRollSince, momentsOf, rowsAt, whyPast } from './moments.js';
import { isUnplayed, newsOf, originAfter } from './origin.js';
import { hintFor, questionsFor } from './questions.js';
import { carriedOver, type HeldSeat, type Tokens, viewerOf } from './seats.js';
import { describeTable } from './snapshot.js';

interface Asker {
  readonly tokens?: Tokens;
  readonly voice?: Context['voice'];
}

/**
 * The one table that every device shares. A change is `Work`, which does nothing until it is given to `inTurn`. That
 * takes one at a time, so two changes can never both apply to one moment.
 */
export class Room {
  table: Seated | undefined;
  seats: readonly HeldSeat[] = [];
  private readonly run = Math.random().toString(36).slice(2);
  private readonly clerk = new Clerk();
  private readonly answers = new Answers();
  private sequence = 0;
  private latest: readonly string[] = [];
  private cause: string | undefined;
  /** The change under way, and the revision at which it began. */
  private working: { readonly id?: string; readonly from: number } | undefined;
  /** What devices were last shown. */
  private shown = { revision: 0, isThinking: false };
  /** The state whose pause has been dismissed for every device. */
  private proceeded: object | undefined;
  private readonly listeners = new Set<() => void>();
  /** By the viewer's own seat. */
  private readonly described = new Map<PlayerId | undefined, Snapshot>();
  private picture: { readonly key: string; readonly drawn: Promise<Blob> } | undefined;
  private readonly artists = new Map<string, Promise<Artist>>();
  private news: string | undefined;
  private announcement: Snapshot['announcement'];

  constructor(private readonly host: RoomHost) {}

  get revision(): number {
    return this.table ? this.table.base + this.table.history.rowCount : 0;
  }

  /** Those of a device that holds no seat. */
  get questions(): Questions {
    return this.questionsOf([]);
  }

  questionsOf(tokens: Tokens): Questions {
    return {
      ...questionsFor(this.host, this.table, this.viewer(tokens)),
      marks: async (game) => (await this.artist(game)).marks,
      hint: (player) => this.inTurn(this.hinting(tokens, player)),
    };
  }

  viewer(tokens: Tokens = []): Viewer {
    return this.table ? viewerOf(this.table, this.seats, tokens) : { held: [] };
  }

  /** Does some work once all earlier work is done. At each pause, devices are shown the rows that have been kept. */
  inTurn<Result>(work: Work<Result>, atPause?: AtPause): Promise<Result> {
    return this.clerk.run(work, () => {
      const { working, shown, revision } = this;
      // A hint is thought about too, but that is nobody else's business.
      if (working && revision !== working.from && revision !== shown.revision) this.changed(working.id, true);
      return atPause?.();
    });
  }

  /** Takes the place of any game in progress, which stays saved. `settling` must follow. */
  seat(playthrough: Playthrough, base = this.revision + 1): Seated {
    const table = this.put(playthrough, base);
    this.changed();
    return table;
  }

  /** Makes the lines that are due unasked: a new game's deal, or the rest of the bots' turns in one that was cut off. */
  *settling(): Work<void> {
    if (this.table) yield* this.showing(undefined, this.following(this.table));
  }

  /** Takes the game off the table. It stays saved. */
  clear(): void {
    this.table?.keeper?.close();
    this.table = undefined;
    this.news = undefined;
    this.changed();
  }

  close(): void {
    this.clerk.stop();
    this.table?.keeper?.close();
  }

  /** The answer that a change with this id has had, in this run or before a restart. */
  answered(id: string, tokens?: Tokens): RoomAnswer | undefined {
    return this.answers.recall(id, this.table, this.viewer(tokens));
  }

  /** A page's change: once for each id, and only at the moment that it was made for. */
  *changing(change: Change, tokens?: Tokens): Work<RoomAnswer> {
    const { id } = change;
    const earlier = this.answered(id, tokens);
    if (earlier) return earlier;
    const remember = (outcome: Outcome): RoomAnswer => this.answers.keepPlain(id, outcome, this.revision);
    if ('withdraw' in change) return remember({ ok: false, code: 'withdrawn', say: 'It was cancelled.' });
    const { table } = this;
    const past = whyPast(change.moment, momentsOf(table, this.viewer(tokens).own));
    try {
      if (past === undefined || (table && this.isOwnRoll(change, rowsAt(table, change.moment), tokens)))
        return yield* this.applying(id, change, { tokens, voice: 'page' });
      return remember(this.answerLate(change) ?? { ok: false, ...past });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return remember({ ok: false, code: 'not-allowed', say: error.message });
    }
  }

  /** Whether a script's submission, made at a revision, can still apply. */
  isTimely(submission: Submission, revision: number, tokens?: Tokens): boolean {
    return revision === this.revision || this.isOwnRoll(submission, revision - (this.table?.base ?? 0), tokens);
  }

  /** Applies a submission to the table as it stands. Throws a `Problem` if there is no such table. */
  *applying(id: string, submission: Submission, { tokens, voice }: Asker = {}): Work<RoomAnswer> {
    if ('request' in submission) {
      const { request } = submission;
      const origin = originAfter(this.host.store, this.table, id, request);
      const from = this.revision;
      const table = this.put(openRequested(this.host, this.table, request, origin), from + 1);
      const news = newsOf(table, !isUnplayed(table));
      const told = yield* this.showing(id, this.following(table), from);
      return this.answers.keep(id, table, { kind: 'moved', lines: [news, ...told] }, this.viewer(tokens), true);
    }
    const { table, revision } = this;
    if (table === undefined) throw new Problem('No game has been started.');
    const context = { id, voice, viewer: this.viewer(tokens) };
    const played = lateFeedbackOn(table, submission.line);
    const reply = played
      ? keepLateFeedback(this.host, played, submission.line, context)
      : yield* this.showing(id, this.answering(table, submission.line, context));
    return this.answers.keep(id, table, reply, this.viewer(tokens), this.revision !== revision);
  }

  /** Gives a person's seat to the device with this token. Says why, if it can't. */
  take({ id, name, bot }: Player, token: string): Outcome {
    if (bot !== null) return { ok: false, code: 'bots-seat', say: `A bot plays ${name}'s seat.` };
    if (this.seats.some(({ player }) => player === id))
      return { ok: false, code: 'seat-held', say: `${name}'s seat is held on another device. Free it first.` };
    this.hold([...this.seats, { player: id, token }]);
    this.changed(undefined, this.shown.isThinking);
    return { ok: true, say: `This device holds ${name}'s seat.` };
  }

  /** Anybody may free any seat, since its phone may be lost. So the whole table is told. */
  free({ id, name }: Player): Outcome {
    if (this.seats.every(({ player }) => player !== id)) return { ok: true, say: `Nobody holds ${name}'s seat.` };
    this.hold(this.seats.filter(({ player }) => player !== id));
    const say = `${name}'s seat has been freed: any device can now take it.`;
    this.announcement = { id: `${this.run} ${this.sequence}`, say };
    this.changed(undefined, this.shown.isThinking);
    return { ok: true, say };
  }

  /** The save that a change would open, for a host that must load it first. The store's list must be up to date. */
  saveFor(change: Change): string | undefined {
    if ('request' in change) return change.request.type === 'resume' ? change.request.save : undefined;
    const played = 'line' in change ? lateFeedbackOn(this.table, change.line, change.moment) : undefined;
    return played && saveAt(this.host, played);
  }

  proceed(): void {
    this.proceeded = this.table?.history.state;
    this.changed(undefined, this.shown.isThinking);
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Made once for each seat, and once for all the devices that hold none. */
  snapshot(tokens?: Tokens): Snapshot {
    const viewer = this.viewer(tokens);
    const made = this.described.get(viewer.own);
    if (made) return made;
    const { run, revision, cause, news, announcement } = this;
    const previous = this.table?.origin?.previous;
    const { isThinking } = this.shown;
    let table = this.table ? describeTable(this.table, viewer, isThinking ? undefined : this.latest) : null;
    if (table && this.proceeded === this.table?.history.state)
      table = { ...table, screen: { ...table.screen, pause: undefined } };
    const moments = momentsOf(this.table, viewer.own);
    // A device that has just taken a seat may have had this change already, as a device with none.
    const sequence = 2 * this.sequence + (viewer.own === undefined ? 0 : 1);
    const snapshot = { run, sequence, revision, moments, cause, news, announcement, previous, table };
    this.described.set(viewer.own, snapshot);
    return snapshot;
  }

  /** Empty when the game on the table has no board. */
  async board(): Promise<Blob> {
    const { table } = this;
    const shown = this.snapshot().table;
    if (!table || !shown?.screen.scene) return new Blob([]);
    const artist = await this.artist(table.game.id);
    if (this.picture?.key !== shown.key)
      this.picture = { key: shown.key, drawn: artist.board(table.setup.rules, shown.state.players.length) };
    return this.picture.drawn;
  }

  private put(playthrough: Playthrough, base: number): Seated {
    const { host, table: before } = this;
    const origin = host.store.originOf(playthrough);
    const table = { ...playthrough, ...playableOf(host, playthrough.game.id), base, origin };
    this.news = newsOf(table, !isUnplayed(table));
    this.announcement = undefined;
    before?.keeper?.close();
    this.table = table;
    this.hold(host.seats?.recall(table) ?? (before ? carriedOver(this.seats, before, table) : []));
    const last = table.history.moves.at(-1);
    this.latest = last ? retell(table.history, table.notation, last) : [];
    host.seated?.(table);
    return table;
  }

  private hold(seats: readonly HeldSeat[]): void {
    if (this.table && seats.length + this.seats.length > 0) this.host.seats?.keep(this.table, seats);
    this.seats = seats;
  }

  private *following(table: Seated): Work<readonly string[]> {
    const { told } = yield* followUp(table);
    if (told.length > 0) this.latest = told;
    return told;
  }

  private *answering(table: Seated, line: string, context: Context): ReturnType<typeof answering> {
    const reply = yield* answering(table, line, context);
    if (reply.kind === 'moved') this.latest = reply.lines;
    // A newcomer whose joining was undone leaves an id that the next newcomer gets.
    const players = table.game.seating(table.history.state);
    const seats = this.seats.filter(({ player }) => players.some(({ id }) => id === player));
    if (seats.length < this.seats.length) this.hold(seats);
    return reply;
  }

  /** However the work ends, devices are shown what it changed. */
  private *showing<Result>(id: string | undefined, work: Work<Result>, from = this.revision): Work<Result> {
    this.working = { id, from };
    try {
      return yield* work;
    } finally {
      this.working = undefined;
      if (this.revision !== from) this.changed(id);
    }
  }

  private *hinting(tokens: Tokens, player?: string): ReturnType<typeof hintFor> {
    return yield* hintFor(this.table, this.viewer(tokens), player);
  }

  private isOwnRoll(submission: Submission, rows: number | undefined, tokens?: Tokens): boolean {
    const { own } = this.viewer(tokens);
    if (!this.table || own === undefined || rows === undefined || !('line' in submission)) return false;
    return isOwnRollSince(this.table, own, submission.line, rows);
  }

  /** The answer to one of the few changes that hold good after their moment has passed. */
  private answerLate(change: Change & Submission & { readonly moment: string }): Outcome | undefined {
    const { table, host } = this;
    if ('request' in change) {
      const isOpen = table && change.request.type === 'resume' && change.request.save === host.store.idOf(table);
      return isOpen ? { ok: true, say: newsOf(table, true) } : undefined;
    }
    const played = lateFeedbackOn(table, change.line, change.moment);
    if (played === undefined) return undefined;
    const reply = keepLateFeedback(host, played, change.line, { id: change.id, voice: 'page' });
    const say = reply.lines.join(' ');
    return reply.kind === 'refused' ? { ok: false, code: reply.code, say } : { ok: true, say };
  }

  private artist(id: string): Promise<Artist> {
    const artist = this.artists.get(id) ?? this.host.loadArtist(playableOf(this.host, id).game);
    this.artists.set(id, artist);
    return artist;
  }

  private changed(cause?: string, isThinking = false): void {
    this.sequence++;
    this.cause = cause;
    this.shown = { revision: this.revision, isThinking };
    this.described.clear();
    for (const listener of this.listeners) listener();
  }
}
