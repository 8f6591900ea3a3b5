// The design that is being edited: its files with the changes that are on their way to the store, and its undo.
import { Problem } from '../../core/problem.js';
import type { Folder, KeptDesign } from '../designs/design.js';
import { hashOf, withChanges } from '../designs/folders.js';
import { changeFolder, findDesign, folderOf } from '../designs/store.js';
import { Watched } from '../watched.js';
import type { Edit } from './tab.js';

const MOST_STEPS = 200;

interface Step {
  readonly what: string;
  readonly field?: string;
  readonly before: Folder;
  readonly after: Folder;
}

export interface Shown {
  /** Undefined until the files have been fetched. */
  readonly folder?: Folder;
  readonly done: readonly Step[];
  readonly undone: readonly Step[];
  readonly isStoring: boolean;
}

function isSameFile(path: string, ...[one, other]: readonly Folder[]): boolean {
  const [a, b] = [one?.files.get(path), other?.files.get(path)];
  return a === b || (a !== undefined && b !== undefined && hashOf(a) === hashOf(b));
}

function differing(one: Folder, other: Folder): string[] {
  return [...new Set([...one.files.keys(), ...other.files.keys()])].filter((path) => !isSameFile(path, one, other));
}

function isSame(one: Folder, other: Folder): boolean {
  return one.path === other.path && differing(one, other).length === 0;
}

function applied(edit: Edit, folder: Folder): Folder {
  const changes = edit(folder);
  return 'files' in changes ? changes : withChanges(folder, changes);
}

/** Touches only the files in which the two differ, and never puts an old file over somebody's newer work. */
function stepping(from: Folder, to: Folder): Edit {
  return (folder) => {
    const paths = differing(from, to);
    if (!paths.every((path) => isSameFile(path, folder, from)))
      throw new Problem('The design has been changed elsewhere since then, so that step is no longer there to take.');
    const changes = paths.map((path) => [path, to.files.get(path)] as const);
    return { ...withChanges(folder, changes), path: to.path };
  };
}

export class Draft {
  readonly shown = new Watched<Shown>({ done: [], undone: [], isStoring: false });
  private readonly waiting: Edit[] = [];
  /** Dropped files go straight to the store. This tells those of this screen from those of another browser tab. */
  awaitsDrop = false;
  private storing = Promise.resolve();

  /** `id` changes when the store makes a copy, as it does of an edition. `tell` hears why a change failed. */
  constructor(
    public id: string,
    private readonly tell: (why: string) => void,
  ) {}

  /** Takes in the stored files, unless changes of this tab's are still to join them. */
  async follow(design: KeptDesign): Promise<void> {
    const isOvertaken = (): boolean =>
      this.shown.value.isStoring || findDesign(this.id)?.now.stamp !== design.now.stamp;
    try {
      const stored = await folderOf(design);
      const { folder, done } = this.shown.value;
      if (isOvertaken()) return;
      if (folder !== undefined && isSame(folder, stored)) return;
      const isDrop = folder !== undefined && this.awaitsDrop && design.dropped?.stamp === design.now.stamp;
      this.awaitsDrop = false;
      const step = isDrop && { what: 'the dropped files', before: folder, after: stored };
      this.show({ folder: stored, ...(step && { done: [...done, step], undone: [] }) });
    } catch (error) {
      // A later change removes the files that it replaces, which is no failure.
      if (!isOvertaken()) this.report(error);
    }
  }

  change(what: string, edit: Edit, field?: string): void {
    const { folder: before, done, undone } = this.shown.value;
    const after = this.make(edit);
    if (before === undefined || after === undefined) return;
    const last = done.at(-1);
    const joins = last !== undefined && field !== undefined && last.field === field && undone.length === 0;
    const steps =
      joins && last.after === before ? done.with(-1, { ...last, after }) : [...done, { what, field, before, after }];
    this.show({ done: steps.slice(-MOST_STEPS), undone: [] });
  }

  /** Gives the design's id, once the store has every change. */
  stored(): Promise<string> {
    return this.storing.then(() => this.id);
  }

  undo(): void {
    const { done, undone } = this.shown.value;
    const step = done.at(-1);
    if (step === undefined) return;
    const isMade = this.make(stepping(step.after, step.before));
    this.show({ done: done.slice(0, -1), undone: isMade ? [...undone, step] : undone });
  }

  redo(): void {
    const { done, undone } = this.shown.value;
    const step = undone.at(-1);
    if (step === undefined) return;
    const isMade = this.make(stepping(step.before, step.after));
    this.show({ done: isMade ? [...done, step] : done, undone: undone.slice(0, -1) });
  }

  private show(changed: Partial<Shown>): void {
    this.shown.set({ ...this.shown.value, ...changed });
  }

  private report(error: unknown): void {
    if (!(error instanceof Problem)) throw error;
    this.tell(error.message);
  }

  /** Shows a change and sends it to the store. Gives the new folder, if there is one. */
  private make(edit: Edit): Folder | undefined {
    const { folder: before, isStoring } = this.shown.value;
    if (before === undefined) return undefined;
    try {
      const after = applied(edit, before);
      if (isSame(before, after)) return undefined;
      this.waiting.push((folder) => (isSame(folder, before) ? after : edit(folder)));
      this.show({ folder: after, isStoring: true });
      if (!isStoring) this.storing = this.store();
      return after;
    } catch (error) {
      this.report(error);
      return undefined;
    }
  }

  /** Whatever is typed during one write goes into the next, so the store never falls behind a quick typist. */
  private async store(): Promise<void> {
    while (this.waiting.length > 0) {
      const edits = this.waiting.splice(0);
      try {
        this.id = (
          await changeFolder(this.id, (folder) => edits.reduce((last, edit) => applied(edit, last), folder))
        ).id;
      } catch (error) {
        this.tell(error instanceof Problem ? error.message : `This is a fault in printplay itself: ${error}`);
      }
    }
    this.show({ isStoring: false });
    const design = findDesign(this.id);
    if (design) await this.follow(design);
  }
}
