import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { prefer, prefers } from '../kept.js';
import { GuideChoice } from '../play/guide.js';
import { SeatButtons } from '../play/seats.js';
import { speak } from '../play/story.js';
import { Corrections } from './corrections.js';
import { Games } from './games.js';
import { Log } from './log.js';
import { Newcomer, Standing } from './player.js';

const TABS = ['Log', 'Table', 'Correct', 'Games'] as const;

function ReadAloud(): JSX.Element | null {
  if (!('speechSynthesis' in globalThis)) return null;
  function choose(isOn: boolean): void {
    prefer('read-aloud', isOn);
    // Safari speaks later only if it first spoke in answer to a tap.
    speak(isOn ? 'Results will be read aloud.' : '');
  }
  return (
    <label class="tick">
      <input
        type="checkbox"
        defaultChecked={prefers('read-aloud')}
        onChange={(event) => choose(event.currentTarget.checked)}
      />
      Read aloud on this device
    </label>
  );
}

function OnTheTable({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const { host, sheets } = usePage();
  return (
    <>
      {host.screens && (
        <div class="buttons">
          {host.screens.map(({ title, Screen }) => (
            <button key={title} type="button" onClick={() => sheets.open(title, <Screen />)}>
              {title}
            </button>
          ))}
        </div>
      )}
      {host.connection.seats && table.screen.seatUse && table.own === null && (
        <>
          <p>Take a seat on this device, {table.screen.seatUse}:</p>
          <SeatButtons table={table} taken={() => sheets.closeAll()} />
        </>
      )}
      <ReadAloud />
      {table.screen.lessons && <GuideChoice game={table.game} />}
      {table.screen.houseRules && <h2>House rules</h2>}
      {table.screen.houseRules?.map(({ name, text }) => (
        <p key={name}>
          <b>{name}.</b> {text}
        </p>
      ))}
      {table.screen.piles?.map(({ title, items }) => (
        <section key={title}>
          <h2>{title}</h2>
          <ul class="chips">
            {items.map(({ label, colour }, index) => (
              <li key={index} style={{ '--hue': colour }}>
                {label}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <h2>Players</h2>
      {table.state.players.map(({ name }, seat) => (
        <Standing key={name} table={table} seat={seat} />
      ))}
      <Newcomer />
      {table.variants.length > 0 && <h2>Changes to the author’s rules</h2>}
      {table.variants.map((variant) => (
        <p key={variant}>{variant}</p>
      ))}
    </>
  );
}

export function Menu(): JSX.Element | null {
  const table = usePage().client.snapshot?.table;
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
      {tab === 'Correct' && (
        <Corrections advice="Where the page and the table differ, tell the page what the table shows. To mend a wrong entry, tap it in the log instead." />
      )}
      {tab === 'Games' && <Games />}
    </>
  );
}
