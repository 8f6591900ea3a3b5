import { strToU8 } from 'fflate';
import { Problem } from '../../core/problem.js';
import { findGame } from '../../games/index.js';
import { type Playthrough, readSave } from '../../referee/saves/file.js';
import { formatRows } from '../../referee/saves/json-lines.js';
import { newId } from '../../web/page/ids.js';
import type { Origin } from '../../web/room/host.js';
import { describeSave } from '../../web/room/lobby.js';
import type { PlayedWith } from '../designs/design.js';
import { type GameRecord, type Known, type StoredGame, writeGame } from './records.js';

/** One game's save as this tab has it. Rows are added here at once, and `flush` then puts them on disk. */
export class Journal {
  id = newId();
  name: string | undefined;
  origin: Origin | undefined;
  design: PlayedWith | undefined;
  changed = new Date();
  known: Known | undefined;
  /** Why lines that have been answered are not in storage. */
  failure: string | undefined;
  readonly playthrough: Playthrough;
  /** An older save in today's format. It is stored only with a new line, since an older app's tab may be playing it. */
  private converted: string | undefined;

  constructor(
    playthrough: Playthrough,
    public text: string,
  ) {
    const append = (row: object): void => {
      this.text += formatRows([row]);
      this.changed = new Date();
    };
    this.playthrough = { ...playthrough, keeper: { path: '', append, close: () => {} } };
  }

  /** Throws a `Problem` if it can't be replayed, as when a later version of the app wrote it. */
  static from({ record, text }: StoredGame): Journal {
    const save = readSave(strToU8(text), findGame);
    if (!save.ok) throw new Problem(`That game ${save.error.why}`);
    const journal = new Journal(save.value, save.value.rewritten ?? text);
    journal.converted = save.value.rewritten;
    const known = { mark: record.mark, length: journal.text === text ? text.length : 0 };
    const stored = {
      id: record.id,
      name: record.name,
      origin: record.origin,
      design: record.design,
      changed: new Date(record.changed),
      known,
    };
    return Object.assign(journal, stored);
  }

  get record(): GameRecord {
    const { id, name, origin, design, playthrough, changed, known } = this;
    return {
      ...describeSave(id, playthrough, changed),
      name,
      origin,
      design,
      mark: known?.mark ?? '',
    };
  }

  get isStored(): boolean {
    return this.known?.length === this.text.length || this.text === this.converted;
  }

  /** False if another tab got there first, and this journal is now out of date. If storage fails, `failure` says so. */
  async flush(): Promise<boolean> {
    if (this.isStored) return true;
    const { text } = this;
    const mark = newId();
    try {
      if (await writeGame({ record: { ...this.record, mark }, text }, this.known)) {
        this.known = { mark, length: text.length };
        this.failure = undefined;
        return true;
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.failure = error.message;
      return true;
    }
    if (this.failure === undefined) return false;
    // Both tabs have answered lines that the other lacks, so each keeps a game of its own.
    this.id = newId();
    this.known = undefined;
    return this.flush();
  }
}
