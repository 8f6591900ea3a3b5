import { at } from '../../../core/lists.js';
import { counted, listed } from '../../../core/words/phrases.js';
import type { Refused } from '../../../referee/history/replay.js';
import { seatsInBoth } from '../../../referee/lines/differences.js';
import type { Mending, Remedy } from '../../../referee/notation.js';
import type { Action } from '../actions.js';
import { type Card, sortedCards } from '../cards.js';
import type { GetTheKey } from '../game.js';
import { type Cell, formatCell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { type Player, playerAt, type State } from '../state.js';

function differ(a: Cell | null, b: Cell | null): boolean {
  return String(a) !== String(b);
}

function sameCards(a: readonly Card[], b: readonly Card[]): boolean {
  return String(sortedCards(a)) === String(sortedCards(b));
}

/** The copies in one pile that the other lacks. */
function surplus(cards: readonly Card[], others: readonly Card[]): Card[] {
  const copies = (pile: readonly Card[], card: Card): number => pile.filter((other) => other === card).length;
  return cards.filter((card, index) => copies(cards.slice(0, index + 1), card) > copies(others, card));
}

function instead(was: Cell | null): string {
  return was ? `, not ${formatCell(was)}` : '';
}

function playerDifferences(was: Player, now: Player): string[] {
  const { energy, cell, start, key, held, hand } = now;
  const gain = energy - was.energy;
  const clauses = [
    gain !== 0 && `has ${Math.abs(gain)} ${gain > 0 ? 'more' : 'less'} energy`,
    differ(was.cell, cell) && (cell ? `is on ${formatCell(cell)}${instead(was.cell)}` : 'is not yet on the map'),
    differ(was.start, start) && start && `starts on ${formatCell(start)}${instead(was.start)}`,
    differ(was.key, key) && (key ? `carries the key from ${formatCell(key)}` : `has no key: it lies on ${was.key}`),
    !sameCards(was.hand, hand)
      ? `holds ${listed(sortedCards(hand)) || 'no cards'}`
      : held !== was.held && `holds ${counted(held, 'card')}, not ${was.held}`,
  ].filter((clause) => typeof clause === 'string');
  return clauses.map((clause) => `${now.name} ${clause}`);
}

export function differences(was: State, now: State): string[] {
  const pile = (cards: readonly Card[], where: string): string[] =>
    cards.length > 0
      ? [`${listed(sortedCards(cards))} ${cards.length > 1 ? 'are' : 'is'} ${where} the discard pile`]
      : [];
  const isSameTurn = was.phase === 'act' && now.phase === 'act';
  return [
    ...seatsInBoth(was.players, now.players).flatMap(({ old, seat }) =>
      playerDifferences(playerAt(was, old), playerAt(now, seat)),
    ),
    ...(isSameTurn && was.steps !== now.steps
      ? [`${playerAt(now, now.mover).name} has ${counted(now.steps, 'step')} left, not ${was.steps}`]
      : []),
    ...pile(surplus(now.discard, was.discard), 'in'),
    ...pile(surplus(was.discard, now.discard), 'not in'),
  ];
}

/** Energy carries over as a difference. A cell, start or key does so only while nothing since has changed it. */
function mendPlayer(now: Player, was: Player, fixed: Player): Action[] {
  const player = now.id;
  const stale = (field: 'cell' | 'start' | 'key'): boolean =>
    differ(was[field], fixed[field]) && !differ(was[field], now[field]);
  const energy = Math.max(0, now.energy + fixed.energy - was.energy);
  const corrections: (Action | false | null)[] = [
    fixed.energy !== was.energy && { type: 'set-energy', player, energy },
    stale('start') && fixed.start && { type: 'set-start', player, cell: fixed.start },
    stale('cell') && fixed.cell && { type: 'set-cell', player, cell: fixed.cell },
    stale('key') && { type: 'set-key', player, cell: fixed.key },
  ];
  return corrections.filter((action) => action !== false && action !== null);
}

/** A move that was too long ends where the right steps would have taken it, less any way gone since. */
function mendMove(now: State, { refusal, state }: Refused<GetTheKey>): Action[] {
  const mover = now.players.find(({ id }) => id === playerAt(state, state.mover).id);
  if (refusal.why !== 'steps' || !mover?.cell) return [];
  const reached = walkTowards(state.rules, refusal.from, refusal.cell, state.steps);
  const cell = sameCell(mover.cell, refusal.cell)
    ? reached
    : walkTowards(now.rules, mover.cell, mover.key ?? reached, wayLength(now.rules, reached, refusal.cell));
  const dropsKey = sameCell(mover.cell, refusal.cell) && sameCell(mover.key, refusal.cell);
  return [
    { type: 'set-cell', player: mover.id, cell },
    ...(dropsKey ? [{ type: 'set-key', player: mover.id, cell: null } as const] : []),
  ];
}

export function mend({ was, fixed, since }: Mending<State>, refused: Refused<GetTheKey> | undefined): Remedy<Action> {
  const now = at(since, since.length - 1);
  const moved = refused ? mendMove(now, refused) : [];
  const ofPlayers = now.players.flatMap((player) => {
    const [old, fresh] = [was, fixed].map(({ players }) => players.find(({ id }) => id === player.id));
    const overruled = (action: Action): boolean =>
      moved.some((other) => other.type === action.type && 'player' in other && other.player === player.id);
    return old && fresh ? mendPlayer(player, old, fresh).filter((action) => !overruled(action)) : [];
  });
  // When the turn would fall to somebody else, they are the one who has missed it.
  const due = at(fixed.players, fixed.mover).id;
  const missed: Action[] = refused || due === playerAt(now, now.mover).id ? [] : [{ type: 'set-turn', player: due }];
  return { corrections: [...ofPlayers, ...moved, ...missed] };
}
