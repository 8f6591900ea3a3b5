import type { Game, Setup } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { newSave, type Playthrough } from '../../referee/saves/file.js';
import type { GameStore, Origin } from '../../web/room/host.js';
import type { PlayedWith } from '../designs/design.js';
import { Journal } from './journal.js';
import { deleteGame, type GameRecord, readGame, readRecords, renameGame, type StoredGame } from './records.js';

/**
 * The games of this browser. The room's methods are synchronous and IndexedDB's are not, so a game is loaded before the room is
 * asked for it, and stored after the room has changed it.
 */
export class BrowserStore implements GameStore {
  /** Why the list of games could not be read. */
  failure: string | undefined;
  private records: readonly GameRecord[] = [];
  /** Those that this tab has started or fetched. */
  private readonly journals = new Set<Journal>();

  /** `designOf` gives the design of a game that is starting, or throws a `Problem` to stop it. */
  constructor(private readonly designOf: (game: Game, setup: Setup, origin: Origin) => PlayedWith | undefined) {}

  start(game: Game, setup: Setup, origin: Origin): Playthrough {
    const design = this.designOf(game, setup, origin);
    const { playthrough, text } = newSave(game, setup, new Date());
    return this.add(Object.assign(new Journal(playthrough, text), { origin, design })).playthrough;
  }

  originOf(playthrough: Playthrough): Origin | undefined {
    return this.journalOf(playthrough)?.origin;
  }

  resume(id: string): Playthrough {
    const journal = this.journal(id);
    if (journal === undefined) throw new Problem('That saved game is no longer there.');
    return journal.playthrough;
  }

  list(): GameRecord[] {
    const own = this.unstored.map(({ record }) => ({ ...record, progress: `${record.progress}. Not saved!` }));
    const others = this.records.filter(({ id }) => !own.some((record) => record.id === id));
    return [...own, ...others].sort((a, b) => Date.parse(b.changed) - Date.parse(a.changed));
  }

  idOf(playthrough: Playthrough): string | undefined {
    return this.journalOf(playthrough)?.id;
  }

  latest(): Playthrough | undefined {
    return this.journal(this.list()[0]?.id)?.playthrough;
  }

  /** Games that would be lost with this tab. */
  get unstored(): Journal[] {
    return [...this.journals].filter(({ failure }) => failure !== undefined);
  }

  journalOf(playthrough: Playthrough | undefined): Journal | undefined {
    return [...this.journals].find((journal) => journal.playthrough.history === playthrough?.history);
  }

  /** It takes the place of any other with its id. */
  add(journal: Journal): Journal {
    this.forget(journal.id);
    this.journals.add(journal);
    return journal;
  }

  /** Stores every row that has been added. False if another tab overtook a game, which must then be fetched again. */
  async flush(): Promise<boolean> {
    const { size } = this.journals;
    for (const journal of this.journals) if (!(await journal.flush())) this.journals.delete(journal);
    return this.journals.size === size;
  }

  async readList(): Promise<void> {
    try {
      this.records = await readRecords();
      this.failure = undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failure = error.message;
    }
    for (const { id, name } of this.records) Object.assign(this.journal(id) ?? {}, { name });
  }

  /** The game as it stands, whichever tab played last. Throws a `Problem` if it can't be had. */
  async fetch(id: string): Promise<Journal> {
    const held = this.journal(id);
    if (held?.failure !== undefined) return held;
    const stored = await this.read(id);
    return held?.known?.mark === stored.record.mark ? held : this.add(Journal.from(stored));
  }

  /** The save without a replay, so that even a game which this version can't open can be downloaded. */
  async read(id: string): Promise<StoredGame> {
    const held = this.journal(id);
    const game = (held?.failure === undefined ? await readGame(id).catch(() => undefined) : undefined) ?? held;
    if (game === undefined) throw new Problem('That saved game is no longer there.');
    return game;
  }

  async rename(id: string, name: string | undefined): Promise<void> {
    const held = this.journal(id);
    if (held === undefined || held.known) await renameGame(id, name);
    if (held) held.name = name;
  }

  async remove(id: string): Promise<void> {
    const held = this.journal(id);
    if (held === undefined || held.known) await deleteGame(id);
    this.forget(id);
  }

  private journal(id: string | undefined): Journal | undefined {
    return [...this.journals].find((journal) => journal.id === id);
  }

  private forget(id: string): void {
    const held = this.journal(id);
    if (held) this.journals.delete(held);
  }
}
