// Who may see and do what, at a table with bots, dealt hands or seats that devices hold.
import type { Choice } from '../../core/choices.js';
import { type GameTypes, seenBy } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { isSeating, type PlayerId, type Seated, seatOf } from '../../core/players/seating.js';
import type { Table } from '../table.js';
import type { Context } from './reply.js';

type State = GameTypes['state'];

export function seated({ game }: Table, state: State, player: PlayerId): Seated {
  const players = game.seating(state);
  return at(players, seatOf(players, player));
}

export function isBot({ game }: Table, state: State, player: PlayerId): boolean {
  return game.seating(state).some(({ id, bot }) => id === player && bot !== null);
}

/** Why the asker can't see a player's hand or play from it. Past moves go by who holds the seat now. */
export function whyClosed(table: Table, player: PlayerId, { viewer }: Context): string | undefined {
  const { game, history } = table;
  const { name, bot } = game.seating(history.state).find(({ id }) => id === player) ?? {
    name: 'That player',
    bot: null,
  };
  if (bot !== null) return `A bot plays ${name}'s seat.`;
  const isAnothers = player !== viewer?.own && viewer?.held.includes(player) && game.secrets?.areKept(history.state);
  return isAnothers ? `${name}'s seat is held on another device.` : undefined;
}

/** The people whom bots are waiting for; failing that, those who are due. */
export function peopleDue(table: Table): PlayerId[] {
  const { game, history } = table;
  const choices = game.choices(seenBy(game, history.state));
  const awaited = choices.filter(({ role }) => role === 'awaited');
  const due = awaited.length > 0 ? awaited : choices.filter(({ role }) => role === undefined);
  return [...new Set(due.flatMap(({ by }) => by))].filter((player) => !isBot(table, history.state, player));
}

/** The one player whose cards the asker is shown unasked: their own, or else the first person due whose seat is open. */
export function inFocus(table: Table, context: Context): PlayerId | undefined {
  const own = context.viewer?.own;
  return (own === undefined ? peopleDue(table) : [own]).find(
    (player) => whyClosed(table, player, context) === undefined,
  );
}

/** The choices that the asker may be shown: none of a bot's alone, and none from a hand but that of the player in focus. */
export function visibleChoices(table: Table, context: Context): Choice[] {
  const { game, history } = table;
  const player = inFocus(table, context);
  const seen = seenBy(game, history.state, player);
  const secrets = game.secrets?.areKept(seen) ? game.secrets : undefined;
  return game.choices(seen, context.viewer?.own).filter((choice) => {
    if (choice.by.every((id) => isBot(table, seen, id))) return false;
    const owner = 'actions' in choice ? secrets?.ownerOf(seen, at(choice.actions, 0)) : undefined;
    return owner === undefined || owner === player || (choice.role === 'awaited' && !whyClosed(table, owner, context));
  });
}

/**
 * Why the asker can't make an action, whatever the engine would say of it. It is asked first, so that a refusal tells
 * nothing of a hand.
 */
export function whyForbidden(
  table: Table,
  state: State,
  action: GameTypes['action'],
  context: Context,
): string | undefined {
  const { game, notation } = table;
  if (isSeating(action)) {
    const isTakenOver = action.type === 'bot' && !isBot(table, state, action.player);
    return isTakenOver ? whyClosed(table, action.player, context) : undefined;
  }
  if (notation.isCorrection(action)) return undefined;
  const isDealers = ({ role, type }: Choice): boolean => role === 'automatic' && type === action.type;
  if (game.secrets?.areKept(state) && game.choices(state).some(isDealers))
    return "The referee deals, so draws aren't entered.";
  const owner = game.secrets?.ownerOf(state, action);
  const closed = owner === undefined ? undefined : whyClosed(table, owner, context);
  const makers = owner === undefined ? game.actors(state, action) : [owner];
  if (closed || makers.length === 0 || makers.some((player) => !isBot(table, state, player))) return closed;
  return `A bot plays ${seated(table, state, at(makers, 0)).name}'s seat.`;
}
