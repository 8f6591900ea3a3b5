import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Form } from '../../referee/panel.js';
import type { LogItem } from '../../referee/questions.js';
import type { TableSnapshot } from '../protocol.js';
import { LineForm } from './forms.js';
import { Games } from './games.js';
import { useFetched, useReferee } from './referee.js';

const TABS = ['Log', 'Correct', 'Games'] as const;
const NOTE: Form = {
  kind: 'form',
  title: 'Note',
  parts: ['note', { label: 'A note for the report' }],
  submit: 'Add note',
};

function Log(): JSX.Element {
  const items = useFetched('log', useReferee().snapshot?.revision, (response) => response.json() as Promise<LogItem[]>);
  return (
    <>
      <LineForm form={NOTE} />
      {items?.length === 0 && <p>Nothing has happened yet.</p>}
      <ul class="log" aria-label="Log, latest first">
        {items
          ?.map(({ kind, number, text }, index) => (
            <li key={index} class={kind}>
              <b>{number ?? 'Note'}</b> <span>{text}</span>
            </li>
          ))
          .reverse()}
      </ul>
    </>
  );
}

/** It takes the game's place under the header, so that Undo stays in view and in reach. */
export function Menu({ table, close }: { readonly table: TableSnapshot; readonly close: () => void }): JSX.Element {
  const { notice, tell } = useReferee();
  const [tab, setTab] = useState<(typeof TABS)[number]>('Log');
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    tell('');
    menu.current?.focus();
  }, []);
  return (
    <main
      ref={menu}
      class="menu"
      aria-label="Menu"
      tabIndex={-1}
      onKeyDown={(event) => event.key === 'Escape' && close()}
    >
      <div class="tabs">
        {TABS.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
        <button type="button" onClick={close}>
          Close
        </button>
        <p class="notice" role="alert">
          {notice}
        </p>
      </div>
      <div class="sheet">
        {tab === 'Log' && <Log />}
        {tab === 'Correct' && <p class="advice">The table is right. Tell the referee what it really shows.</p>}
        {tab === 'Correct' &&
          table.screen.corrections.map((form) => <LineForm key={form.title} form={form} done={close} />)}
        {tab === 'Games' && <Games done={close} />}
      </div>
    </main>
  );
}
