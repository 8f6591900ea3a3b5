import { nextSeed } from '../../core/chance.js';
import { type Edition, fullTitle, offeredEditions } from '../../core/design/editions.js';
import { leanDesign, ruleValues } from '../../core/design/from-rules.js';
import { type Design, demandRules, editionsOf, resolveRules, ruleName } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { withBots } from '../../core/players/bots.js';
import type { Seated } from '../../core/players/seating.js';
import { demand, Problem } from '../../core/problem.js';
import { settingsOf } from '../../core/table-options.js';
import { listed } from '../../core/words/phrases.js';
import { fold, quoted, tidy } from '../../core/words/text.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { GameOffer, GameRequest, Lobby, NewGame, SavedGame } from '../protocol.js';
import type { Defaults, Origin, Playable, RoomHost } from './host.js';
import { asTyped, inPageWords } from './rule-words.js';

export function playableOf({ games }: RoomHost, id: string): Playable {
  const playable = games.find(({ game, alias }) => [game.id, alias].includes(fold(id).replace(/[ _]/g, '-')));
  if (playable === undefined) throw new Problem(`There is no game ${quoted(id)}.`);
  return playable;
}

/** Those who are at the table now, under the names that they have now. */
function present({ game, history }: Playthrough): Seated[] {
  const players = game.seating(history.state).toSorted((a, b) => a.id - b.id);
  return players.filter(({ away }) => !away);
}

/** The game on the table; failing that, what the host was told; failing that, the game played last. */
function startingPoint(host: RoomHost, current: Playthrough | undefined): Defaults & { readonly players: string[] } {
  const last = current ?? host.store.latest();
  const seated = last ? present(last) : [];
  const players = seated.flatMap(({ name, bot }) => (bot === null ? name : []));
  if (last === undefined || (current === undefined && host.defaults.game)) return { ...host.defaults, players };
  const settings = { ...settingsOf(last.game, last.setup), ...(current ? {} : host.defaults.settings) };
  return {
    game: last.game,
    design: leanDesign(last.game, last.setup.rules),
    settings,
    players,
    bots: (current ? undefined : host.defaults.bots) ?? seated.flatMap(({ bot }) => bot ?? []),
    edition: current ? undefined : host.defaults.edition,
  };
}

/** Where the host fixed the seed, each game's follows from the one before. Otherwise it is drawn when first needed. */
function seedAfter({ defaults }: RoomHost, current: Playthrough | undefined): number | undefined {
  if (current === undefined) return defaults.seed;
  return current.setup.seed === undefined ? undefined : nextSeed(current.setup.seed);
}

/**
 * What a new game starts from. The last game's changes were made to its own edition, so they don't follow it to
 * another. The host's design does, less whatever it only spelled out.
 */
function designFor(game: Game, start: Defaults, host: RoomHost, wanted?: Edition): Design {
  if (host.designFor) return host.designFor(game, wanted);
  const { defaults } = host;
  const designs = [start, defaults].flatMap((source) => (source.game === game && source.design) || []);
  const usual = start.edition ?? designs[0]?.edition ?? defaults.edition;
  const edition = wanted ?? editionsOf(game).find((name) => name === usual) ?? 'original';
  const same = designs.find((design) => (design.edition ?? 'original') === edition);
  const own = defaults.game === game && leanDesign(game, demandRules(game, defaults.design));
  return same ?? { ...own, edition };
}

function offer({ game, bots }: Playable, designOf: (edition?: Edition) => Design, hosts?: Edition): GameOffer {
  const rules = demandRules(game, designOf());
  const editions = offeredEditions(editionsOf(game), rules.edition, hosts).map((name) => {
    // If the design can't be played on this edition, the advice says why once it is chosen.
    const resolved = resolveRules(game, designOf(name));
    return {
      name,
      version: designOf(name).version,
      usual: asTyped(ruleValues(game, demandRules(game, { edition: name }))),
      changes: asTyped((resolved.ok ? leanDesign(game, resolved.value) : designOf(name)).rules),
    };
  });
  const { id, players, table, rulebook } = game;
  const advice = rulebook.advise(rules)[0] ?? null;
  return {
    id,
    title: rules.title,
    players,
    table,
    bots: bots.kinds,
    rules: rulebook.declarations,
    values: ruleValues(game, rules),
    advice,
    edition: rules.edition ?? 'original',
    editions,
  };
}

export function describeLobby(host: RoomHost, current: Playthrough | undefined): Lobby {
  const start = startingPoint(host, current);
  const hostsEdition = host.defaults.edition ?? host.defaults.design?.edition;
  const games = host.games
    .toSorted((a, b) => Number(b.game === start.game) - Number(a.game === start.game))
    .map((playable) => offer(playable, (edition) => designFor(playable.game, start, host, edition), hostsEdition));
  const open = current && host.store.idOf(current);
  const { players, bots = [] } = start;
  const settings = settingsOf({ table: games.flatMap(({ table }) => table) }, { ...start.settings, bots });
  return { ...settings, games, players, bots, saves: host.store.list().filter(({ id }) => id !== open) };
}

export function describeSave(id: string, playthrough: Playthrough, changed: Date): SavedGame {
  const view = playthrough.game.view(playthrough.history.state);
  const round = `round ${view.round}`;
  const finished = view.winners.length > 0;
  return {
    id,
    game: playthrough.game.id,
    began: playthrough.time,
    title: fullTitle(playthrough.setup.rules),
    players: listed(view.players.map(({ name }) => name)),
    changed: changed.toISOString(),
    finished,
    progress: finished ? `Finished: ${listed(view.winners)} won in ${round}` : `Not finished: ${round}`,
  };
}

function requestedDesign(
  host: RoomHost,
  current: Playthrough | undefined,
  request: Pick<NewGame, 'game' | 'edition' | 'rules'>,
): readonly [Game, Design] {
  const { game } = playableOf(host, request.game);
  const design = designFor(game, startingPoint(host, current), host, request.edition);
  const given = [design.rules ?? {}, request.rules].flatMap((rules) => Object.entries(rules));
  const last = new Map(given.map(([name, value]) => [ruleName(name), value]));
  return [game, { ...design, rules: Object.fromEntries([...last].filter(([, value]) => value !== '')) }];
}

/** What a table should know before it starts with these rules, or why it can't. */
export function advise(
  host: RoomHost,
  current: Playthrough | undefined,
  request: Pick<NewGame, 'game' | 'edition' | 'rules'>,
): string[] {
  const [game, design] = requestedDesign(host, current, request);
  const rules = resolveRules(game, design);
  const advice = rules.ok ? game.rulebook.advise(rules.value) : [rules.error.message];
  return advice.map((text) => inPageWords(text, game.rulebook.declarations));
}

/** Starts or reopens the game that a page asked for. Throws a `Problem` if it can't. */
export function openRequested(
  host: RoomHost,
  current: Playthrough | undefined,
  request: GameRequest,
  origin: Origin,
): Playthrough {
  const { store } = host;
  const seed = seedAfter(host, current);
  switch (request.type) {
    case 'new': {
      const [game, design] = requestedDesign(host, current, request);
      const { kinds } = playableOf(host, game.id).bots;
      const lineup = demand(withBots(request.players.map(tidy), request.bots ?? [], kinds, game));
      const rules = demandRules(game, design);
      return store.start(game, { ...settingsOf(game, request), rules, ...lineup, seed }, origin);
    }
    case 'rematch': {
      if (current === undefined) throw new Problem('There is no game to play again yet.');
      const seated = present(current);
      const lineup = { players: seated.map(({ name }) => name), bots: seated.map(({ bot }) => bot) };
      return store.start(current.game, { ...current.setup, ...lineup, revision: undefined, seed }, origin);
    }
    case 'resume':
      if (current && store.idOf(current) === request.save) throw new Problem('That game is already open.');
      return store.resume(request.save);
  }
}
