import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/words/phrases.js';
import type { Form } from '../../../referee/panel.js';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { SeatMark } from '../marks.js';
import { FormButton, FormSheet, useSender } from './forms.js';

interface Props {
  readonly table: TableSnapshot;
  readonly seat: number;
}

const JOIN: Form = { kind: 'form', title: 'Seat a new player', parts: ['join', { label: 'Name' }], submit: 'Join' };

export function Newcomer(): JSX.Element {
  return <FormButton form={JOIN} />;
}

export function isAway(table: TableSnapshot, seat: number): boolean {
  return table.state.players[seat]?.away === true;
}

export function standingWords(table: TableSnapshot, seat: number): string {
  const figures = table.screen.standings[seat]?.map(({ words }) => words) ?? [];
  return [...(isAway(table, seat) ? ['away'] : []), ...figures].join(', ');
}

export function Standing({ table, seat }: Props): JSX.Element {
  return (
    <div class="standing">
      <SeatMark seat={seat} />
      <p>
        <b>{table.state.players[seat]?.name}</b> <span>{capitalised(standingWords(table, seat))}</span>
      </p>
    </div>
  );
}

/** It stays with the player whose tile was tapped, and sends nothing into a later game. */
export function PlayerSheet(tapped: Props): JSX.Element {
  const { client, sheets } = usePage();
  const send = useSender('step');
  const [game] = useState(client.snapshot?.moments.game);
  const live = client.snapshot?.moments.game === game ? client.snapshot?.table : undefined;
  const table = live ?? tapped.table;
  const seat = table.pawns.indexOf(tapped.table.pawns[tapped.seat] ?? 0);
  const name = table.state.players[seat]?.name;
  if (name === undefined) return <p>That player is no longer in the game.</p>;
  const [line, label] = isAway(table, seat) ? [`join ${name}`, 'Come back'] : [`leave ${name}`, 'Leave the table'];
  const rename: Form = {
    kind: 'form',
    title: `New name for ${name}`,
    parts: [`rename ${seat + 1}`, { label: `New name for ${name}` }],
    submit: 'Rename',
  };
  return (
    <>
      <Standing table={table} seat={seat} />
      <button type="button" onClick={async () => (await send(line, `“${label}”`)) && sheets.closeAll()}>
        {label}{' '}
        <small>{isAway(table, seat) ? 'and play on from the same seat' : 'and keep everything for later'}</small>
      </button>
      <FormSheet form={rename} />
      <Newcomer />
    </>
  );
}
