// What the planner asks of this game.
import type { Chance } from '../../../core/chance.js';
import { range } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { type Card, cardType, cardValue } from '../cards.js';
import { wayLength } from '../map/ways.js';
import { draftOf, draftPlayer } from '../play/drafts.js';
import { keysOnMap, knowsHand, type State, stepsToGo } from '../state.js';

/** Deals every other hand afresh from the cards that the seat can't see. A seat whose own cards are unknown has none. */
export function guess(state: State, seat: number, chance: Chance): State {
  const draft = draftOf(state);
  const unseen = state.stock.concat(...state.players.map(({ hand }, other) => (other === seat ? [] : hand)));
  const take = (): Card[] => unseen.splice(unseen.indexOf(chance.pick(unseen)), 1);
  draft.hands = 'open';
  for (const [other, { held }] of state.players.entries()) {
    if (other !== seat) draftPlayer(draft, other).hand = range(1, held).flatMap(take);
    else if (!knowsHand(state, seat)) draftPlayer(draft, seat).held = 0;
  }
  draft.stock = unseen;
  return draft;
}

/** Steps to go, counting a key that a rival holds as one that lies where it was picked up. So it is never endless. */
export function stepsLeft(state: State, seat: number): number {
  const player = state.players[seat];
  if (!player?.cell) return 0;
  const keys = player.key === null ? keysOnMap(state) : state.keys;
  return stepsToGo(state.rules, player, keys.length > 0 ? keys : state.keys);
}

/** In steps. The way from an anchor can be pushed back, and energy and cards can't. */
const WORTH = { exposed: -0.35, energy: 0.6, advance: 0.15, turn: 3, noKey: 8 };
const MOST_USEFUL_ENERGY = 14;
/** A lead of this many steps makes a player about three times as likely to win. */
const SPREAD = 4;

export function prospects(state: State): number[] {
  const { rules, players } = state;
  const hasKeys = keysOnMap(state).length > 0;
  return players.map(({ away, cell, start, key, energy, skips, hand }, seat) => {
    const anchor = key ?? start;
    const exposed = cell && anchor ? wayLength(rules, cell, anchor) : 0;
    let held = WORTH.energy * Math.min(energy, MOST_USEFUL_ENERGY) + WORTH.exposed * exposed;
    for (const card of hand) if (cardType(card) === 'advance') held += WORTH.advance * cardValue(card);
    const hindered = (skips ? WORTH.turn : 0) + (key || hasKeys ? 0 : WORTH.noKey) + (away ? 100 : 0);
    return (held - hindered - stepsLeft(state, seat)) / SPREAD;
  });
}

/** A move is left to the game's own bots, which go the cheapest way. Nobody ends a turn with steps that would help. */
export function isWorthTrying({ steps, board }: State, { type }: Action): boolean {
  return type !== 'move' && type !== 'win' && (type !== 'end' || steps === 0 || !board);
}
