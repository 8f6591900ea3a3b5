import { at } from '../../../core/lists.js';
import { counted, listed } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import { seatsInBoth } from '../../../referee/lines/differences.js';
import type { Telling } from '../../../referee/notation.js';
import { type Card, sortedCards } from '../cards.js';
import type { GetTheKey } from '../game.js';
import { type Cell, formatCell, sameCell } from '../map/grid.js';
import { drawPileSize, keysOnMap, type Player, playerAt, type State } from '../state.js';

type Clause = string | false | null;
/** Whether a key now lies on a cell. */
type OnMap = (cell: Cell | null) => boolean;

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

/** How a player now stands. */
function standing(was: Player, { energy, cell, start, key, skips, held, hand }: Player, isLaid: OnMap): Clause[] {
  const gain = energy - was.energy;
  return [
    skips !== was.skips && `${skips ? 'misses' : 'does not miss'} their next turn`,
    gain !== 0 && `has ${Math.abs(gain)} ${gain > 0 ? 'more' : 'less'} energy`,
    differ(was.cell, cell) && (cell ? `is on ${formatCell(cell)}${instead(was.cell)}` : 'is not yet on the map'),
    differ(was.start, start) && start && `starts on ${formatCell(start)}${instead(was.start)}`,
    differ(was.key, key) &&
      (key
        ? `carries the key from ${formatCell(key)}`
        : `has no key${isLaid(was.key) ? `: it lies on ${was.key}` : ''}`),
    !sameCards(was.hand, hand)
      ? `holds ${listed(sortedCards(hand)) || 'no cards'}`
      : held !== was.held && `holds ${counted(held, 'card')}, not ${was.held}`,
  ];
}

/** What a player will have to do. */
function tasks(was: Player, { energy, cell, start, key, skips, held, hand }: Player, isLaid: OnMap): Clause[] {
  const gain = energy - was.energy;
  const pawn =
    cell && was.cell
      ? `from ${formatCell(was.cell)} to ${formatCell(cell)}`
      : cell
        ? `to ${formatCell(cell)}`
        : 'off the map';
  return [
    differ(was.cell, cell) && `will move their pawn ${pawn}`,
    differ(was.start, start) && start && `will start on ${formatCell(start)}${instead(was.start)}`,
    differ(was.key, key) &&
      was.key &&
      (isLaid(was.key)
        ? `will put the key back on ${formatCell(was.key)}`
        : `will give up the key from ${formatCell(was.key)}`),
    differ(was.key, key) && key && `will take the key from ${formatCell(key)}`,
    skips !== was.skips && `will ${skips ? '' : 'not '}miss their next turn`,
    gain !== 0 && `will ${gain > 0 ? 'take' : 'give back'} ${counted(Math.abs(gain), 'energy token')}`,
    !sameCards(was.hand, hand)
      ? `will hold ${listed(sortedCards(hand)) || 'no cards'}`
      : held !== was.held && `will hold ${counted(held, 'card')}, not ${was.held}`,
  ];
}

/** The cards that a player spent in some moves, and the steps that they left unused. */
function spentBy(id: number, moves: readonly Move<GetTheKey>[]): { cards: Card[]; unused: number } {
  const spent = { cards: [] as Card[], unused: 0 };
  for (const { events, after } of moves) {
    for (const event of events) {
      if (!('seat' in event) || at(after.players, event.seat).id !== id) continue;
      if (event.type === 'ended') spent.unused += event.stepsLost;
      else if ('card' in event) spent.cards.push(event.card);
    }
  }
  return spent;
}

function pile(cards: readonly Card[], where: string): Clause {
  return cards.length > 0 && `${listed(sortedCards(cards))} ${where} the discard pile`;
}

export function differences(was: State, now: State, telling: Telling<GetTheKey>): string[] {
  const { isFuture, played = [], mended = [] } = telling;
  const isLaid: OnMap = (cell) => keysOnMap(now).some((key) => sameCell(key, cell));
  const added = surplus(now.discard, was.discard);
  let gone = surplus(was.discard, now.discard);
  const ofPlayers = seatsInBoth(was.players, now.players).flatMap(({ old, seat }) => {
    const [before, after] = [playerAt(was, old), playerAt(now, seat)];
    const [first, again] = [spentBy(after.id, played), spentBy(after.id, mended)];
    const back = isFuture ? surplus(gone, surplus(gone, surplus(first.cards, again.cards))) : [];
    gone = surplus(gone, back);
    const unused = now.board ? again.unused - first.unused : 0;
    const clauses = [
      ...(isFuture ? tasks(before, after, isLaid) : standing(before, after, isLaid)),
      back.length > 0 && `will take ${listed(sortedCards(back))} back from the discard pile`,
      unused > 0 &&
        `${isFuture ? 'will have ' : ''}gained ${counted(unused, 'step')} that ${unused > 1 ? 'were' : 'was'} never taken`,
    ];
    return clauses.map((clause) => clause && `${after.name} ${clause}`);
  });
  const isSameTurn = was.phase === 'act' && now.phase === 'act';
  const undrawn = drawPileSize(now) - drawPileSize(was);
  const are = (cards: readonly Card[]): string => (cards.length > 1 ? 'are' : 'is');
  const clauses = [
    ...ofPlayers,
    ...now.keys.map((cell, index) => {
      const old = was.keys[index];
      const moved = old !== undefined && !sameCell(old, cell) && isLaid(cell);
      return moved && `the key from ${formatCell(old)} ${isFuture ? 'will go to' : 'lies on'} ${formatCell(cell)}`;
    }),
    isSameTurn &&
      was.steps !== now.steps &&
      `${playerAt(now, now.mover).name} ${isFuture ? 'will have' : 'has'} ${counted(now.steps, 'step')} left, not ${was.steps}`,
    pile(added, isFuture ? 'will go on' : `${are(added)} in`),
    pile(gone, isFuture ? 'will leave' : `${are(gone)} not in`),
    isFuture && undrawn > 0 && `${counted(undrawn, 'card')} will go back on the draw pile`,
    isFuture && undrawn < 0 && `${counted(-undrawn, 'more card')} will be drawn`,
  ];
  return clauses.filter((clause) => typeof clause === 'string');
}
