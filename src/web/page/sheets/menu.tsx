import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { FormButton } from './forms.js';
import { Games } from './games.js';
import { Log } from './log.js';
import { Newcomer, Standing } from './player.js';

const TABS = ['Log', 'Table', 'Correct', 'Games'] as const;

function OnTheTable({ table }: { readonly table: TableSnapshot }): JSX.Element {
  return (
    <>
      {table.screen.piles?.map(({ title, items }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="chips">
            {items.map((item, index) => (
              <li key={index}>{item}</li>
            ))}
          </ul>
        </section>
      ))}
      <h2>Players</h2>
      {table.state.players.map(({ name }, seat) => (
        <Standing key={name} table={table} seat={seat} />
      ))}
      <Newcomer />
    </>
  );
}

function Corrections({ table }: { readonly table: TableSnapshot }): JSX.Element {
  return (
    <>
      <p class="advice">
        The table is right: tell the referee what it really shows. To mend a line that was entered wrongly, tap it in
        the log.
      </p>
      {table.screen.corrections.map((form) => (
        <FormButton key={form.title} form={form} />
      ))}
    </>
  );
}

export function Menu(): JSX.Element | null {
  const table = usePage().desk.snapshot?.table;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Log');
  if (!table) return null;
  return (
    <>
      <div class="tabs">
        {TABS.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </div>
      {tab === 'Log' && <Log table={table} />}
      {tab === 'Table' && <OnTheTable table={table} />}
      {tab === 'Correct' && <Corrections table={table} />}
      {tab === 'Games' && <Games />}
    </>
  );
}
