import * as v from 'valibot';
import { at } from '../lists.js';
import { err, ok, type Result } from '../result.js';
import { wholeSchema } from '../schemas.js';
import { fold } from '../words/text.js';
import { checkPlayers } from './names.js';

/** Outlasts a roll for order, a rename and a newcomer. The players listed at the start have 0, 1, 2… */
export type PlayerId = number;

export interface Seated {
  readonly id: PlayerId;
  readonly name: string;
  readonly away: boolean;
  /** The kind of bot that plays this seat, or null for a person. */
  readonly bot: string | null;
}

/** What every engine takes besides its own actions. */
export type SeatingAction =
  | { readonly type: 'leave' | 'return'; readonly player: PlayerId }
  | { readonly type: 'join' | 'rename'; readonly player: PlayerId; readonly name: string }
  /** Hands a seat to a bot of that kind, or with null back to a person. */
  | { readonly type: 'bot'; readonly player: PlayerId; readonly kind: string | null };

export type SeatingEvent =
  | { readonly type: 'left' | 'returned' | 'joined' | 'handed-over'; readonly seat: number }
  | { readonly type: 'renamed'; readonly seat: number; readonly was: string };

export type SeatingRefusal = { readonly code: 'not-allowed' } & (
  | { readonly why: 'stranger' }
  | { readonly why: 'away' | 'present' | 'name-taken'; readonly seat: number }
  | { readonly why: 'too-few' | 'too-many'; readonly limit: number }
);

export const STRANGER = { code: 'not-allowed', why: 'stranger' } as const;

export function seatPlayers(names: readonly string[], bots: readonly (string | null)[] = []): Seated[] {
  return names.map((name, id) => ({ id, name, away: false, bot: bots[id] ?? null }));
}

/** The seat, from 0, of a player; −1 for a stranger. */
export function seatOf(players: readonly Seated[], player: PlayerId): number {
  return players.findIndex(({ id }) => id === player);
}

/** An id for a newcomer. Players never drop out of the seating, so no line in effect holds it. */
export function freshId(players: readonly Seated[]): PlayerId {
  return Math.max(...players.map(({ id }) => id)) + 1;
}

export function idsAt(players: readonly Seated[], seats: readonly number[]): PlayerId[] {
  return seats.map((seat) => at(players, seat).id);
}

/** An unchecked action that names a `seat`, with that seat's `player` in its place. Any other comes back as it is. */
export function seatToPlayer(action: unknown, players: readonly Seated[]): unknown {
  if (typeof action !== 'object' || action === null || !('seat' in action)) return action;
  const { seat, ...rest } = action;
  return { ...rest, player: players[Number(seat)]?.id };
}

/** The first seat from `first` on, going round the table, whose player is present. */
export function presentFrom(players: readonly Seated[], first: number): number {
  let seat = first % players.length;
  while (at(players, seat).away) seat = (seat + 1) % players.length;
  return seat;
}

/** The seats, in order, of the players whom a table says have won. */
export function winningSeats(
  players: readonly Seated[],
  winners: readonly PlayerId[],
): Result<number[], SeatingRefusal> {
  const seats = [...new Set(winners.map((id) => seatOf(players, id)))].sort((a, b) => a - b);
  if (seats.length === 0 || seats.includes(-1)) return err(STRANGER);
  const seat = seats.find((one) => at(players, one).away);
  return seat === undefined ? ok(seats) : err({ code: 'not-allowed', why: 'away', seat });
}

export function isSeating(action: { readonly type: string }): action is SeatingAction {
  return ['leave', 'return', 'join', 'rename', 'bot'].includes(action.type);
}

function refusalOf(
  players: readonly Seated[],
  action: SeatingAction,
  { min, max }: { readonly min: number; readonly max: number },
): SeatingRefusal | undefined {
  const code = 'not-allowed';
  const seat = seatOf(players, action.player);
  if (action.type === 'join' && seat >= 0) return { code, why: 'present', seat };
  if (action.type !== 'join' && seat < 0) return STRANGER;
  if ('name' in action) {
    const twin = players.findIndex(({ name }, other) => other !== seat && fold(name) === fold(action.name));
    if (twin >= 0) return { code, why: 'name-taken', seat: twin };
    return action.type === 'join' && players.length >= max ? { code, why: 'too-many', limit: max } : undefined;
  }
  const { away, bot } = at(players, seat);
  if (action.type === 'bot' && action.kind === null && bot === null) return { code, why: 'present', seat };
  if (action.type === 'bot') return away ? { code, why: 'away', seat } : undefined;
  if (action.type === 'return') return away ? undefined : { code, why: 'present', seat };
  if (away) return { code, why: 'away', seat };
  return players.filter((player) => !player.away).length > min ? undefined : { code, why: 'too-few', limit: min };
}

/** Who sits where after someone leaves, returns, joins or is renamed. The game decides when, and what follows. */
export function reseat<Player extends Seated>(
  players: readonly Player[],
  action: SeatingAction,
  limits: { readonly min: number; readonly max: number },
  newcomer: (seated: Seated) => Player,
): Result<{ readonly players: readonly Player[]; readonly event: SeatingEvent }, SeatingRefusal> {
  const refusal = refusalOf(players, action, limits);
  if (refusal) return err(refusal);
  if (action.type === 'join') {
    const joined = newcomer({ id: action.player, name: action.name, away: false, bot: null });
    return ok({ players: [...players, joined], event: { type: 'joined', seat: players.length } });
  }
  const seat = seatOf(players, action.player);
  const player = at(players, seat);
  if (action.type === 'rename') {
    const event = { type: 'renamed', seat, was: player.name } as const;
    return ok({ players: players.with(seat, { ...player, name: action.name }), event });
  }
  if (action.type === 'bot')
    return ok({ players: players.with(seat, { ...player, bot: action.kind }), event: { type: 'handed-over', seat } });
  const away = action.type === 'leave';
  return ok({ players: players.with(seat, { ...player, away }), event: { type: away ? 'left' : 'returned', seat } });
}

/** Why a name can't be anybody's, whoever else is playing. */
export function nameFault(name: string): string | undefined {
  const checked = checkPlayers([name], { title: '', players: { min: 1, max: 1 } });
  return checked.ok ? undefined : checked.error;
}

export function playerSchema(): v.GenericSchema<PlayerId> {
  return wholeSchema(0, Number.MAX_SAFE_INTEGER);
}

export function botSchema(): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/));
}

/** A game's own actions, and the seating actions. */
export function actionsSchema<Action>(
  own: v.GenericSchema<unknown, Action>,
): v.GenericSchema<unknown, Action | SeatingAction> {
  const player = playerSchema();
  const name = v.pipe(
    v.string(),
    v.check((given) => nameFault(given) === undefined),
  );
  return v.union([
    own,
    v.object({ type: v.picklist(['leave', 'return']), player }),
    v.object({ type: v.picklist(['join', 'rename']), player, name }),
    v.object({ type: v.literal('bot'), player, kind: v.nullable(botSchema()) }),
  ]);
}
