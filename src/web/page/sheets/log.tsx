import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Form } from '../../../referee/panel.js';
import type { LogEntry, TableSnapshot } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { Told } from '../told.js';
import { FeedbackButton } from './feedback.js';
import { Fix } from './fix.js';
import { FormButton } from './forms.js';

/** More than a usual game has. The rest are a tap away. */
const AT_FIRST = 200;

const NOTE: Form = {
  kind: 'form',
  title: 'Add a note',
  parts: ['note', { label: 'A note for the report' }],
  submit: 'Add note',
};

function Line({ entry }: { readonly entry: LogEntry }): JSX.Element {
  const { sheets } = usePage();
  const { kind, number } = entry;
  return (
    <li class={kind}>
      {number === undefined ? (
        <p>
          <b>Note</b> <Told entry={entry} />
        </p>
      ) : (
        <button type="button" onClick={() => sheets.open(`Line ${number}`, <Fix entry={entry} number={number} />)}>
          <b>{number}</b> <Told entry={entry} />
        </button>
      )}
    </li>
  );
}

export function Log({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const entries = useAnswer(usePage().client.snapshot?.revision, 'log', isWhole ? undefined : AT_FIRST);
  return (
    <>
      <div class="buttons">
        <FormButton form={NOTE} isNote />
        <FeedbackButton />
      </div>
      <p class="hint">
        {table.moves === 0
          ? 'Nothing has happened yet.'
          : entries
            ? 'Tap a line to fix it or to go back to it.'
            : 'Loading…'}
      </p>
      <ul class="log" aria-label="Log, latest first">
        {entries
          ?.map((entry, index) => <Line key={`${entry.number ?? `note ${index}`} ${entry.line}`} entry={entry} />)
          .reverse()}
      </ul>
      {!isWhole && entries?.length === AT_FIRST && (
        <button type="button" onClick={() => setWhole(true)}>
          Show the earlier lines
        </button>
      )}
    </>
  );
}
