import type { GameTypes } from '../../core/game.js';
import { type Seated, seatOf } from '../../core/players/seating.js';
import { capitalised, listed } from '../../core/words/phrases.js';
import type { Table } from '../table.js';

type State = GameTypes['state'];

/** Each player who is in both seatings, with their seat in either. */
export function seatsInBoth(was: readonly Seated[], now: readonly Seated[]): { old: number; seat: number }[] {
  return now.map(({ id }, seat) => ({ old: seatOf(was, id), seat })).filter(({ old }) => old >= 0);
}

function seatingDifferences(was: readonly Seated[], now: readonly Seated[]): string[] {
  const isReordered = seatsInBoth(was, now).some(({ old }, index, all) => old < (all[index - 1]?.old ?? 0));
  return [
    ...was.filter(({ id }) => seatOf(now, id) < 0).map(({ name }) => `${name} is not in the game`),
    ...now.flatMap(({ id, name, away }) => {
      const old = was[seatOf(was, id)];
      if (old === undefined) return [`${name} is in the game`];
      return [
        ...(old.name === name ? [] : [`${old.name} is called ${name}`]),
        ...(old.away === away ? [] : [`${name} is ${away ? 'away' : 'not away'}`]),
      ];
    }),
    ...(isReordered ? [`the turn order is ${listed(now.map(({ name }) => name))}`] : []),
  ];
}

function outcomeDifferences({ game }: Table, was: State, now: State): string[] {
  const [old, fresh] = [was, now].map((state) => {
    const { winners, turn, players } = game.view(state);
    const ids = (names: readonly (string | null)[]): string =>
      String(game.seating(state).flatMap(({ id }, seat) => (names.includes(players[seat]?.name ?? '') ? [id] : [])));
    return { winners, turn, won: ids(winners), due: ids([turn]) };
  });
  if (!old || !fresh) return [];
  if (old.won !== fresh.won) return [fresh.winners.length > 0 ? `${listed(fresh.winners)} won` : 'nobody has won yet'];
  return old.due !== fresh.due && fresh.turn && old.turn ? [`${fresh.turn} is due, not ${old.turn}`] : [];
}

/** What the table must change to go from one state to another, in a sentence. */
export function tellDifferences(table: Table, was: State, now: State): string {
  const { game, notation } = table;
  const scores = notation.scores(was);
  const clauses = [
    ...seatingDifferences(game.seating(was), game.seating(now)),
    ...(notation.differences?.(was, now) ?? notation.scores(now).filter((score) => !scores.includes(score))),
    ...outcomeDifferences(table, was, now),
  ];
  if (clauses.length === 0) return 'Nothing on the table differs.';
  const startsWithName = [...game.seating(was), ...game.seating(now)].some(({ name }) => clauses[0]?.startsWith(name));
  const sentence = `${clauses.join('; ')}.`;
  return startsWithName ? sentence : capitalised(sentence);
}
