// Files that are dropped on the page or chosen with a button, whether they are saved games or part of a design.
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Problem } from '../core/problem.js';
import { counted } from '../core/words/phrases.js';
import { usePage } from '../web/page/context.js';
import { droppedFiles, type Picked, pickedFiles, sortFiles } from './designs/drops.js';
import { currentDesign } from './designs/store.js';
import { bringIn } from './games/files.js';
import { telling, useStoredRoom } from './games/use-games.js';

/** One save goes on the table, and several into the list. Gives what there is to say. */
function useOpeningSaves(): (files: readonly File[]) => Promise<string[]> {
  const { sheets } = usePage();
  const stored = useStoredRoom();
  return async (files) => {
    const [ids, remarks]: [string[], string[]] = [[], []];
    for (const file of files) {
      try {
        const brought = await stored.edit((store) => bringIn(store, file));
        ids.push(brought.id);
        remarks.push(...brought.remarks);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        remarks.push(error.message);
      }
    }
    if (ids.length > 0) {
      await stored.turnTo(files.length === 1 ? ids[0] : undefined);
      sheets.closeAll();
    }
    return files.length > 1 ? [`Opened ${ids.length} of ${counted(files.length, 'file')}.`, ...remarks] : remarks;
  };
}

/** Opens any files, and says what became of them. A design is shown under Print, unless an open screen shows it. */
export function useOpening(): (picking: () => Picked | Promise<Picked>) => Promise<void> {
  const { client, sheets, host } = usePage();
  const { screens = [] } = host;
  const openSaves = useOpeningSaves();
  const isOpen = (title: string): boolean => sheets.stack.some((sheet) => sheet.title === title);

  async function openDesign(files: Picked): Promise<string[]> {
    const { isOpened, remarks } = await (await import('./designs/open.js')).openDesignFiles(files);
    if (!isOpened) return remarks;
    const { game } = currentDesign().now;
    const print = screens.find(({ title }) => title === 'Print');
    if (print && !screens.some(({ title }) => isOpen(title))) sheets.open(print.title, <print.Screen game={game} />);
    return remarks;
  }

  return (picking) =>
    telling(client, async () => {
      const { saves, design, refusals } = await sortFiles(await picking());
      client.tell(design.size > 0 ? 'Reading the design…' : '');
      const remarks = [...(await openSaves(saves)), ...(design.size > 0 ? await openDesign(design) : []), ...refusals];
      client.tell(remarks.join(' '));
    });
}

interface PickProps {
  readonly children: ComponentChildren;
  /** That of the hidden input. */
  readonly label: string;
  readonly folder?: boolean;
}

/** The file input has no `accept`, since an iPhone greys out any ending that it doesn't know. */
export function PickButton({ children, label, folder }: PickProps): JSX.Element {
  const open = useOpening();
  const input = useRef<HTMLInputElement>(null);
  function picked({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    // So that the same file can be chosen again once it is mended.
    currentTarget.value = '';
    if (files.length > 0) void open(() => pickedFiles(files));
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label={label}
        onChange={picked}
        {...(folder && { webkitdirectory: true })}
      />
    </>
  );
}

export function OpenSaveButton(): JSX.Element {
  return (
    <PickButton label="Saved game file">
      Open a saved game <small>a .jsonl file from a friend or the command</small>
    </PickButton>
  );
}

/** Takes every drop that nothing else has, since the browser would otherwise open the file in place of the app. */
export function useDroppedFiles(): void {
  const open = useOpening();
  useLayoutEffect(() => {
    const onDrag = (event: DragEvent): void => {
      const { dataTransfer: transfer } = event;
      if (event.defaultPrevented || !transfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void open(() => droppedFiles(transfer));
    };
    addEventListener('dragover', onDrag);
    addEventListener('drop', onDrag);
  }, []);
}
