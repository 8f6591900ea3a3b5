// A browser compiles code, and readies styles and fonts, as it first needs them, which doubles the time of a game's first
// taps. So while the names are typed, a few lines are played in a room of their own, which is never stored or seen.
import { render } from 'preact';
import { PAWNS } from '../../core/players/pawns.js';
import { demand } from '../../core/problem.js';
import { findEntry } from '../../games/index.js';
import { type Page, PageContext } from '../../web/page/context.js';
import { Header } from '../../web/page/header.js';
import { Game } from '../../web/page/play/game.js';
import { Client } from '../../web/page/taps/client.js';
import { painted } from '../../web/page/taps/timing.js';
import { Tray } from '../../web/page/taps/tray.js';
import type { Submission } from '../../web/protocol.js';
import { directConnection } from '../../web/room/direct.js';
import { loadPlayable } from '../../web/room/host.js';
import { Room } from '../../web/room/room.js';
import { BrowserStore } from '../games/store.js';

const LINES = 7;
/** A screen that never moves on reads nothing aloud, and marks no lesson as read. */
const STILL = { game: 'rehearsal', step: 'rehearsal', exact: 'rehearsal' };

const rehearsed = new Set<string>();

/** Lays the screen out and takes it away again, before any frame can show it. */
function layOut(page: Page, stage: HTMLElement): void {
  const table = page.client.snapshot?.table;
  render(
    <PageContext.Provider value={page}>
      <Header />
      {table && <Game table={table} moments={STILL} />}
    </PageContext.Provider>,
    stage,
  );
  document.body.appendChild(stage).getBoundingClientRect();
  stage.remove();
}

/** It goes in short steps, and stops once a real game is on the table. */
export async function rehearse(id: string, real: Page): Promise<void> {
  if (rehearsed.has(id)) return;
  rehearsed.add(id);
  const playable = await loadPlayable(demand(findEntry(id)));
  const store = new BrowserStore(() => undefined);
  const room = new Room({ games: [playable], store, defaults: {}, loadArtist: () => new Promise(() => {}) });
  const client = new Client(directConnection(room));
  const page = { ...real, host: { ...real.host, connection: client.connection }, client, tray: new Tray(client) };
  const stage = Object.assign(document.createElement('div'), { className: 'page' });
  const isWanted = (): Promise<boolean> => painted().then(() => !real.client.snapshot?.table);

  const players = PAWNS.slice(0, playable.game.players.min).map(({ name }) => name);
  let submission: Submission = { request: { type: 'new', game: id, players, bots: [], rules: {} } };
  for (let count = 0; count <= LINES && (await isWanted()); count++) {
    await room.inTurn(room.changing({ id: String(count), moment: room.snapshot().moments.exact, ...submission }));
    client.snapshot = { ...room.snapshot(), moments: STILL };
    if (await isWanted()) layOut(page, stage);
    const { scene, luck, actions } = client.snapshot.table?.screen ?? {};
    submission = { line: (actions?.main ?? scene?.choice?.spots[0] ?? luck)?.line ?? '' };
  }
  render(null, stage);
}
