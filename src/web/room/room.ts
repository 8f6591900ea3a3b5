import { Problem } from '../../core/problem.js';
import { retell } from '../../referee/lines/log.js';
import type { Context } from '../../referee/lines/reply.js';
import { toAnswer } from '../../referee/lines/reply.js';
import { answerAgain, submit } from '../../referee/lines/submit.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Change, Outcome, Questions, Snapshot, Submission } from '../protocol.js';
import type { Artist, RoomHost, Seated } from './host.js';
import { keepLateFeedback, lateFeedbackOn, saveAt } from './late-feedback.js';
import { openRequested, playableOf } from './lobby.js';
import { momentsOf, whyPast } from './moments.js';
import { isUnplayed, newsOf, originAfter } from './origin.js';
import { questionsFor } from './questions.js';
import { describeTable } from './snapshot.js';

/** Answers that changed nothing are remembered for this many changes; the others are in the history. */
const REMEMBERED = 2000;

export type RoomAnswer = Outcome & { readonly revision: number };

/**
 * The one table that every device shares. No method waits for anything between checking a moment and
 * applying a line, so two changes can never both apply to one moment.
 */
export class Room {
  table: Seated | undefined;
  private readonly run = Math.random().toString(36).slice(2);
  private sequence = 0;
  private latest: readonly string[] = [];
  private cause: string | undefined;
  /** The state whose pause has been dismissed for every device. */
  private proceeded: object | undefined;
  private readonly answers = new Map<string, RoomAnswer>();
  private readonly listeners = new Set<() => void>();
  private described: Snapshot | undefined;
  private picture: { readonly key: string; readonly drawn: Promise<Blob> } | undefined;
  private readonly artists = new Map<string, Promise<Artist>>();
  private news: string | undefined;

  constructor(private readonly host: RoomHost) {}

  get revision(): number {
    return this.table ? this.table.base + this.table.history.rowCount : 0;
  }

  get questions(): Questions {
    return { ...questionsFor(this.host, this.table), marks: async (game) => (await this.artist(game)).marks };
  }

  /** Takes the place of any game in progress, which stays saved. */
  seat(playthrough: Playthrough, base = this.revision + 1, cause?: string): Seated {
    const origin = this.host.store.originOf(playthrough);
    const table = { ...playthrough, ...playableOf(this.host, playthrough.game.id), base, origin };
    this.news = newsOf(table, !isUnplayed(table));
    this.table?.keeper?.close();
    this.table = table;
    const last = table.history.moves.at(-1);
    this.latest = last ? retell(table.history, table.notation, last) : [];
    this.host.seated?.(table);
    this.changed(cause);
    return table;
  }

  /** Takes the game off the table. It stays saved. */
  clear(): void {
    this.table?.keeper?.close();
    this.table = undefined;
    this.news = undefined;
    this.changed();
  }

  /** The answer that a change with this id has had, in this run or before a restart. */
  answered(id: string): RoomAnswer | undefined {
    const { table } = this;
    if (!table || this.answers.has(id)) return this.answers.get(id);
    if (table.origin?.request === id) {
      const atFirst = { ...table, history: table.history.upTo(0) };
      return { ...toAnswer(atFirst, { kind: 'moved', lines: [newsOf(table, false)] }), revision: table.base };
    }
    const index = table.history.receipts.get(id);
    if (index === undefined) return undefined;
    const { reply, then } = answerAgain(table, index);
    return { ...toAnswer(then, reply), revision: table.base + then.history.rowCount };
  }

  /** A page's change: once for each id, and only at the moment that it was made for. */
  change(change: Change): RoomAnswer {
    const { id } = change;
    const earlier = this.answered(id);
    if (earlier) return earlier;
    if ('withdraw' in change) return this.remember(id, { ok: false, code: 'withdrawn', say: 'It was cancelled.' });
    const past = whyPast(change.moment, momentsOf(this.table));
    try {
      if (past === undefined) return this.apply(id, change, 'page');
      return this.remember(id, this.answerLate(change) ?? { ok: false, ...past });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return this.remember(id, { ok: false, code: 'not-allowed', say: error.message });
    }
  }

  /** Applies a submission to the table as it stands. Throws a `Problem` if there is no such table. */
  apply(id: string, submission: Submission, voice?: Context['voice']): RoomAnswer {
    if ('request' in submission) {
      const { request } = submission;
      const opened = openRequested(
        this.host,
        this.table,
        request,
        originAfter(this.host.store, this.table, id, request),
      );
      const table = this.seat(opened, undefined, id);
      return this.remember(id, toAnswer(table, { kind: 'moved', lines: [newsOf(table, !isUnplayed(table))] }));
    }
    const { table, revision } = this;
    if (table === undefined) throw new Problem('No game has been started.');
    const played = lateFeedbackOn(table, submission.line);
    if (played)
      return this.remember(id, toAnswer(table, keepLateFeedback(this.host, played, submission.line, { id, voice })));
    const reply = submit(table, submission.line, { id, voice });
    if (reply.kind === 'moved') this.latest = reply.lines;
    const answer = this.remember(id, toAnswer(table, reply));
    if (this.revision !== revision) this.changed(id);
    return answer;
  }

  /** The save that a change would open, for a host that must load it first. The store's list must be up to date. */
  saveFor(change: Change): string | undefined {
    if ('request' in change) return change.request.type === 'resume' ? change.request.save : undefined;
    const played = 'line' in change ? lateFeedbackOn(this.table, change.line, change.moment) : undefined;
    return played && saveAt(this.host, played);
  }

  proceed(): void {
    this.proceeded = this.table?.history.state;
    this.changed();
  }

  /** Returns the way to stop listening. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Made once for all devices. */
  snapshot(): Snapshot {
    if (this.described) return this.described;
    const { run, sequence, revision, cause, news } = this;
    const previous = this.table?.origin?.previous;
    let table = this.table ? describeTable(this.table, this.latest) : null;
    if (table && this.proceeded === this.table?.history.state)
      table = { ...table, screen: { ...table.screen, pause: undefined } };
    this.described = { run, sequence, revision, moments: momentsOf(this.table), cause, news, previous, table };
    return this.described;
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

  private remember(id: string, outcome: Outcome): RoomAnswer {
    const answer = { ...outcome, revision: this.revision };
    this.answers.set(id, answer);
    const [oldest] = this.answers.keys();
    if (this.answers.size > REMEMBERED && oldest !== undefined) this.answers.delete(oldest);
    return answer;
  }

  private changed(cause?: string): void {
    this.sequence++;
    this.cause = cause;
    this.described = undefined;
    for (const listener of this.listeners) listener();
  }
}
