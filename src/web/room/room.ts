import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { retell } from '../../referee/lines/log.js';
import type { Context } from '../../referee/lines/reply.js';
import { toAnswer } from '../../referee/lines/reply.js';
import { planEntry, submit } from '../../referee/lines/submit.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Change, Outcome, Questions, Snapshot, Submission } from '../protocol.js';
import type { Artist, RoomHost, Seated } from './host.js';
import { keepLateFeedback } from './late-feedback.js';
import { openRequested, playableOf } from './lobby.js';
import { momentsOf, whyPast } from './moments.js';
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
  /** The saves of the games that have left the table, by their moments. */
  private readonly cleared = new Map<string, string | undefined>();

  constructor(private readonly host: RoomHost) {}

  get revision(): number {
    return this.table ? this.table.base + this.table.history.rowCount : 0;
  }

  get questions(): Questions {
    return { ...questionsFor(this.host, this.table), marks: async (game) => (await this.artist(game)).marks };
  }

  /** Takes the place of any game in progress, which stays saved. */
  seat(playthrough: Playthrough, base = this.revision + 1, cause?: string): Seated {
    const table = { ...playthrough, ...playableOf(this.host, playthrough.game.id), base };
    if (this.table) this.cleared.set(momentsOf(this.table).game, this.host.store.idOf(this.table));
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
    this.changed();
  }

  /** The answer that a change with this id has had, in this run or before a restart. */
  answered(id: string): RoomAnswer | undefined {
    const { table } = this;
    const index = table?.history.receipts.get(id);
    if (!table || index === undefined || this.answers.has(id)) return this.answers.get(id);
    const { rows } = table.history;
    const then = { ...table, history: table.history.upTo(index) };
    const { reply } = planEntry(then, at(rows, index));
    then.history.record(at(rows, index));
    return { ...toAnswer(then, reply), revision: table.base + index + 1 };
  }

  /** A page's change: once for each id, and only at the moment that it was made for. */
  change(change: Change): RoomAnswer {
    const { id } = change;
    const earlier = this.answered(id);
    if (earlier) return earlier;
    if ('withdraw' in change) return this.remember(id, { ok: false, code: 'withdrawn', say: 'It was cancelled.' });
    const past = whyPast(change.moment, momentsOf(this.table));
    try {
      if (past) return this.remember(id, keepLateFeedback(this.host, this.cleared, change) ?? { ok: false, ...past });
      return this.apply(id, change, 'page');
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return this.remember(id, { ok: false, code: 'not-allowed', say: error.message });
    }
  }

  /** Applies a submission to the table as it stands. Throws a `Problem` if there is no such table. */
  apply(id: string, submission: Submission, voice?: Context['voice']): RoomAnswer {
    if ('request' in submission) {
      const table = this.seat(openRequested(this.host, this.table, submission.request), undefined, id);
      return this.remember(id, toAnswer(table, { kind: 'moved', lines: [] }));
    }
    const { table, revision } = this;
    if (table === undefined) throw new Problem('No game has been started.');
    const reply = submit(table, submission.line, { id, voice });
    if (reply.kind === 'moved') this.latest = reply.lines;
    const answer = this.remember(id, toAnswer(table, reply));
    if (this.revision !== revision) this.changed(id);
    return answer;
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
    const { run, sequence, revision, cause } = this;
    let table = this.table ? describeTable(this.table, this.latest) : null;
    if (table && this.proceeded === this.table?.history.state)
      table = { ...table, screen: { ...table.screen, pause: undefined } };
    this.described = { run, sequence, revision, moments: momentsOf(this.table), cause, table };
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
