import { finished } from '../../src/core/bots.ts';
import { demandRules } from '../../src/core/design/rules.ts';
import { findEntry, GAMES } from '../../src/games/index.ts';
import { newSave } from '../../src/referee/saves/file.ts';
import { loadPlayable } from '../../src/web/room/host.ts';
import { describeSave } from '../../src/web/room/lobby.ts';
import { Room } from '../../src/web/room/room.ts';

const games = await Promise.all(GAMES.map(loadPlayable));

/** A host with no files and no server, as a browser would be. */
export function memoryHost(playables = games) {
  const games = [];
  const origins = [];
  const idOf = ({ history }) => String(games.findIndex((playthrough) => playthrough.history === history));
  const store = {
    start(game, setup, origin) {
      games.push(newSave(game, setup, new Date(Date.UTC(2026, 0, 1, 0, games.length))).playthrough);
      origins.push(origin);
      return games.at(-1);
    },
    originOf: (playthrough) => origins[idOf(playthrough)],
    resume: (id) => games[id],
    list: () =>
      games.map((playthrough) => describeSave(idOf(playthrough), playthrough, new Date(playthrough.time))).reverse(),
    idOf,
    latest: () => games.at(-1),
  };
  return { games: playables, store, defaults: {} };
}

/** A room with a game on its table. `play` applies lines, with `|` between them, as another device would. */
export function roomAt(name, script = '', { players = ['Ada', 'Ben', 'Cy'], rules, deck, ...settings } = {}) {
  const host = memoryHost();
  const room = new Room(host);
  const { game } = findEntry(name).value;
  room.seat(host.store.start(game, { rules: demandRules(game, { rules, deck }), players, ...settings }));
  finished(room.settling());
  function play(lines) {
    for (const line of lines.split('|').filter(Boolean)) {
      const { ok, say } = finished(room.applying(crypto.randomUUID(), { line }, { voice: 'page' }));
      if (!ok) throw new Error(`${line}: ${say}`);
    }
  }
  play(script);
  return { room, play, lines: () => room.table.history.moves.map(({ line }) => line) };
}

/** Every button of a screen, wherever it is folded away. */
export function buttonsOf({ controls, actions = {}, pause, aside, scene, choice }) {
  const within = controls.flatMap(
    (control) => control.buttons ?? control.groups?.flatMap(({ buttons }) => buttons) ?? [],
  );
  const opened = [aside, ...within.map(({ opens }) => opens)].filter(Boolean).flatMap(buttonsOf);
  const answers = pause?.groups.flatMap(({ buttons }) => buttons) ?? [];
  const spots = (choice ?? scene?.choice)?.spots.flatMap((spot) => [
    spot,
    ...(spot.closing ? [{ ...spot, ...spot.closing }] : []),
  ]);
  return [...within, ...Object.values(actions).filter(Boolean), ...answers, ...opened, ...(spots ?? [])];
}

/** Picks from lists, the same way for the same seed. */
export function seeded(seed) {
  let value = seed;
  return (items) => {
    value = (value * 48_271) % 2_147_483_647;
    return items[value % items.length];
  };
}
