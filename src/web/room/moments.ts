import type { GameTypes } from '../../core/game.js';
import { isSeating } from '../../core/players/seating.js';
import type { Moments } from '../protocol.js';
import type { Seated } from './host.js';

const BEFORE_ANY_GAME: Moments = { game: 'lobby', step: 'lobby', exact: 'lobby' };

/** Made only of what a save holds, so that a tap outlasts a restart. */
export function momentsOf(table: Seated | undefined): Moments {
  if (table === undefined) return BEFORE_ANY_GAME;
  const { history, notation } = table;
  const game = `${table.game.id}@${table.time}`;
  const { phase, turn } = table.game.view(history.state);
  const isAside = (action: GameTypes['action']): boolean => isSeating(action) || notation.isCorrection(action);
  const played = history.moves.filter(({ actions }) => !actions.every(isAside)).length;
  return {
    game,
    step: `${game} ${played} ${phase} ${table.game.seating(history.state).find(({ name }) => name === turn)?.id}`,
    exact: `${game} ${history.rowCount - history.notes.length - history.feedback.length}`,
  };
}

/** Why a change made at a moment can't apply now. */
export function whyPast(moment: string, now: Moments): { readonly code: string; readonly say: string } | undefined {
  if (Object.values(now).includes(moment)) return undefined;
  return moment.split(' ')[0] === now.game
    ? { code: 'moved-on', say: 'The game had already moved on.' }
    : { code: 'other-game', say: 'Another game has been put on the table since.' };
}
