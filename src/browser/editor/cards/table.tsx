import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { DeckFormat } from '../../../core/design/deck.js';
import { cardType } from '../../../formats/deck/columns.js';
import type { Cells, Column } from '../../../formats/deck/table.js';
import type { ShownColumn } from './columns.js';
import type { Remark } from './remarks.js';

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const NUMBERS: readonly Column[] = ['value', 'count', 'cost'];
export const PARAGRAPHS: readonly Column[] = ['text', 'flavour'];

/** The cell that an element is in. `offset` is its column's place among those that are shown. */
export function cellAt(target: EventTarget | null): { readonly row: number; readonly offset?: number } | undefined {
  const row = target instanceof Element ? target.closest<HTMLElement>('[data-row]')?.dataset.row : undefined;
  if (row === undefined) return undefined;
  const offset = (target as Element).closest<HTMLElement>('[data-offset]')?.dataset.offset;
  return { row: Number(row), offset: offset === undefined ? undefined : Number(offset) };
}

export function focusCell(within: Element | null, row: number, offset: number): void {
  const field = within?.querySelector<Field>(`[data-row="${row}"] [data-offset="${offset}"] > *`);
  field?.focus();
  field?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (field && 'select' in field) field.select();
}

interface CellProps {
  readonly shown: ShownColumn;
  readonly text: string;
  /** What holds while the cell is empty. */
  readonly otherwise?: string;
  readonly row: number;
  readonly format: DeckFormat;
  readonly remark?: Remark;
  readonly isChosen: boolean;
}

function CellField(props: CellProps): JSX.Element {
  const { shown, text, otherwise, row, format, remark, isChosen } = props;
  const { column, label } = shown;
  const common = {
    'aria-label': `${label}, row ${row + 1}`,
    'aria-invalid': remark?.isMistake || undefined,
    'aria-describedby': remark && `remark-${row}`,
    class: remark && 'remarked',
    // Tab goes along one row and on to its card. The arrows go to other rows.
    tabIndex: isChosen ? 0 : -1,
  };
  if (column === 'type') {
    const type = cardType(text, format);
    return (
      <select {...common} value={type ?? text}>
        {[...(type === undefined ? [text] : []), ...Object.keys(format.types)].map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
    );
  }
  // An input would drop the line breaks of a cell that has some.
  if (PARAGRAPHS.includes(column) || typeof column === 'number' || text.includes('\n'))
    return <textarea {...common} rows={2} value={text} />;
  const mode = NUMBERS.includes(column) ? 'numeric' : 'text';
  const isWords = column === 'title';
  return (
    <input
      {...common}
      value={text}
      placeholder={otherwise}
      inputMode={mode}
      autocomplete="off"
      spellcheck={isWords}
      autocapitalize={isWords ? 'sentences' : 'off'}
    />
  );
}

interface RowProps {
  readonly cells: Cells;
  readonly row: number;
  readonly columns: readonly ShownColumn[];
  readonly format: DeckFormat;
  readonly remark?: Remark;
  readonly isChosen: boolean;
}

/** It is drawn again only when it changes, so that a key costs the same in a deck of any size. */
function Row({ cells, row, columns, format, remark, isChosen }: RowProps): JSX.Element {
  const value = cells[columns.find(({ column }) => column === 'value')?.place ?? -1];
  return useMemo(
    () => (
      <>
        <tr data-row={row} class={isChosen ? 'chosen' : undefined}>
          <th scope="row">{row + 1}</th>
          {columns.map((shown, offset) => (
            <td key={shown.column} data-offset={offset}>
              <CellField
                {...{ shown, row, format, isChosen }}
                text={cells[shown.place] ?? ''}
                otherwise={shown.column === 'cost' ? value : undefined}
                remark={remark?.column === shown.column ? remark : undefined}
              />
            </td>
          ))}
        </tr>
        {remark && (
          <tr data-row={row} class={remark.isMistake ? 'remark mistaken' : 'remark'}>
            <td colSpan={columns.length + 1}>
              <p id={`remark-${row}`}>{remark.text}</p>
            </td>
          </tr>
        )}
      </>
    ),
    [JSON.stringify([cells, row, columns, remark, isChosen])],
  );
}

/** How many rows a key moves by. In a cell with line breaks, the arrows first go to its top or its bottom. */
function rowsMoved({ key, shiftKey, altKey, ctrlKey, metaKey, isComposing, target }: KeyboardEvent): number {
  if (isComposing || altKey || ctrlKey || metaKey) return 0;
  const area = target instanceof HTMLTextAreaElement ? target : undefined;
  if (key === 'Enter') return shiftKey ? (area ? 0 : -1) : 1;
  if (shiftKey) return 0;
  if (key === 'ArrowUp') return area?.value.slice(0, area.selectionStart).includes('\n') ? 0 : -1;
  if (key === 'ArrowDown') return area?.value.slice(area.selectionEnd).includes('\n') ? 0 : 1;
  return 0;
}

/** Brings the chosen row into view, with its remark. Only the table is scrolled, and never the screen round it. */
function revealChosen(box: HTMLElement | null): void {
  const row = box?.querySelector<HTMLElement>('.chosen');
  if (!box || !row) return;
  const last = row.nextElementSibling?.matches('.remark') ? (row.nextElementSibling as HTMLElement) : row;
  const least = last.offsetTop + last.offsetHeight - box.clientHeight;
  const most = row.offsetTop - (box.querySelector('thead')?.offsetHeight ?? 0);
  box.scrollTop = Math.min(Math.max(box.scrollTop, least), most);
}

interface Props {
  readonly rows: readonly Cells[];
  readonly columns: readonly ShownColumn[];
  readonly format: DeckFormat;
  readonly remarks: readonly (Remark | undefined)[];
  readonly chosen: number;
  choose(row: number): void;
  write(row: number, column: Column, text: string, how: 'typed' | 'picked'): void;
}

export function Table({ rows, columns, format, remarks, chosen, choose, write }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => revealChosen(frame.current), [chosen, remarks[chosen]?.text]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => revealChosen(frame.current));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  function onInput({ target }: Event): void {
    const { row = 0, offset = -1 } = cellAt(target) ?? {};
    const shown = columns[offset];
    if (shown)
      write(row, shown.column, (target as Field).value, target instanceof HTMLSelectElement ? 'picked' : 'typed');
  }
  function onKey(event: KeyboardEvent): void {
    const [cell, by] = [cellAt(event.target), rowsMoved(event)];
    if (cell === undefined || by === 0) return;
    event.preventDefault();
    focusCell(frame.current, cell.row + by, cell.offset ?? 0);
  }
  const onChoose = ({ target }: Event): void => choose(cellAt(target)?.row ?? chosen);
  return (
    <div ref={frame} class="card-table">
      <table aria-label="Cards" onInput={onInput} onKeyDown={onKey} onFocusIn={onChoose} onClick={onChoose}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Row</span>
            </th>
            {columns.map(({ column, label }) => (
              <th key={column} scope="col" class={`for-${typeof column === 'string' ? column : 'other'}`}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <Row key={row} {...{ cells, row, columns, format }} remark={remarks[row]} isChosen={row === chosen} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
