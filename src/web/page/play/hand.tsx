import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Moments, TableSnapshot, Uncovered } from '../../protocol.js';
import { usePage } from '../context.js';
import { RETRY_MS } from '../taps/timing.js';

/** Whose dealt cards a device with no seat is showing. */
export interface Looking {
  /** The table, with those cards in it. */
  readonly table: TableSnapshot;
  /** Undefined while every hand is covered. */
  readonly name?: string;
  /** The only person at the table has nobody to hide cards from. */
  readonly isAlone: boolean;
  /** With no seat, it covers the hand again. */
  look(seat?: number): void;
}

export function peopleAt({ state }: TableSnapshot): number[] {
  return state.players.flatMap(({ bot }, seat) => (bot === null ? seat : []));
}

/** A hand that was asked for stays open while its cards are needed, and never into another turn. */
export function useLooking(table: TableSnapshot, moments: Moments): Looking {
  const { connection } = usePage().host;
  const { state, screen, held, own, hasSecrets } = table;
  const [asked, setAsked] = useState<{ readonly seat: number; readonly turn: string }>();
  const [answer, setAnswer] = useState<Uncovered & { readonly name: string }>();
  const turn = `${state.round} ${state.turn}`;
  const needed = [...(screen.covered ?? []), ...(screen.pause?.groups.map(({ owner }) => owner) ?? [])];
  const isWanted = asked?.turn === turn && needed.includes(asked.seat);
  const people = peopleAt(table);
  const isAlone = hasSecrets && own === null && people.length === 1;
  const seat = isAlone ? people[0] : isWanted ? asked.seat : undefined;
  const name = seat === undefined || held.includes(seat) ? undefined : state.players[seat]?.name;
  useLayoutEffect(() => {
    if (!isWanted) setAsked(undefined);
  }, [isWanted]);
  useLayoutEffect(() => {
    let isCurrent = true;
    const attempt = (): void => {
      if (!isCurrent || name === undefined) return;
      connection.ask('uncover', name).then(
        (uncovered) => isCurrent && setAnswer(uncovered ? { ...uncovered, name } : undefined),
        () => setTimeout(attempt, RETRY_MS),
      );
    };
    attempt();
    return () => {
      isCurrent = false;
    };
  }, [name, moments.exact]);
  const isShown = answer !== undefined && answer.name === name && answer.moment === moments.exact;
  return {
    table: isShown ? { ...table, screen: answer.screen, state: answer.state } : table,
    name,
    isAlone,
    look: (wanted) => setAsked(wanted === undefined ? undefined : { seat: wanted, turn }),
  };
}

/** A button for each of these hands that no other device holds. */
export function ShowButtons(props: { readonly seats: readonly number[]; readonly looking: Looking }): JSX.Element {
  const { table, name, look } = props.looking;
  const seats = props.seats.filter((seat) => !table.held.includes(seat) && table.state.players[seat]?.name !== name);
  return (
    <>
      {seats.map((seat) => (
        <button key={seat} type="button" class="primary" onClick={() => look(seat)}>
          Show {table.state.players[seat]?.name}’s cards
        </button>
      ))}
    </>
  );
}

/** What lies where the cards would. */
export function CoveredCards({
  seats,
  table,
}: {
  readonly seats: readonly number[];
  readonly table: TableSnapshot;
}): JSX.Element {
  const [seat = -1] = seats.toSorted((a, b) => Number(table.held.includes(a)) - Number(table.held.includes(b)));
  const name = table.state.players[seat]?.name;
  return (
    <p class="covered">
      {table.held.includes(seat) ? `${name}’s cards are on another device.` : `Covered, for ${name}’s eyes only.`}
    </p>
  );
}
