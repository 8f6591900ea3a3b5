import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Problem } from '../../core/problem.js';
import { counted } from '../../core/words/phrases.js';
import { usePage } from '../../web/page/context.js';
import { droppedFiles, holdsDesign } from '../print/drops.js';
import { PrintScreen } from '../screens.js';
import { bringIn } from './files.js';
import { useStoredRoom } from './use-games.js';

/** One save goes on the table, and several into the list. */
function useOpening(): (files: readonly File[]) => Promise<void> {
  const { client, sheets } = usePage();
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
    if (files.length > 1) remarks.unshift(`Opened ${ids.length} of ${counted(files.length, 'file')}.`);
    client.tell(remarks.join(' '));
  };
}

/** The file input has no `accept`, since an iPhone greys out any ending that it doesn't know. */
export function OpenSaveButton(): JSX.Element {
  const open = useOpening();
  const input = useRef<HTMLInputElement>(null);
  function chosen({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    if (files.length > 0) void open(files);
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        Open a saved game <small>a .jsonl file from a friend or the command</small>
      </button>
      <input ref={input} type="file" multiple hidden aria-label="Saved game file" onChange={chosen} />
    </>
  );
}

/** Takes every dropped file, since the browser would otherwise open it in place of the app. A design opens Print. */
export function useDroppedSaves(): void {
  const { sheets } = usePage();
  const open = useOpening();
  useEffect(() => {
    const onDrag = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type !== 'drop') return;
      if (holdsDesign(event.dataTransfer))
        sheets.open('Print', <PrintScreen dropped={droppedFiles(event.dataTransfer)} />);
      else void open([...event.dataTransfer.files]);
    };
    addEventListener('dragover', onDrag);
    addEventListener('drop', onDrag);
  }, []);
}
