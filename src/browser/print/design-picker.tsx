import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../../core/words/phrases.js';
import { offeredDesign, offerInstead, packedDesign } from '../design.js';
import { designsAmong, pickedFiles, readChosen, withFiles } from './chosen.js';
import { droppedFiles } from './drops.js';
import type { ChosenDesign, ChosenFiles } from './messages.js';
import { Notes } from './notes.js';

interface Messages {
  readonly failure?: string;
  readonly warnings?: readonly string[];
}

function PickButton(props: {
  readonly label: string;
  readonly folder?: boolean;
  take(list: FileList | null): void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function picked({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    props.take(currentTarget.files);
    // So that the same file can be chosen again once it is mended.
    currentTarget.value = '';
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {props.label}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={picked}
        {...(props.folder && { webkitdirectory: true })}
      />
    </>
  );
}

/** Takes a design with its deck and pictures, all at once or a file at a time, and offers it to the whole app. */
export function DesignPicker({ dropped }: { readonly dropped?: Promise<ChosenFiles> }): JSX.Element {
  const latest = useRef(offeredDesign()?.chosen);
  const box = useRef<HTMLElement>(null);
  const [messages, setMessages] = useState<Messages | undefined>({});
  const chosen = latest.current;

  function withdraw(): void {
    if (offeredDesign()?.from === 'files') offerInstead(packedDesign());
  }

  async function open(next: () => ChosenDesign | Promise<ChosenDesign>): Promise<void> {
    setMessages(undefined);
    try {
      const design = await next();
      latest.current = design;
      const [offered, warnings] = await readChosen(design);
      if (latest.current !== design) return;
      offerInstead(offered);
      setMessages({ warnings });
    } catch (error) {
      // Drop the earlier design, or the user might print it believing that it is the one that failed.
      withdraw();
      setMessages({ failure: error instanceof Error ? error.message : String(error) });
    }
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: 'nearest' }));
  }

  const add = (files: () => ChosenFiles | Promise<ChosenFiles>): Promise<void> =>
    open(async () => withFiles(latest.current, await files()));

  useEffect(() => {
    if (dropped) void add(() => dropped);
    const onDrop = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length || !box.current?.offsetParent) return;
      // A drop of saved games is left to the page's own handler.
      if ([...event.dataTransfer.files].every(({ name }) => /\.jsonl(\.txt)?$/i.test(name))) return;
      event.preventDefault();
      const files = droppedFiles(event.dataTransfer);
      void add(() => files);
    };
    addEventListener('drop', onDrop, true);
    return () => removeEventListener('drop', onDrop, true);
  }, []);

  function forget(): void {
    latest.current = undefined;
    withdraw();
    setMessages({});
  }

  const designs = chosen ? designsAmong(chosen.files) : [];
  return (
    <section ref={box} class="own-design" aria-label="Your own design">
      <h3>Your own design</h3>
      {!chosen && (
        <p class="hint">Choose a design file with its deck and pictures, or drop them or their folder here.</p>
      )}
      {chosen && designs.length > 1 && (
        <label>
          Design file
          <select
            value={chosen.path}
            onChange={({ currentTarget: { value } }) => open(() => ({ ...chosen, path: value }))}
          >
            {designs.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        </label>
      )}
      {messages === undefined && <progress aria-label="Reading the design" />}
      {messages?.failure !== undefined && <Notes role="alert" notes={[messages.failure]} />}
      {chosen && messages && messages.failure === undefined && (
        <p role="status">
          <b>{chosen.path}</b> is open, from {counted(chosen.files.size, 'chosen file')}. Kits and new games start from
          it.
        </p>
      )}
      <Notes notes={messages?.warnings ?? []} />
      <div class="side-by-side">
        <PickButton label={chosen ? 'Add files' : 'Choose files'} take={(list) => add(() => pickedFiles(list))} />
        <PickButton label="Choose a folder" folder take={(list) => add(() => pickedFiles(list))} />
        {chosen && (
          <button type="button" onClick={forget}>
            Close it
          </button>
        )}
      </div>
    </section>
  );
}
