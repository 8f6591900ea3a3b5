import type { JSX } from 'preact';
import type { TableSnapshot } from '../../protocol.js';
import { usePage, useSeats } from '../context.js';
import { Buttons } from './controls.js';
import { peopleAt } from './hand.js';

/** Whether a device should be asked at once whose it is. */
export function lacksSeat(table: TableSnapshot): boolean {
  const people = peopleAt(table);
  return (
    table.hasSecrets && table.own === null && people.length > 1 && people.some((seat) => !table.held.includes(seat))
  );
}

export function SeatButtons({ table, taken }: { readonly table: TableSnapshot; taken?(): void }): JSX.Element {
  const { client } = usePage();
  const change = useSeats();
  const buttons = peopleAt(table).map((owner) => {
    const label = table.state.players[owner]?.name ?? '';
    const refusal = `Another device holds ${label}’s seat. If it is lost, tap ${label}’s tile to free the seat.`;
    return { label, owner, line: label, ...(table.held.includes(owner) && { detail: 'taken', refusal }) };
  });
  return (
    <Buttons
      controls={[{ kind: 'buttons', buttons }]}
      press={async ({ label, refusal }) => {
        if (refusal) client.tell(refusal);
        else if (!client.isRepeat && (await change?.('take', label))) taken?.();
      }}
    />
  );
}

/** In place of the controls, until the device has a seat or has declined one. */
export function SeatOffer({ table, decline }: { readonly table: TableSnapshot; decline(): void }): JSX.Element {
  const { client } = usePage();
  return (
    <>
      <div class="keys">
        <SeatButtons table={table} />
      </div>
      <div class="actions">
        <button type="button" onClick={() => client.isRepeat || decline()}>
          Everybody’s <small>pass it round, or lay it on the table</small>
        </button>
      </div>
    </>
  );
}
