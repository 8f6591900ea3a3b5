import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type DeckFormat, deckSize } from '../../../core/design/deck.js';
import { Problem } from '../../../core/problem.js';
import { counted } from '../../../core/words/phrases.js';
import { copiedCells, type DeckTable, headedTable, type KnownColumn } from '../../../formats/deck/table.js';
import { checkTable } from '../../../formats/deck/table-check.js';
import { removeField } from '../../../formats/design/edit.js';
import { usePage } from '../../../web/page/context.js';
import { beside } from '../../print/worker/files.js';
import type { TabProps } from '../tab.js';
import { Card } from './card.js';
import { cardChanges } from './changes.js';
import { shownColumns } from './columns.js';
import { fetchTable, sourceOf, tableIn } from './deck.js';
import { isPicture, pictureFile } from './pictures.js';
import { remarksOn } from './remarks.js';
import { cellAt, focusCell, PARAGRAPHS, Table } from './table.js';

interface Props extends TabProps {
  readonly format: DeckFormat;
  readonly table: DeckTable;
}

/** By design, so that a look at another tab comes back to the same card. */
const lastChosen = new Map<string, number>();

function Cards({ editing, format, table }: Props): JSX.Element {
  const { client } = usePage();
  const { design, folder } = editing;
  const frame = useRef<HTMLElement>(null);
  const [picked, choose] = useState(lastChosen.get(design.id) ?? 0);
  const [pasted, setPasted] = useState<DeckTable>();
  /** A row that was just made, whose title is to be typed next. */
  const fresh = useRef<number>(undefined);
  const chosen = Math.min(picked, table.rows.length - 1);
  const changes = cardChanges(editing, format);
  const { columns, checked, remarks } = useMemo(() => {
    const columns = shownColumns(table, format);
    const checked = checkTable(table, format, (written) => beside(sourceOf(folder).path, written));
    return { columns, checked, remarks: remarksOn(table, columns, checked, folder, format) };
  }, [table, folder]);
  const offsetOf = (name: string): number => columns.findIndex(({ column }) => column === name);
  const cell = (name: KnownColumn): string => table.rows[chosen]?.[columns[offsetOf(name)]?.place ?? -1] ?? '';

  useLayoutEffect(() => {
    lastChosen.set(design.id, picked);
  }, [design.id, picked]);
  useLayoutEffect(() => {
    if (chosen > 0) frame.current?.querySelector(`tr[data-row="${chosen}"]`)?.scrollIntoView({ block: 'nearest' });
  }, []);
  useLayoutEffect(() => {
    if (fresh.current !== undefined) focusCell(frame.current, fresh.current, offsetOf('title'));
    fresh.current = undefined;
  }, [table]);
  useLayoutEffect(() => frame.current?.querySelector<HTMLElement>('.pasted button')?.focus(), [pasted]);

  async function takePicture(row: number, file: File, column: 'image' | 'back' = 'image'): Promise<void> {
    choose(row);
    try {
      changes.setPicture(row, column, ...(await pictureFile(file)));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      client.tell(error.message);
    }
  }

  /** Several files, or any that is no picture, are for the design as a whole, and are left to the page. */
  function onDrop(event: DragEvent): void {
    const [place, [file, other]] = [cellAt(event.target), [...(event.dataTransfer?.files ?? [])]];
    if (place === undefined || file === undefined || other !== undefined || !isPicture(file)) return;
    event.preventDefault();
    void takePicture(place.row, file, place.offset === offsetOf('back') ? 'back' : 'image');
  }

  function onPaste(event: ClipboardEvent): void {
    const [{ clipboardData: data }, { activeElement: active }] = [event, document];
    const { row = chosen, offset } = cellAt(active) ?? {};
    const isElsewhere = offset === undefined && active?.matches('input, textarea');
    if (!data || !frame.current?.offsetParent || isElsewhere) return;
    const [text, [file]] = [data.getData('text/plain'), [...data.files]];
    const block = copiedCells(text);
    const headed = headedTable(block, format);
    // A spreadsheet copies its cells as a web table too, which tells a column of cells from a text of several lines.
    const isCells = text.includes('\t') || /<table|google-sheets/i.test(data.getData('text/html'));
    const isWords = PARAGRAPHS.includes(columns[offset ?? -1]?.column ?? -1) || block.length < 2;
    if (headed) setPasted(headed);
    else if (file && isPicture(file) && !isCells && row >= 0) void takePicture(row, file);
    else if (!isCells && (isWords || offset === undefined)) return;
    else {
      const from = columns.slice(offset ?? 0).map(({ column }) => column);
      changes.paste(offset === undefined ? table.rows.length : row, from, block);
    }
    event.preventDefault();
  }
  // A paste with no text field in focus goes to the page itself.
  useLayoutEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  });

  function make(row: number, change: () => void): void {
    fresh.current = row;
    change();
  }
  function take(how?: 'added' | 'instead'): void {
    if (pasted && how) make(how === 'added' ? table.rows.length : 0, () => changes.take(pasted, how));
    else focusCell(frame.current, chosen, 0);
    setPasted(undefined);
  }
  const [wrong] = [...checked.mistakes].sort(([a], [b]) => Number(a <= chosen) - Number(b <= chosen) || a - b);
  return (
    <section ref={frame} class="deck-editor" aria-label="The deck" onDrop={onDrop}>
      <div class="card-list">
        <div class="card-buttons">
          <button type="button" class="primary" onClick={() => make(table.rows.length, changes.add)}>
            Add a card
          </button>
          <button type="button" disabled={chosen < 0} onClick={() => make(chosen + 1, () => changes.copy(chosen))}>
            Duplicate
          </button>
          <button type="button" disabled={chosen < 0} onClick={() => changes.remove(chosen)}>
            Remove
          </button>
          {wrong ? (
            <button
              type="button"
              class="mistaken"
              aria-label={counted(checked.mistakes.size, 'mistake')}
              onClick={() => focusCell(frame.current, wrong[0], offsetOf(wrong[1].column))}
            >
              <span class="roomy">{counted(checked.mistakes.size, 'mistake')}</span>
              <span class="tight">{checked.mistakes.size} !</span>
            </button>
          ) : (
            <p class="hint">
              {counted(deckSize(checked.deck), 'card')}
              <span class="roomy">. Type in the table, or paste from a spreadsheet.</span>
            </p>
          )}
        </div>
        {pasted && (
          <div class="advice pasted card-buttons">
            <p>You pasted {counted(pasted.rows.length, 'row')} with a header.</p>
            <button type="button" onClick={() => take('added')}>
              Add to the deck
            </button>
            <button type="button" onClick={() => take('instead')}>
              Replace the deck
            </button>
            <button type="button" onClick={() => take()}>
              Cancel
            </button>
          </div>
        )}
        <Table rows={table.rows} {...{ columns, format, remarks, chosen, choose }} write={changes.write} />
      </div>
      {chosen >= 0 && (
        <Card
          {...{ editing, format, checked, changes, cell }}
          row={chosen}
          remark={remarks[chosen]}
          takePicture={(file) => takePicture(chosen, file)}
        />
      )}
    </section>
  );
}

export function CardsTab({ editing }: TabProps): JSX.Element | null {
  const { game, folder } = editing;
  const format = game.rulebook.deck;
  const [fetched, setFetched] = useState<{ readonly of: unknown; readonly failure?: Problem }>();
  const table = useMemo(() => {
    try {
      return (format && tableIn(folder, game, format)) ?? (fetched?.of === folder ? fetched.failure : undefined);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      return error;
    }
  }, [folder, fetched]);
  useEffect(() => {
    const done = (failure?: Problem): void => setFetched({ of: folder, failure });
    if (table === undefined) fetchTable(folder, game).then(() => done(), done);
  }, [folder]);
  if (format === undefined) return null;
  if (table === undefined) return <progress aria-label="Reading the deck" />;
  if (!(table instanceof Problem)) return <Cards editing={editing} format={format} table={table} />;
  const setAside = (): void => editing.changeText('setting the deck aside', (text) => removeField(text, ['deck']));
  return (
    <div class="design-start">
      <p class="advice said">{table.message}</p>
      <p>Drop the mended file here. Or go on without it: it stays among the design’s files.</p>
      <button type="button" onClick={setAside}>
        Use the game’s own cards
      </button>
    </div>
  );
}
