import type { Game, GameTypes } from '../core/game.js';
import { at } from '../core/lists.js';
import { parseBot } from '../core/players/bots.js';
import { parseSeat } from '../core/players/names.js';
import {
  freshId,
  nameFault,
  type PlayerId,
  type Seated,
  type SeatingAction,
  type SeatingEvent,
  type SeatingRefusal,
  seatOf,
} from '../core/players/seating.js';
import { err, map, ok } from '../core/result.js';
import { listed } from '../core/words/phrases.js';
import { nearest } from '../core/words/suggest.js';
import { fold } from '../core/words/text.js';
import { unquoted } from '../core/words/typed-values.js';
import { afterCommand, type Parsed, parseAfterPlayer, parsePlayer } from './grammar.js';

export function nameOf(players: readonly Seated[], player: PlayerId): string {
  return players[seatOf(players, player)]?.name ?? 'nobody';
}

export function namesOf(players: readonly Seated[], ids: readonly PlayerId[]): string {
  return listed(ids.map((id) => nameOf(players, id)));
}

function parseName(typed: string, example: string): Parsed<string> {
  const name = unquoted(typed);
  const fault = fold(name) === '' ? `Give the name, as in: ${example}` : nameFault(name);
  return fault === undefined ? ok(name) : err(fault);
}

/** A whole name or a seat number is somebody coming back. Any other name is new, and gets the id `fresh`. */
function parseJoin(typed: string, players: readonly Seated[], fresh: PlayerId): Parsed<SeatingAction[]> {
  const back = (player: PlayerId): SeatingAction[] => {
    const { away, bot } = at(players, seatOf(players, player));
    const takeBack = { type: 'bot', player, kind: null } as const;
    return bot === null ? [{ type: 'return', player }] : away ? [{ type: 'return', player }, takeBack] : [takeBack];
  };
  if (/^\d+$/.test(fold(typed))) return map(parsePlayer(typed, players), back);
  return map(parseName(typed, 'join Dee'), (name) => {
    const known = players.find((player) => [fold(typed), fold(name)].includes(fold(player.name)));
    return known ? back(known.id) : [{ type: 'join', player: fresh, name }];
  });
}

/** A name, and perhaps a kind of bot. Somebody who is away comes back as that bot. */
function parseHandOver(typed: string, players: readonly Seated[], kinds: readonly string[]): Parsed<SeatingAction[]> {
  return parseAfterPlayer(typed, players, (player, after) =>
    map(parseBot(after || (kinds[0] ?? ''), kinds), (kind) => {
      const handOver = { type: 'bot', player, kind } as const;
      return at(players, seatOf(players, player)).away ? [{ type: 'return', player }, handOver] : [handOver];
    }),
  );
}

/** Reads `leave`, `join`, `rename` or `bot`. The line is as typed, since a new name keeps its capitals and accents. */
export function parseSeating(
  word: string,
  typed: string,
  players: readonly Seated[],
  fresh: PlayerId,
  kinds: readonly string[],
): Parsed<SeatingAction[]> | undefined {
  switch (word) {
    case 'bot':
      return parseHandOver(afterCommand(typed), players, kinds);
    case 'leave':
      return map(parsePlayer(afterCommand(typed), players), (player) => [{ type: 'leave', player }]);
    case 'join':
      return parseJoin(afterCommand(typed), players, fresh);
    case 'rename':
      return parseAfterPlayer(afterCommand(typed), players, (player, after) =>
        map(parseName(after.replace(/^(to|as) /, ''), `rename ${nameOf(players, player)} Bea`), (name) => [
          { type: 'rename', player, name },
        ]),
      );
    default:
      return undefined;
  }
}

export function formatSeating(action: SeatingAction, players: readonly Seated[]): string {
  const name = nameOf(players, action.player);
  if (action.type === 'bot') return action.kind === null ? `join ${name}` : `bot ${name} ${action.kind}`;
  if (!('name' in action)) return `${action.type === 'leave' ? 'leave' : 'join'} ${name}`;
  // By seat number, where the old name could be read as running on into the new one.
  const old = /[ "']/.test(name + action.name) ? seatOf(players, action.player) + 1 : name;
  return action.type === 'join' ? `join ${action.name}` : `rename ${old} ${action.name}`;
}

export function narrateSeating(event: SeatingEvent, players: readonly Seated[]): string {
  const { name, bot } = at(players, event.seat);
  switch (event.type) {
    case 'handed-over':
      return bot ? `The ${bot} bot plays ${name}'s seat from now on.` : `${name} takes the seat back from the bot.`;
    case 'left':
      return `${name} sits out.`;
    case 'returned':
      return `${name} is back.`;
    case 'renamed':
      return `${event.was} is now called ${name}.`;
    case 'joined': {
      const away = players.flatMap((player) => (player.away ? [player.name] : []));
      const seat = parseSeat(name, away);
      const alike = seat.ok ? away[seat.value] : nearest(name, away);
      return `${name} joins as a new player, in the last seat.${alike ? ` ${alike} is still away.` : ''}`;
    }
  }
}

/** Reads the names after `win`. */
export function parseWinners(typed: string, players: readonly Seated[]): Parsed<PlayerId[]> {
  const read = (text: string, room: number): Parsed<PlayerId[]> =>
    parseAfterPlayer(text, players, (player, rest) => {
      if (rest === '') return ok([player]);
      if (room === 1) return err('That names more winners than there are players.');
      return map(read(rest.replace(/^(and|&) /, ''), room - 1), (others) => [player, ...others]);
    });
  // A name may hold a comma of its own.
  const whole = read(typed, players.length);
  return whole.ok ? whole : read(typed.replace(/ ?, ?/g, ' '), players.length);
}

/** By seat number, where one name could be read as running on into the next. */
export function formatWinners(winners: readonly PlayerId[], players: readonly Seated[]): string {
  const isPlain = winners.length === 1 || players.every(({ name }) => !/[ ,"']/.test(name));
  return `win ${winners.map((id) => (isPlain ? nameOf(players, id) : seatOf(players, id) + 1)).join(' ')}`;
}

export function narrateWinners(players: readonly Seated[], seats: readonly number[]): string {
  return `${listed(seats.map((seat) => at(players, seat).name))} ${seats.length > 1 ? 'share the win' : 'wins the game'}!`;
}

export function explainSeating(refusal: SeatingRefusal, players: readonly Seated[]): string {
  switch (refusal.why) {
    case 'stranger':
      return 'That player is not in the game.';
    case 'away':
      return `${at(players, refusal.seat).name} is away.`;
    case 'present':
      return `${at(players, refusal.seat).name} is already playing.`;
    case 'name-taken':
      return `Somebody is already called ${at(players, refusal.seat).name}. Give each player a different name.`;
    case 'too-few':
      return `At least ${refusal.limit} players must stay.`;
    case 'too-many':
      return `This game has room for ${refusal.limit} players, counting those who are away.`;
  }
}

/** Who may leave and who may come back now, and whether there is a seat for somebody new. */
export function comingAndGoing<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
): { readonly leave: readonly Seated[]; readonly back: readonly Seated[]; readonly newcomer: string | undefined } {
  const players = game.seating(state);
  const works = (action: SeatingAction): boolean => game.apply(state, action).ok;
  const names = ['Dee', ...players.map((_, seat) => `Dee ${seat + 2}`)];
  const name = names.find((free) => players.every((player) => fold(player.name) !== fold(free))) ?? '';
  return {
    leave: players.filter(({ id }) => works({ type: 'leave', player: id })),
    back: players.filter(
      ({ id }) => works({ type: 'return', player: id }) || works({ type: 'bot', player: id, kind: null }),
    ),
    newcomer: works({ type: 'join', player: freshId(players), name }) ? name : undefined,
  };
}
