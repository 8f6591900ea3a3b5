import type { Game, Secrets, View } from '../../core/game.js';
import { type PlayerId, STRANGER, seatOf } from '../../core/players/seating.js';
import { err } from '../../core/result.js';
import type { TableOption } from '../../core/table-options.js';
import { type Action, actionSchema } from './actions.js';
import { type Card, sortedCards } from './cards.js';
import { actors, choices } from './choices.js';
import type { Cell } from './map/grid.js';
import type { Event, Outcome, Refusal } from './outcomes.js';
import { awaitedSeats, discard, pass, play, shield } from './play/cards.js';
import { correct } from './play/corrections.js';
import { draftOf } from './play/drafts.js';
import { draw } from './play/hands.js';
import { changeSeating } from './play/seating.js';
import { order, place, start } from './play/setup.js';
import { cutShort, declareWin, end, head, move, roll } from './play/turn.js';
import { PLAYERS, type Rules } from './rules/declarations.js';
import { rulebook } from './rules/rulebook.js';
import {
  drawPileSize,
  dueSeat,
  keysOnMap,
  type Phase,
  playerAt,
  type State,
  seenBy,
  type TableSettings,
} from './state.js';

export interface GetTheKeyView extends View {
  readonly phase: Phase;
  readonly players: readonly {
    readonly name: string;
    readonly away: boolean;
    readonly bot: string | null;
    readonly energy: number;
    readonly cell: Cell | null;
    readonly hasKey: boolean;
    readonly start: Cell | null;
    /** Whether they miss their next turn. */
    readonly skips: boolean;
    /** How many cards the player holds. */
    readonly cards: number;
    /** With open hands, and in a player's own view of a dealt one. */
    readonly hand?: readonly Card[];
  }[];
  /** The people whose answer a bot's push is waiting for. */
  readonly waiting: readonly string[];
  readonly steps: number;
  readonly keys: readonly Cell[];
  readonly discard: readonly Card[];
  readonly drawPile: number;
}

export interface GetTheKey {
  readonly rules: Rules;
  readonly table: TableSettings;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly refusal: Refusal;
  readonly view: GetTheKeyView;
}

const TABLE: readonly TableOption[] = [
  {
    name: 'hands',
    values: ['hidden', 'open', 'dealt'],
    summary: 'Open hands: each card drawn is entered, so that hands are checked',
    moreSummaries: ['Dealt hands: the referee shuffles and deals, and each player sees only their own cards'],
    besideBots: 'dealt',
    caution: "Hands are hidden: the referee counts cards but can't see hands.",
    // Bots know their own hands, so their draws go through the engine.
    forBots: 'open',
  },
  { name: 'board', values: [true, false], summary: 'No board: track only energy and cards' },
];

/** These leave a push open to shields, so that a player can first put right what they need to pay with. */
const KEEPS_PUSH = new Set<Action['type']>([
  'shield',
  'set-energy',
  'set-hand',
  'set-held',
  'set-discard',
  'reshuffle',
  'rename',
  'bot',
  'pass',
]);

/** What any action closes: the roll for order, and the chance to shield. */
function closed(state: State, action: Action): State {
  const { type } = action;
  // A name put right, a late arrival or the referee's first deal still leaves the table its roll for order.
  const closesOrder =
    state.untouched &&
    !['rename', 'join', 'bot', 'order'].includes(type) &&
    !(type === 'draw' && state.hands === 'dealt');
  // Somebody who leaves takes nobody else's chance with them, unless the turn was theirs.
  const closesPush =
    state.push !== null &&
    (type === 'leave' ? action.player === playerAt(state, state.mover).id : !KEEPS_PUSH.has(type));
  if (!closesOrder && !closesPush) return state;
  const draft = draftOf(state);
  if (closesOrder) draft.untouched = false;
  if (closesPush) draft.push = null;
  return draft;
}

/** The actions that may name a player. */
type Named = Exclude<
  Action,
  { type: 'order' | 'place' | 'draw' | 'roll' | 'play' | 'discard' | 'move' | 'head' | 'end' }
>;

function applyNamed(state: State, action: Named): Outcome {
  const seat = 'player' in action && action.type !== 'join' ? seatOf(state.players, action.player) : state.mover;
  if (seat < 0) return err(STRANGER);
  switch (action.type) {
    case 'shield':
      return shield(state, seat, action.card);
    case 'pass':
      return pass(state, seat);
    case 'win':
      return declareWin(state, seat);
    case 'leave':
    case 'return':
    case 'join':
    case 'rename':
    case 'bot':
      return changeSeating(state, action);
    default:
      return correct(state, action, seat);
  }
}

function apply(before: State, action: Action): Outcome {
  const { type } = action;
  if (before.phase === 'over' && type !== 'rename') return err({ code: 'game-over', why: 'over' });
  const state = closed(before, action);
  switch (type) {
    case 'order':
      return order(state, action.totals);
    case 'place':
      return place(state, action.cell);
    case 'draw':
      return draw(state, action.cards);
    case 'roll':
      return roll(state, action.dice);
    case 'play':
      return play(state, action);
    case 'discard':
      return discard(state, action.card);
    case 'move':
      return move(state, action.cell);
    case 'head':
      return head(state, action.goal);
    case 'end':
      return end(state);
    default:
      return applyNamed(state, action);
  }
}

function view(state: State, viewer?: PlayerId): GetTheKeyView {
  const due = dueSeat(state);
  return {
    phase: state.phase,
    turn: due === null ? null : playerAt(state, due).name,
    players: state.players.map(({ id, name, away, bot, energy, cell, key, start, skips, held, hand }) => ({
      name,
      away,
      bot,
      energy,
      cell,
      hasKey: key !== null,
      start,
      skips,
      cards: held,
      ...((state.hands === 'open' || (state.hands === 'dealt' && id === viewer)) && { hand }),
    })),
    winners: state.winners.map((seat) => playerAt(state, seat).name),
    round: state.round,
    waiting: awaitedSeats(state).map((seat) => playerAt(state, seat).name),
    steps: state.steps,
    keys: keysOnMap(state),
    discard: state.discard,
    drawPile: drawPileSize(state),
  };
}

function cardPlaces({ players, stock, discard }: State): string {
  const hands = players.toSorted((a, b) => a.id - b.id).map(({ hand }) => hand);
  return [stock, discard, ...hands].map((cards) => sortedCards(cards)).join('/');
}

const secrets: Secrets<GetTheKey> = {
  areKept: ({ hands }) => hands === 'dealt',
  seenBy: (state, viewer) => seenBy(state, viewer === undefined ? -1 : seatOf(state.players, viewer)),
  ownerOf(state, action) {
    if (action.type === 'shield' || action.type === 'pass') return action.player;
    return action.type === 'play' || action.type === 'discard' ? playerAt(state, state.mover).id : undefined;
  },
  lieAlike: (one, other) => cardPlaces(one) === cardPlaces(other),
  hand: ({ hands, players }, player) =>
    hands === 'hidden' ? undefined : sortedCards(players[seatOf(players, player)]?.hand ?? []),
};

export const getTheKey: Game<GetTheKey> = {
  id: 'get-the-key',
  title: 'Get The Key',
  revision: 1,
  credit: { author: 'Anh Duong', licence: 'CC BY 4.0', url: 'https://github.com/ninjahoahong/get-the-key' },
  players: PLAYERS,
  table: TABLE,
  codes: ['card-unavailable', 'not-enough-energy', 'bad-cell', 'too-far'],
  rulebook,
  actionSchema,
  start,
  apply,
  view,
  secrets,
  seating: (state) => state.players,
  choices,
  cutShort,
  actors,
};
