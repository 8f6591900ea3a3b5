import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { LineButton } from './buttons.js';
import { keepAwake, type Link } from './connection.js';
import { Game } from './game.js';
import { Games } from './games.js';
import { Menu } from './menu.js';
import { RefereeContext, useConnection } from './referee.js';

const LINK_WORDS: Readonly<Record<Link, string>> = {
  connecting: 'Connecting…',
  live: '',
  lost: 'Connection lost. Reconnecting…',
  'shut-out': 'This address is out of date. Scan the new code.',
};

function App(): JSX.Element {
  const referee = useConnection();
  const [menuOpen, setMenuOpen] = useState(false);
  const { snapshot, link, notice } = referee;
  const table = snapshot?.table;
  return (
    <RefereeContext.Provider value={referee}>
      <header>
        <h1>{table?.title ?? 'printplay'}</h1>
        {table && (
          <>
            <LineButton
              button={{
                label: 'Undo',
                line: 'undo',
                refusal: table.undo === null ? 'There is nothing to undo.' : undefined,
              }}
            />
            <LineButton
              button={{
                label: 'Redo',
                line: 'redo',
                refusal: table.redo === null ? 'There is nothing to redo.' : undefined,
              }}
            />
            <button type="button" aria-expanded={menuOpen} onClick={() => setMenuOpen(!menuOpen)}>
              Menu
            </button>
          </>
        )}
        <output class="link">{LINK_WORDS[link]}</output>
      </header>
      {table && <Game table={table} hidden={menuOpen} />}
      {table && menuOpen && <Menu table={table} close={() => setMenuOpen(false)} />}
      {!table && (
        <main class="sheet">
          {snapshot && <Games />}
          <p class="notice" role="alert">
            {notice}
          </p>
        </main>
      )}
    </RefereeContext.Provider>
  );
}

keepAwake();
render(<App />, document.body.appendChild(document.createElement('div')));
