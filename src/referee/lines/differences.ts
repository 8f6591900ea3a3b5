import type { GameTypes } from '../../core/game.js';
import { type Seated, seatOf } from '../../core/players/seating.js';
import { capitalised, listed } from '../../core/words/phrases.js';
import type { Telling } from '../notation.js';
import type { Table } from '../table.js';

type State = GameTypes['state'];

/** Each player who is in both seatings, with their seat in either. */
export function seatsInBoth(was: readonly Seated[], now: readonly Seated[]): { old: number; seat: number }[] {
  return now.map(({ id }, seat) => ({ old: seatOf(was, id), seat })).filter(({ old }) => old >= 0);
}

function seatingDifferences(was: readonly Seated[], now: readonly Seated[], { isFuture }: Telling): string[] {
  const [is, isNot] = isFuture ? ['will be', 'will not be'] : ['is', 'is not'];
  const isReordered = seatsInBoth(was, now).some(({ old }, index, all) => old < (all[index - 1]?.old ?? 0));
  return [
    ...was.filter(({ id }) => seatOf(now, id) < 0).map(({ name }) => `${name} ${isNot} in the game`),
    ...now.flatMap(({ id, name, away }) => {
      const old = was[seatOf(was, id)];
      if (old === undefined) return [`${name} ${is} in the game`];
      return [
        ...(old.name === name ? [] : [`${old.name} ${is} called ${name}`]),
        ...(old.away === away ? [] : [`${name} ${away ? is : isNot} away`]),
      ];
    }),
    ...(isReordered ? [`the turn order ${is} ${listed(now.map(({ name }) => name))}`] : []),
  ];
}

function outcomeDifferences({ game }: Table, was: State, now: State, { isFuture }: Telling): string[] {
  const [old, fresh] = [was, now].map((state) => {
    const { winners, turn, players } = game.view(state);
    const ids = (names: readonly (string | null)[]): string =>
      String(game.seating(state).flatMap(({ id }, seat) => (names.includes(players[seat]?.name ?? '') ? [id] : [])));
    return { winners, turn, won: ids(winners), due: ids([turn]) };
  });
  if (!old || !fresh) return [];
  if (old.won !== fresh.won) {
    const won =
      fresh.winners.length > 0 ? (isFuture ? 'will have won' : 'won') : isFuture ? 'will have won yet' : 'has won yet';
    return [`${listed(fresh.winners) || 'nobody'} ${won}`];
  }
  return old.due !== fresh.due && fresh.turn && old.turn
    ? [`${fresh.turn} ${isFuture ? 'will be' : 'is'} due, not ${old.turn}`]
    : [];
}

/** What the table must change to go from one state to another: in one sentence, or for a preview in a sentence each. */
export function tellDifferences(table: Table, was: State, now: State, telling: Telling): string[] {
  const { game, notation } = table;
  const scores = notation.scores(was);
  const clauses = [
    ...seatingDifferences(game.seating(was), game.seating(now), telling),
    ...(notation.differences?.(was, now, telling) ?? notation.scores(now).filter((score) => !scores.includes(score))),
    ...outcomeDifferences(table, was, now, telling),
  ];
  if (clauses.length === 0) return [`Nothing on the table ${telling.isFuture ? 'will change' : 'differs'}.`];
  const names = [...game.seating(was), ...game.seating(now)].map(({ name }) => name);
  return (telling.isFuture ? clauses : [clauses.join('; ')]).map(
    (words) => `${names.some((name) => words.startsWith(name)) ? words : capitalised(words)}.`,
  );
}
