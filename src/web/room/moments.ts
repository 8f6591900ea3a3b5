import type { Choice } from '../../core/choices.js';
import type { GameTypes } from '../../core/game.js';
import { isSeating, type PlayerId } from '../../core/players/seating.js';
import { fold, tidy } from '../../core/words/text.js';
import type { Row } from '../../referee/history/rows.js';
import type { Moments } from '../protocol.js';
import type { Seated } from './host.js';

const BEFORE_ANY_GAME: Moments = { game: 'lobby', step: 'lobby', exact: 'lobby' };

function isAside({ notation }: Seated, action: GameTypes['action']): boolean {
  return isSeating(action) || notation.isCorrection(action);
}

/** Where players may roll in any order, a seat's step lasts until its own player acts. Undefined if they have nothing to do. */
function ownStep(table: Seated, own: PlayerId): string | undefined {
  const { game, history } = table;
  if (game.isUnordered === undefined) return undefined;
  const isOwn = ({ by, role }: Choice): boolean => role === undefined && by.length === 1 && by[0] === own;
  if (!game.choices(history.state, own).some(isOwn)) return undefined;
  const { round, phase } = game.view(history.state);
  const made = history.moves.filter(({ before, actions: [first] }) => {
    return first && !isAside(table, first) && game.actors(before, first).includes(own);
  });
  return `seat ${own} ${round} ${phase} ${made.length}`;
}

/** Made only of what a save holds, so that a tap outlasts a restart. */
export function momentsOf(table: Seated | undefined, own?: PlayerId): Moments {
  if (table === undefined) return BEFORE_ANY_GAME;
  const { history } = table;
  const game = `${table.game.id}@${table.time}`;
  const { phase, turn } = table.game.view(history.state);
  const played = history.moves.filter(({ actions }) => !actions.every((action) => isAside(table, action))).length;
  const due = table.game.seating(history.state).find(({ name }) => name === turn)?.id;
  return {
    game,
    step: `${game} ${(own === undefined ? undefined : ownStep(table, own)) ?? `${played} ${phase} ${due}`}`,
    exact: `${game} ${history.rowCount - history.notes.length - history.feedback.length}`,
  };
}

/** How many rows this game had at an exact moment of it. */
export function rowsAt(table: Seated, moment: string): number | undefined {
  const [game, count, more] = moment.split(' ');
  if (game !== momentsOf(table).game || more !== undefined) return undefined;
  const changes = [...table.history.rows.entries()].filter(([, { type }]) => type !== 'note' && type !== 'feedback');
  return changes[Number(count)]?.[0];
}

/** Whether a line is a seat's own roll, and others have done nothing but roll since the game had so many rows. */
export function isOwnRollSince(table: Seated, own: PlayerId, line: string, rows: number): boolean {
  const { game, notation, history } = table;
  const step = ownStep(table, own);
  if (step === undefined || rows < 0 || rows > history.rowCount) return false;
  const since = history.rows.slice(rows).filter(({ type }) => type !== 'note' && type !== 'feedback');
  const isOthersRoll = (row: Row): boolean =>
    row.type === 'line' && row.actions.every((action) => game.isUnordered?.(action));
  if (since.length === 0 || !since.every(isOthersRoll)) return false;
  if (ownStep({ ...table, history: history.upTo(rows) }, own) !== step) return false;
  const typed = fold(tidy(line));
  const actions = notation.parse(typed, history.state, own);
  const isOwn = (action: GameTypes['action']): boolean =>
    game.isUnordered?.(action) === true && String(game.actors(history.state, action)) === String(own);
  return typed === 'roll' || (actions?.ok === true && actions.value.every(isOwn));
}

/** Why a change made at a moment can't apply now. */
export function whyPast(moment: string, now: Moments): { readonly code: string; readonly say: string } | undefined {
  if (Object.values(now).includes(moment)) return undefined;
  return moment.split(' ')[0] === now.game
    ? { code: 'moved-on', say: 'The game had already moved on.' }
    : { code: 'other-game', say: 'Another game has been put on the table since.' };
}
