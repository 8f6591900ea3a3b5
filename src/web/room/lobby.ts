import type { Game, Setup } from '../../core/game.js';
import { checkPlayers } from '../../core/players.js';
import { demand, Problem } from '../../core/problem.js';
import { type Design, demandRules, ruleValues } from '../../core/rules.js';
import { tidy } from '../../core/text.js';
import { listed } from '../../core/words.js';
import { findGame, GAMES } from '../../games/index.js';
import { recentSaves, resumeGame, type SavePlace, type Sitting, startGame } from '../../node/files/saves.js';
import { saveId } from '../../node/server/address.js';
import { warn } from '../../node/terminal/screen.js';
import type { Table } from '../../referee/table.js';
import type { GameOffer, GameRequest, Lobby } from '../protocol.js';

const LISTED_SAVES = 12;

/** What the command line said, which games started from the page begin from. */
export interface Defaults extends Pick<Setup, 'hands' | 'board'> {
  readonly game?: Game;
  readonly design?: Design;
  readonly save: SavePlace;
}

function rulesFor(game: Game, defaults: Defaults, changes: Design['rules'] = {}): Setup['rules'] {
  const design = game === defaults.game ? defaults.design : undefined;
  return demandRules(game, { ...design, rules: { ...design?.rules, ...changes } });
}

function offer(game: Game, defaults: Defaults): GameOffer {
  const rules = rulesFor(game, defaults);
  const { id, players, options, rulebook } = game;
  return {
    id,
    title: rules.title,
    players,
    options,
    rules: rulebook.declarations,
    values: ruleValues(game, rules),
    advice: rulebook.advise(rules)[0] ?? null,
  };
}

export function describeLobby(defaults: Defaults, current: Table | undefined): Lobby {
  const games = GAMES.map(({ game }) => game).toSorted(
    (a, b) => Number(b === defaults.game) - Number(a === defaults.game),
  );
  const open = current?.keeper && saveId(current.keeper.path);
  const saves = recentSaves(findGame, LISTED_SAVES).map(({ path, setup, changed }) => ({
    id: saveId(path),
    title: setup.rules.title,
    players: listed(setup.players),
    changed: changed.toISOString(),
  }));
  const { hands = 'hidden', board = true } = defaults;
  return {
    games: games.map((game) => offer(game, defaults)),
    hands,
    board,
    saves: saves.filter(({ id }) => id !== open),
  };
}

/** Starts or reopens the game that a page asked for. Throws a `Problem` if it can't. */
export function openRequested(request: GameRequest, defaults: Defaults, current: Table | undefined): Sitting {
  // A named file is for the first game; later ones get new files in the data folder.
  const place = current && defaults.save !== false ? true : defaults.save;
  switch (request.type) {
    case 'new': {
      const game = demand(findGame(request.game));
      const players = demand(checkPlayers(request.players.map(tidy), game));
      const hands = game.options.includes('hands') ? request.hands : undefined;
      const board = request.board || !game.options.includes('board');
      return startGame(game, { rules: rulesFor(game, defaults, request.rules), players, hands, board }, place);
    }
    case 'rematch':
      if (current === undefined) throw new Problem('There is no game to play again yet.');
      return startGame(current.game, current.setup, place);
    case 'resume': {
      const save = recentSaves(findGame, LISTED_SAVES).find(({ path }) => saveId(path) === request.save);
      if (save === undefined) throw new Problem('That saved game is no longer there.');
      if (current?.keeper && saveId(current.keeper.path) === request.save)
        throw new Problem('That game is already open.');
      return resumeGame(save.path, findGame, warn);
    }
  }
}
