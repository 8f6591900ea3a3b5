import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { getField, removeField, setField } from '../../formats/design/edit.js';
import { useKept } from '../../web/page/kept.js';
import { Sign } from '../../web/page/marks.js';
import type { KeptDesign } from '../designs/design.js';
import { useDesigns } from '../designs/store.js';
import type { Draft } from './draft.js';
import { inDesignWords } from './rules/words.js';
import type { Editing, TabProps } from './tab.js';
import { TABS } from './tabs.js';
import { useEditing } from './use-editing.js';
import { atItsField } from './words.js';

function writtenTitle({ text }: Editing): string {
  try {
    return String(getField(text, ['title']) ?? '');
  } catch {
    // The design's own mistake says why it can't be read.
    return '';
  }
}

/** The title on the kit, by which the design is listed too. */
function Name({ editing }: TabProps): JSX.Element {
  const rename = (title: string): void =>
    editing.changeText(
      'the name',
      (text) => (title.trim() === '' ? removeField(text, ['title']) : setField(text, ['title'], title)),
      'title',
    );
  return (
    <input
      class="design-name"
      aria-label="Name of the design"
      placeholder={editing.game.title}
      value={writtenTitle(editing)}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
    />
  );
}

function UndoButtons({ draft }: { readonly draft: Draft }): JSX.Element {
  const { done, undone } = draft.shown.use();
  const ways = [
    ['undo', 'Undo', done.at(-1)],
    ['redo', 'Redo', undone.at(-1)],
  ] as const;
  return (
    <>
      {ways.map(([way, word, step]) => (
        <button
          key={way}
          type="button"
          aria-label={`${word} ${step?.what ?? 'a change'}`}
          title={step && `${word} ${step.what}`}
          aria-disabled={step === undefined}
          onClick={() => draft[way]()}
        >
          <Sign name={way} />
        </button>
      ))}
    </>
  );
}

/** Takes the keys for undo from the browser, whose own knows only one field, and makes a drop of files a step. */
function useUndo(draft: Draft, isShown: () => boolean): void {
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const key = event.key?.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== 'z' && key !== 'y') || !isShown()) return;
      if (event.target instanceof HTMLInputElement && event.target.type === 'search') return;
      event.preventDefault();
      draft[key === 'y' || event.shiftKey ? 'redo' : 'undo']();
    }
    function onDrop(): void {
      draft.awaitsDrop = isShown();
    }
    addEventListener('keydown', onKey);
    addEventListener('drop', onDrop);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('drop', onDrop);
    };
  }, [draft]);
}

/** A file's name and line mean nothing here, where the tabs show each mistake at its field. */
function plainMistake({ design, game }: Editing): string | undefined {
  const { mistake, path, hashes } = design.now;
  if (mistake === undefined) return undefined;
  const file = [...hashes.keys()].find((name) => mistake.startsWith(`${name}, `) || mistake.startsWith(`${name}: `));
  const why = mistake.slice(file?.length).replace(/^(, sheet ".*?")?(, (line|row) \d+( \(.*?\))?)?: /, '');
  // A slip in a file's own syntax has no field, and is found by its line.
  if (file === undefined || /YAML|quotation mark/.test(why)) return mistake;
  const said = inDesignWords(atItsField(why), game.rulebook.declarations);
  return file === path ? said : `One of the cards has a mistake. ${said.replace(/ \([^()]*, (line|row) \d+\)/, '')}`;
}

/** It stands under the tab, so that a mistake moves no field from under the pointer. */
function Standing({ editing }: TabProps): JSX.Element {
  const { unstored, failure } = useDesigns();
  const mistake = plainMistake(editing);
  const isUnstored = unstored.some(({ id }) => id === editing.design.id);
  return (
    <div class="design-standing" role="status">
      {isUnstored && (
        <p class="advice">
          <b>Your last change is not kept.</b> {failure} Download the design before you close this page.
        </p>
      )}
      {mistake !== undefined && (
        <p class="advice">
          <b>It can’t be played or printed yet.</b> {mistake}
        </p>
      )}
    </div>
  );
}

interface Props {
  readonly design: KeptDesign;
  readonly draft: Draft;
  chooseAnother(): void;
}

export function Editor({ design, draft, chooseAnother }: Props): JSX.Element {
  const editing = useEditing(design, draft);
  const [chosen, choose] = useKept<string>('design-tab', 'any');
  const frame = useRef<HTMLDivElement>(null);
  useUndo(draft, () => Boolean(frame.current?.offsetParent));
  if (editing === undefined) return <p class="hint">Loading…</p>;
  const tabs = TABS.filter(({ isFor }) => isFor?.(editing.game) ?? true);
  const tab = tabs.find(({ title }) => title === chosen) ?? tabs[0];
  // Escape closes the screen, which is too much for the key that a spreadsheet uses to leave a cell.
  const holdEscape = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && (event.target as Element).matches('input, textarea, select')) event.stopPropagation();
  };
  return (
    <div ref={frame} class="editor" aria-busy={draft.shown.value.isStoring} onKeyDownCapture={holdEscape}>
      <div class="editor-bar">
        <div class="editor-name">
          <Name editing={editing} />
          <div class="editor-steps">
            <button type="button" onClick={chooseAnother}>
              Designs
            </button>
            <UndoButtons draft={draft} />
          </div>
        </div>
        <nav class="editor-tabs" aria-label="Parts of the design">
          {tabs.map(({ title }) => (
            <button key={title} type="button" aria-pressed={title === tab?.title} onClick={() => choose(title)}>
              {title}
            </button>
          ))}
        </nav>
      </div>
      <div key={tab?.title} class="editor-panel">
        {tab && <tab.Panel editing={editing} />}
      </div>
      <Standing editing={editing} />
    </div>
  );
}
