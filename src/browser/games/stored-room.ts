import type { Work } from '../../core/bots.js';
import { Problem } from '../../core/problem.js';
import { keep, kept } from '../../web/page/kept.js';
import { painted } from '../../web/page/taps/timing.js';
import type { Change, Outcome, Snapshot } from '../../web/protocol.js';
import { isFeedback } from '../../web/room/late-feedback.js';
import type { Room } from '../../web/room/room.js';
import { askToLast, otherTabs } from '../database.js';
import type { Journal } from './journal.js';
import type { BrowserStore } from './store.js';

const { tell: tellOtherTabs, hear: hearOtherTabs } = otherTabs('printplay-changed');

const OVERTAKEN = 'This game had gone on in another tab, and now stands as shown.';

class Overtaken extends Error {}

/** Lets the page see a change to the room only once it is stored, or is known not to be. */
export class StoredRoom {
  private queue: Promise<unknown> = Promise.resolve();
  private show: ((snapshot: Snapshot) => void) | undefined;
  private sequence = 0;

  constructor(
    private readonly room: Room,
    readonly store: BrowserStore,
  ) {}

  /** The journal of the game on the table. */
  get journal(): Journal | undefined {
    return this.store.journalOf(this.room.table);
  }

  /** Reads the list of games. After a reload, this tab's game is back on the table. */
  open(): Promise<void> {
    hearOtherTabs(() => {
      void this.inTurn(() => this.catchUp());
      this.settle();
    });
    addEventListener('beforeunload', (event) => {
      if (this.store.unstored.some(({ playthrough }) => playthrough.history.rowCount > 0)) event.preventDefault();
    });
    return this.turnTo(kept<string>('game'));
  }

  follow(show: (snapshot: Snapshot) => void): void {
    this.show = show;
    this.publish();
  }

  send(change: Change): Promise<Outcome> {
    return this.inTurn(async () => {
      if ('line' in change && isFeedback(change.line)) await this.store.readList();
      const save = this.room.saveFor(change);
      if (save) await this.store.fetch(save);
      const { result: outcome, hasCounted } = await this.storing(this.room.changing(change));
      // The other tab has this line too, and is playing the bots' turns that follow from it.
      if (outcome === undefined)
        return hasCounted ? { ok: true, say: '' } : { ok: false, code: 'moved-on', say: OVERTAKEN };
      if (!outcome.ok) return outcome;
      if ('request' in change) void painted().then(askToLast);
      void painted().then(tellOtherTabs);
      return outcome;
    }).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      return { ok: false, code: 'not-allowed', say: error.message };
    });
  }

  /** Loads the list of games and the latest game, which the lobby then reads synchronously. */
  stockLobby(): Promise<void> {
    const work = async (): Promise<void> => {
      await this.store.readList();
      const [latest] = this.store.list();
      if (latest && !this.room.table) await this.fetched(latest.id);
    };
    return this.queued(work);
  }

  /** Renames, deletes or adds games. Unstored games are then tried again, since a deletion may have freed space. */
  edit<Value>(work: (store: BrowserStore) => Promise<Value>): Promise<Value> {
    return this.inTurn(async () => {
      await this.store.readList();
      const value = await work(this.store);
      await this.store.flush();
      await this.store.readList();
      tellOtherTabs();
      return value;
    });
  }

  /** Puts a game on the table, or with no id takes the game off it. */
  turnTo(id?: string): Promise<void> {
    const seated = this.inTurn(() => this.store.readList().then(() => this.reseat(id)));
    this.settle();
    return seated;
  }

  /** Plays the bots' turns that a closed page left unplayed. */
  private settle(): void {
    void this.inTurn(async () => {
      const { revision } = this.room;
      await this.storing(this.room.settling());
      if (this.room.revision !== revision) tellOtherTabs();
    }, false);
  }

  /**
   * Does the room's work, and stores its rows before each showing. Of two tabs at one game, the one whose write is
   * refused gives up with no result, so only one goes on playing the bots.
   */
  private async storing<Result>(
    work: Work<Result>,
  ): Promise<{ readonly result?: Result; readonly hasCounted: boolean }> {
    let hasCounted = false;
    let { revision } = this.room;
    const store = async (): Promise<void> => {
      if (!(await this.store.flush())) throw new Overtaken();
      hasCounted = true;
    };
    try {
      const result = await this.room.inTurn(work, async () => {
        if (this.room.revision === revision) return;
        ({ revision } = this.room);
        await store();
        this.publish();
      });
      await store();
      return { result, hasCounted };
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      return { hasCounted };
    }
  }

  private async catchUp(): Promise<void> {
    await this.store.readList();
    const { journal } = this;
    const record = this.store.list().find(({ id }) => id === journal?.id);
    if (record && record.mark !== journal?.known?.mark) await this.reseat(record.id);
  }

  private async reseat(id: string | undefined): Promise<void> {
    const journal = id === undefined ? undefined : await this.fetched(id);
    if (journal === undefined) this.room.clear();
    else if (journal !== this.journal) this.room.seat(journal.playthrough);
  }

  /** Undefined if the game can't be loaded. Choosing it from the list shows the reason. */
  private fetched(id: string): Promise<Journal | undefined> {
    return this.store.fetch(id).catch((error) => {
      if (!(error instanceof Problem)) throw error;
      return undefined;
    });
  }

  private queued<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private inTurn<Value>(work: () => Promise<Value>, isAlwaysShown = true): Promise<Value> {
    return this.queued(async () => {
      const open = this.journal?.id;
      const { revision } = this.room;
      try {
        return await work();
      } finally {
        // The work may have replaced or dropped the journal of the game on the table.
        if (this.room.table && !this.journal) await this.reseat(open);
        if (isAlwaysShown || this.room.revision !== revision) this.publish();
      }
    });
  }

  private publish(): void {
    const { journal } = this;
    const snapshot = this.room.snapshot();
    const table = snapshot.table && { ...snapshot.table, saved: journal?.failure === undefined };
    keep('game', journal?.id);
    this.show?.({ ...snapshot, sequence: ++this.sequence, table });
  }
}
