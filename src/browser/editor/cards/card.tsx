import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { DeckFormat } from '../../../core/design/deck.js';
import { ICON_PREFIX, iconName } from '../../../core/design/pictures.js';
import { LIMITS } from '../../../core/limits.js';
import { cardType } from '../../../formats/deck/columns.js';
import { SPECIAL } from '../../../formats/deck/rows.js';
import type { KnownColumn } from '../../../formats/deck/table.js';
import type { CheckedTable } from '../../../formats/deck/table-check.js';
import type { Reading } from '../../designs/design.js';
import { hashOf } from '../../designs/folders.js';
import { DrawingSearch } from '../drawing-search.js';
import { Effects } from '../effects.js';
import type { Editing } from '../tab.js';
import type { CardChanges } from './changes.js';
import { fileIn } from './deck.js';
import { Preview, type Wanted } from './preview.js';
import type { Remark } from './remarks.js';

/** Files that a card doesn't need unless they are its picture, and that would be slow to send at every key. */
const BULKY = /\.(png|jpe?g|webp|avif|gif|svg|xls[xm]|ods)$/i;

interface Props {
  readonly editing: Editing;
  readonly format: DeckFormat;
  readonly checked: CheckedTable;
  readonly row: number;
  readonly remark?: Remark;
  readonly changes: CardChanges;
  cell(column: KnownColumn): string;
  takePicture(file: File): void;
}

function wantedCard({ editing, checked, row, remark }: Props, print: Reading['print']): Wanted | undefined {
  const card = checked.cards.get(row);
  if (card === undefined) return undefined;
  const { game, folder } = editing;
  // The table has already said that a picture is missing.
  const image = remark?.column === 'image' ? undefined : card.image;
  const isFile = image !== undefined && !image.source.startsWith(ICON_PREFIX);
  const [, file] = isFile ? fileIn(folder, image.source, 'picture', LIMITS.imageBytes) : [];
  const files = [...folder.files].map(
    ([name, bytes]) =>
      [name, { size: bytes.length, bytes: bytes === file || !BULKY.test(name) ? bytes : undefined }] as const,
  );
  const rules = { ...editing.rules, deck: checked.deck };
  const facts = { game: game.id, rules, print, index: card.index, image, imageStamp: file && hashOf(file) };
  return { row, key: JSON.stringify(facts), order: { ...facts, chosen: { path: folder.path, files: new Map(files) } } };
}

/** The chosen row as a card, with what can be picked for it. */
export function Card(props: Props): JSX.Element {
  const { editing, format, row, remark, changes, cell, takePicture } = props;
  const input = useRef<HTMLInputElement>(null);
  const print = useRef<Reading['print']>([]);
  print.current = editing.design.now.reading?.print ?? print.current;
  const takesEffects = (cardType(cell('type'), format) ?? SPECIAL) === SPECIAL || cell('does') !== '';
  const image = cell('image');
  function chosen({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const [file] = currentTarget.files ?? [];
    currentTarget.value = '';
    if (file) takePicture(file);
  }
  const excuse = remark?.isMistake ? 'The card shows once its row is mended.' : 'This row is not a card.';
  return (
    <section class="card-side" aria-label={`The card in row ${row + 1}`} data-row={row}>
      <Preview row={row} wanted={wantedCard(props, print.current)} excuse={excuse} />
      <div class="card-parts">
        {format.effects && (
          <fieldset>
            <legend>What it does</legend>
            {takesEffects ? (
              <Effects
                grammar={format.effects}
                holder="card"
                does={cell('does')}
                write={(does, how) => changes.write(row, 'does', does, how)}
              />
            ) : (
              <p class="hint">What its type says. For effects of your own, add a card or make this one special.</p>
            )}
          </fieldset>
        )}
        <fieldset>
          <legend>Its picture</legend>
          <DrawingSearch
            chosen={image.startsWith(ICON_PREFIX) ? iconName(image) : undefined}
            pick={(name) => changes.setDrawing(row, name)}
          />
          <div class="card-buttons">
            <button type="button" onClick={() => input.current?.click()}>
              Choose a picture <small>or drop one on the card</small>
            </button>
            {image !== '' && (
              <button type="button" onClick={() => changes.write(row, 'image', '', 'picked')}>
                Remove it
              </button>
            )}
          </div>
          <input ref={input} type="file" accept="image/*" hidden aria-label="Picture file" onChange={chosen} />
        </fieldset>
      </div>
    </section>
  );
}
