import { deckSize } from '../../../core/design/deck.js';
import type { Setup } from '../../../core/game.js';
import { at, range } from '../../../core/lists.js';
import { type Seated, seatPlayers } from '../../../core/players/seating.js';
import { err, ok, type Result } from '../../../core/result.js';
import { deckCards } from '../cards.js';
import { type Cell, sameCell } from '../map/grid.js';
import { cornerCells, cornerStart, isStartCell, keyCells } from '../map/places.js';
import { notDue, type Outcome, type Refusal } from '../outcomes.js';
import type { Rules } from '../rules/declarations.js';
import { startEnergy } from '../rules/rulebook.js';
import { dueSeat, type Player, playerAt, type State, type TableSettings } from '../state.js';
import { draftOf, draftPlayer, withPlayer } from './drafts.js';
import { awaitDraws } from './hands.js';

/** Moves set-up on to the first thing still missing: the order, a start cell, a hand, or the first roll. */
export function continueSetup(state: State): State {
  const draft = draftOf(state);
  if (state.ties.length > 0) draft.phase = 'order';
  else if (state.board && state.players.some((player) => player.start === null)) draft.phase = 'place';
  else return awaitDraws(draft);
  return draft;
}

/** Gives a player what goes with a place in turn order: its energy and, unless starts are free, its start. */
export function inPlace({ rules, board }: State, player: Player, seat: number): Player {
  const cell = board && rules.start === 'corners' ? cornerStart(rules, seat) : null;
  return { ...player, energy: startEnergy(rules, seat), start: cell, cell };
}

/** Places are given out again when the turn order changes. */
function seated(state: State): State {
  const draft = draftOf(state);
  for (const [seat, player] of state.players.entries())
    Object.assign(draftPlayer(draft, seat), inPlace(state, player, seat));
  return continueSetup(draft);
}

/** A player with no cards yet, and no place on the map. */
export function newPlayer({ id, name, away, bot }: Seated): Player {
  return { id, name, away, bot, energy: 0, start: null, cell: null, key: null, skips: false, held: 0, hand: [] };
}

export function start({
  rules,
  players,
  bots,
  hands = bots?.some(Boolean) ? 'dealt' : 'hidden',
  board = true,
}: Setup<Rules> & TableSettings): Result<State, string> {
  const count = players.length;
  if (bots?.some(Boolean) && hands === 'hidden')
    return err(
      "Bots can't play with hidden hands, since the referee must know their cards. Have the hands dealt, or open.",
    );
  if (bots?.some(Boolean) && !board)
    return err("Bots can't play without the board, since they must see where the pawns are.");
  if (rules.keys === 'players' && count > rules.keyRows.length) {
    return err(
      `${count} players need ${count} keys, and this map has ${rules.keyRows.length}, each in a row of its own. Add to rows or key-rows, or seat fewer.`,
    );
  }
  if (count * rules.handSize > deckSize(rules.deck)) {
    return err(
      `The deck has too few cards: ${deckSize(rules.deck)}, and ${count} hands of ${rules.handSize} need ${count * rules.handSize}. Add cards, lower hand-size or seat fewer.`,
    );
  }
  const held = hands === 'hidden' ? rules.handSize : 0;
  return ok(
    seated({
      rules,
      hands,
      board,
      phase: 'place',
      players: seatPlayers(players, bots).map((player) => ({ ...newPlayer(player), held })),
      ties: [],
      untouched: true,
      mover: 0,
      winners: [],
      keys: board ? keyCells(rules, count) : [],
      firstDrawer: 0,
      newcomer: null,
      round: 1,
      seatsPlayed: 0,
      turns: 0,
      steps: 0,
      hasDiscarded: false,
      fired: [],
      stock: deckCards(rules.deck),
      discard: [],
      push: null,
    }),
  );
}

/** The seats that the next roll for order is for: everybody, then the highest tied group. */
export function orderGroup(state: State): readonly number[] | undefined {
  return state.untouched ? range(0, state.players.length - 1) : state.ties[0];
}

export function order(state: State, totals: readonly number[]): Outcome {
  const seats = orderGroup(state);
  if (seats === undefined) return err(notDue('order'));
  if (totals.length !== seats.length) return err({ code: 'bad-input', why: 'order-count', seats });
  // The sort is stable, so tied players stay in listed order.
  const ranked = seats
    .map((seat, index) => ({ player: playerAt(state, seat), total: at(totals, index) }))
    .sort((a, b) => b.total - a.total);
  const players = state.players.toSpliced(at(seats, 0), seats.length, ...ranked.map(({ player }) => player));
  const ties = [...new Set(ranked.map(({ total }) => total))]
    .map((total) => seats.filter((_, index) => at(ranked, index).total === total))
    .filter((group) => group.length > 1);
  const ordered = seated({ ...state, untouched: false, players, ties: [...ties, ...state.ties.slice(1)] });
  return ok({ state: ordered, events: [{ type: 'ordered' }] });
}

export function checkStart(state: State, seat: number, cell: Cell): Refusal | undefined {
  const { rules } = state;
  const fixed = rules.start === 'corners' ? cornerCells(rules) : [];
  if (!isStartCell(rules, cell) && !fixed.some((start) => sameCell(start, cell)))
    return { code: 'bad-cell', why: 'not-a-start', cell };
  // The fifth and sixth players share corners.
  if (rules.start === 'corners' && sameCell(cell, cornerStart(rules, seat))) return undefined;
  const owner = state.players.findIndex((player, other) => other !== seat && sameCell(player.start, cell));
  return owner < 0 ? undefined : { code: 'bad-cell', why: 'start-taken', cell, seat: owner };
}

export function place(state: State, cell: Cell): Outcome {
  const seat = state.phase === 'place' ? dueSeat(state) : null;
  if (seat === null) return err(notDue('place'));
  const refusal = checkStart(state, seat, cell);
  if (refusal) return err(refusal);
  const placed = continueSetup(withPlayer(state, seat, { start: cell, cell }));
  return ok({ state: placed, events: [{ type: 'placed', seat, cell }] });
}
