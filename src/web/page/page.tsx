import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { keepAwake } from './awake.js';
import { type Page, PageContext, type PageHost } from './context.js';
import { Header } from './header.js';
import { dress, useLook } from './look.js';
import { Game } from './play/game.js';
import { Games } from './sheets/games.js';
import { OpenSheets, SheetFrame } from './sheets/sheet.js';
import { Sheets } from './sheets/stack.js';
import { Client } from './taps/client.js';
import { DIM_MS } from './taps/timing.js';
import { Tray } from './taps/tray.js';

function ShutOut(): JSX.Element {
  return (
    <main class="shut-out">
      <h2>Scan the code to join</h2>
      <p>This address is incomplete or out of date.</p>
      <p>The computer that runs the referee shows a QR code and the whole address. Scan the one, or open the other.</p>
    </main>
  );
}

function App(parts: Omit<Page, 'look'>): JSX.Element {
  const { host, client, sheets } = parts;
  const [, setDrawn] = useState(0);
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    client.busy = (isBusy) => page.current?.setAttribute('aria-busy', String(isBusy));
    const stop = client.listen(() => setDrawn((count) => count + 1));
    client.start();
    return stop;
  }, []);
  const { snapshot, link } = client;
  const table = snapshot?.table;
  const look = useLook(host.connection, table?.game);
  useLayoutEffect(() => dress(look, host.fontUrl), [look.palette]);
  return (
    <PageContext.Provider value={{ ...parts, look }}>
      <div ref={page} class="page" aria-busy={false}>
        <Header />
        {host.Banner && <host.Banner />}
        {link === 'shut-out' ? (
          <ShutOut />
        ) : (
          <>
            {table && <Game key={snapshot.moments.game} table={table} moments={snapshot.moments} />}
            {!table && (
              <SheetFrame title="Games" hidden={sheets.stack.length > 0}>
                {snapshot && (host.Home ? <host.Home /> : <Games />)}
              </SheetFrame>
            )}
            <OpenSheets />
          </>
        )}
      </div>
    </PageContext.Provider>
  );
}

/** `:active` would show only as a quick finger lifts, and have the page painted twice before the tap is answered. */
function dimButton({ target }: PointerEvent): void {
  const button = target instanceof Element ? target.closest('button') : null;
  button?.toggleAttribute('data-dimmed', true);
  setTimeout(() => button?.removeAttribute('data-dimmed'), DIM_MS);
}

function followFingers(client: Client): void {
  function onKey(event: KeyboardEvent): void {
    client.press();
    // A key that is held down presses its button once.
    if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement) event.preventDefault();
  }
  addEventListener('pointerdown', ({ clientX, clientY }) => client.press({ x: clientX, y: clientY }), true);
  addEventListener('pointerdown', dimButton, true);
  addEventListener('pointercancel', () => client.press(), true);
  addEventListener('click', () => setTimeout(() => client.release()), true);
  addEventListener('keydown', onKey, true);
}

/** Fills the document with the referee's page. The client that it returns lets the host show a notice. */
export function startPage(host: PageHost): Client {
  const client = new Client(host.connection);
  followFingers(client);
  keepAwake();
  const root = document.createElement('div');
  const sheets = new Sheets(() => client.tell(''));
  render(<App host={host} client={client} tray={new Tray(client)} sheets={sheets} />, document.body.appendChild(root));
  return client;
}
