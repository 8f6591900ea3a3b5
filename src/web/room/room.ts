import { randomUUID } from 'node:crypto';
import type { Panel } from '../../referee/panel.js';
import { retell } from '../../referee/questions.js';
import { type Answer, replyTo, submit, type Table, toAnswer } from '../../referee/table.js';
import type { Snapshot, TableSnapshot } from '../protocol.js';

/** Answers that changed nothing are remembered for this many commands; the others are in the history. */
const REMEMBERED = 2000;

export type WebAnswer = Answer & { readonly revision: number };

export interface Seated extends Table {
  readonly panel: Panel;
  /** The revision at which this game began. */
  readonly base: number;
}

/**
 * The one table that every device shares. No method waits for anything between checking a revision and
 * applying a line, so two commands can never both apply to one revision.
 */
export class Room {
  table: Seated | undefined;
  private readonly run = randomUUID();
  private sequence = 0;
  private latest: readonly string[] = [];
  /** The state whose pause someone has tapped past. */
  private proceeded: object | undefined;
  private readonly answers = new Map<string, WebAnswer>();
  private readonly listeners = new Set<() => void>();
  private cached: string | undefined;

  get revision(): number {
    return this.table ? this.table.base + this.table.history.rowCount : 0;
  }

  /** Takes the place of any game in progress, which stays saved. */
  seat(table: Seated): void {
    this.table?.keeper?.close();
    this.table = table;
    const last = table.history.moves.at(-1);
    this.latest = last ? retell(table.history, table.notation, last) : [];
    this.changed();
  }

  /** The answer that a command with this id has had, in this run or before a restart. */
  answered(id: string): WebAnswer | undefined {
    const { table } = this;
    const receipt = table?.history.receipts.get(id);
    if (!table || !receipt) return this.answers.get(id);
    return {
      ...toAnswer(table, replyTo(table, receipt.row, receipt.move), receipt.after),
      revision: table.base + receipt.rowCount,
    };
  }

  command(table: Seated, id: string, line: string): WebAnswer {
    const before = this.revision;
    const reply = submit(table, line, { id });
    const answer = { ...toAnswer(table, reply), revision: this.revision };
    this.remember(id, answer);
    if (this.revision === before) return answer;
    if (reply.kind === 'moved') this.latest = reply.lines;
    this.changed();
    return answer;
  }

  remember(id: string, answer: WebAnswer): void {
    this.answers.set(id, answer);
    const [oldest] = this.answers.keys();
    if (this.answers.size > REMEMBERED && oldest !== undefined) this.answers.delete(oldest);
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

  get listenerCount(): number {
    return this.listeners.size;
  }

  /** As JSON, made once for all devices. */
  snapshot(): string {
    const { run, sequence, revision, table } = this;
    this.cached ??= JSON.stringify({
      run,
      sequence,
      revision,
      table: table ? this.describe(table) : null,
    } satisfies Snapshot);
    return this.cached;
  }

  private describe({ game, setup, history, notation, panel, keeper, base }: Seated): TableSnapshot {
    const { state } = history;
    const screen = panel.screen(state);
    return {
      key: `${this.run}-${base}`,
      title: setup.rules.title,
      listed: setup.players,
      state: game.view(state),
      screen: state === this.proceeded ? { ...screen, pause: undefined } : screen,
      latest: this.latest,
      due: notation.due(state),
      undo: history.moves.at(-1)?.line ?? null,
      redo: history.undone.at(-1)?.line ?? null,
      moves: history.moves.length,
      saved: keeper !== undefined,
    };
  }

  private changed(): void {
    this.sequence++;
    this.cached = undefined;
    for (const listener of this.listeners) listener();
  }
}
