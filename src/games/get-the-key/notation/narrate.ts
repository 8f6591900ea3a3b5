import type { Fired } from '../../../core/design/house-rules.js';
import { at, sum } from '../../../core/lists.js';
import { counted, listed } from '../../../core/words/phrases.js';
import { nameOf, narrateSeating, narrateWinners } from '../../../referee/seating.js';
import type { Correction } from '../actions.js';
import { momentOf } from '../effects/house-rules.js';
import { ifWords } from '../effects/sentences.js';
import { rowFor } from '../effects/table.js';
import { formatCell, sameCell } from '../map/grid.js';
import type { Change, Event } from '../outcomes.js';
import { ENERGY_TOKENS } from '../rules/rulebook.js';
import { type Player, playerAt, type State } from '../state.js';
import { cardLabel, describeRoll, specialText } from './wording.js';

/** For something that the referee only reads out. `text` is in quotation marks. */
function readOut(text: string): string {
  return `${text}${/[.!?]"$/.test(text) ? '' : '.'} Carry that out, and enter what changes as corrections`;
}

/** What the effects that follow a card or a house rule did. Empty if it has none. */
function narrateEffects(state: State, later: readonly Event[]): string {
  const end = later.findIndex(({ type }) => type === 'fired');
  return later
    .slice(0, end < 0 ? undefined : end)
    .flatMap((event) =>
      event.type === 'affected' ? rowFor(event.effect).tell(event.effect, event.hits, state, event.seat) : [],
    )
    .join('; ');
}

function narrateRule(state: State, { seat, rule: index }: Fired, later: readonly Event[]): string {
  const rule = at(state.rules.houseRules ?? [], index);
  const { name, cell } = playerAt(state, seat);
  const moment = rule.at && cell ? `stopped on ${formatCell(cell)}` : momentOf(rule)?.told;
  const why = listed([moment, rule.if && `is ${ifWords(rule.if)}`].filter((reason) => reason !== undefined));
  return `${rule.name}, as ${name} ${why || 'rolled'}: ${narrateEffects(state, later) || readOut(`"${rule.text}"`)}.`;
}

function narratePush(state: State, { seat, from, to, stop }: Extract<Event, { type: 'pushed' }>): string {
  const { name } = playerAt(state, seat);
  const place = playerAt(state, seat).key ? 'where their key lay' : 'where they started';
  const anchor = `${state.rules.push === 'hexes' ? 'on the cell' : 'in the column'} ${place}`;
  const why = { anchor, rock: 'before a rock', key: 'short of the key', home: 'short of home' };
  if (sameCell(from, to)) return `${name} stays on ${formatCell(to)}${stop ? `, ${why[stop]}` : ''}.`;
  return `${name} goes from ${formatCell(from)} to ${formatCell(to)}${stop ? `, stopping ${why[stop]}` : ''}.`;
}

function narrateCorrection(state: State, correction: Correction): string {
  const name = 'player' in correction ? nameOf(state.players, correction.player) : '';
  switch (correction.type) {
    case 'set-energy':
      return `${name} has ${correction.energy} energy.`;
    case 'set-cell':
      return `${name} is on ${formatCell(correction.cell)}.`;
    case 'set-start':
      return `${name}'s start is ${formatCell(correction.cell)}.`;
    case 'set-key':
      return `${name} carries ${correction.cell ? `the key from ${formatCell(correction.cell)}` : 'no key'}.`;
    case 'set-key-cell':
      return `the key on ${formatCell(correction.from)} now lies on ${formatCell(correction.to)}.`;
    case 'set-winners':
      return narrateWinners(state.players, state.winners);
    case 'set-hand':
      return `${name} holds ${listed(correction.cards) || 'no cards'}.${state.hands === 'open' ? '' : ' Hands are hidden, so only the count is kept.'}`;
    case 'set-held':
      return `${name} holds ${counted(correction.count, 'card')}.`;
    case 'set-discard':
      return `the discard pile ${correction.cards.length > 0 ? `holds ${listed(correction.cards)}` : 'is empty'}.`;
    case 'set-steps':
      return `${counted(correction.steps, 'step')} left.`;
    case 'set-turn':
      return `it is ${name}'s turn.`;
    case 'reshuffle':
      return 'the discards are shuffled into the draw pile.';
  }
}

function narrateOrder({ players, ties, rules, board }: State): string {
  if (ties.length > 0) return 'The order has a tie.';
  const atCorners = board && rules.start === 'corners';
  const entries = players.map(({ name, start, energy }) =>
    [name, atCorners && start && `on ${formatCell(start)}`, energy > 0 && `with ${energy} energy`]
      .filter(Boolean)
      .join(' '),
  );
  return `The turn order is ${listed(entries)}.`;
}

/** What the table must do for a newcomer. */
function narrateWelcome({ rules, keys }: State, { name, start, energy }: Player): string {
  const key = rules.keys === 'players' ? keys.at(-1) : undefined;
  const begins = [start && `on ${formatCell(start)}`, energy > 0 && `with ${energy} energy`].filter(Boolean).join(' ');
  return `${begins && ` ${name} starts ${begins}.`}${key ? ` Put a key on ${formatCell(key)}.` : ''}`;
}

function tokenShortage({ players }: State, gained: number): string {
  const total = sum(players.map((player) => player.energy));
  if (gained === 0 || total <= ENERGY_TOKENS) return '';
  return ` Players now hold ${total} energy, more than the ${ENERGY_TOKENS} tokens: use anything to hand.`;
}

/** `later` are the events that follow it. An effect is told with its card or its rule, so it has no sentence of its own. */
function narrateEvent(state: State, event: Event, later: readonly Event[]): string | undefined {
  const player = playerAt(state, 'seat' in event ? event.seat : 0);
  const { name } = player;
  switch (event.type) {
    case 'ordered':
      return narrateOrder(state);
    case 'placed':
      return `${name} starts on ${formatCell(event.cell)}.`;
    case 'drew':
      return `${name} draws ${state.hands === 'dealt' ? counted(event.cards.length, 'card') : listed(event.cards)}.`;
    case 'refilled':
      return `${name} draws ${counted(event.count, 'card')}.`;
    case 'reshuffled':
      // With open hands the table was told to shuffle when the draw fell due, and with dealt ones the referee does.
      return state.hands !== 'hidden'
        ? `The ${counted(event.count, 'discard is', 'discards are')} the new draw pile.`
        : `The draw pile is empty: shuffle the ${counted(event.count, 'discard')} to make a new one.`;
    case 'rolled':
      return `${name} rolls ${describeRoll(state.rules, event.dice, event)}${tokenShortage(state, event.energy)}`;
    case 'played':
    case 'shielded': {
      const { card, cost, left } = event;
      const does = narrateEffects(state, later) || readOut(specialText(state.rules, card));
      const verb = event.type === 'played' ? 'plays' : 'shields with';
      return `${name} ${verb} ${cardLabel(state.rules, card)} for ${cost} energy (${left} left): ${does}.`;
    }
    case 'fired':
      return narrateRule(state, event, later);
    case 'affected':
      return undefined;
    case 'passed':
      return `${name} doesn't shield${state.push?.amounts[event.seat] === state.push?.size ? '' : ' any more'}.`;
    case 'skipped':
      return `${name} misses this turn.`;
    case 'discarded':
      return `${name} discards ${cardLabel(state.rules, event.card)}.`;
    case 'pushed':
      return narratePush(state, event);
    case 'moved':
      return `${name} ${event.cost > 0 ? `moves ${counted(event.cost, 'step')} to` : 'stays on'} ${formatCell(event.cell)}.`;
    case 'took-key':
      return `${name} picks up the key!`;
    case 'ended':
      return `${name} ends the turn${state.board && event.stepsLost > 0 ? `, losing ${counted(event.stepsLost, 'unused step')}` : ''}.`;
    case 'won':
      return `${name} is home with a key and wins!`;
    case 'corrected':
      return `Correction: ${narrateCorrection(state, event.correction)}`;
    case 'joined':
      return narrateSeating(event, state.players) + narrateWelcome(state, player);
    default:
      return narrateSeating(event, state.players);
  }
}

export function narrate({ state, events }: Change): string[] {
  return events.flatMap((event, index) => narrateEvent(state, event, events.slice(index + 1)) ?? []);
}
