import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../core/words/phrases.js';
import type { Figure, Form } from '../../../referee/panel.js';
import type { TableSnapshot } from '../../protocol.js';
import { useAnswer, usePage, useSeats } from '../context.js';
import { SeatMark } from '../marks.js';
import { BotKind } from './bots.js';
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

/** A player's standing in the game, and then who plays the seat. */
export function figuresOf({ screen, state, own, held }: TableSnapshot, seat: number): Figure[] {
  const device = { words: `on ${seat === own ? 'this' : 'another'} device`, short: '', icon: 'phone' };
  return [
    ...(screen.standings[seat] ?? []),
    ...(state.players[seat]?.bot ? [{ words: 'played by a bot', short: '', icon: 'bot' }] : []),
    ...(held.includes(seat) ? [device] : []),
  ];
}

export function standingWords(table: TableSnapshot, seat: number): string {
  const figures = figuresOf(table, seat).map(({ words }) => words);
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

function SeatButton({ table, seat, name }: Props & { readonly name: string }): JSX.Element | null {
  const { sheets, client } = usePage();
  const change = useSeats();
  const { own, held, screen, state } = table;
  const isHeld = held.includes(seat);
  if (!change || state.players[seat]?.bot || (!isHeld && (own !== null || !screen.seatUse))) return null;
  const [label, detail] = !isHeld
    ? ['Take this seat', screen.seatUse]
    : seat === own
      ? ['Give up this seat', 'so that another device can take it']
      : ['Free this seat', 'if its phone is lost. The whole table is told'];
  async function press(): Promise<void> {
    if (client.isRepeat || !(await change?.(isHeld ? 'free' : 'take', name))) return;
    // Closing a sheet takes down its notice, and this one is for the game's screen.
    sheets.closeAll();
    if (isHeld) client.tell(client.snapshot?.announcement?.say ?? `${name}’s seat has been freed.`);
  }
  return (
    <button type="button" onClick={press}>
      {label} <small>{detail}</small>
    </button>
  );
}

/** Hands a seat to a bot, or back to a person. */
function BotButton({ table, seat, name }: Props & { readonly name: string }): JSX.Element {
  const { sheets } = usePage();
  const send = useSender('game');
  const kinds = useAnswer(undefined, 'lobby')?.games.find(({ id }) => id === table.game)?.bots ?? [];
  const [kind, setKind] = useState('');
  const isBots = Boolean(table.state.players[seat]?.bot);
  const [line, label, detail] = isBots
    ? [`join ${name}`, 'Take over from the bot', 'and play on with all that it has']
    : [`bot ${seat + 1} ${kind}`, 'Let a bot play', `for ${name}, until somebody takes over`];
  return (
    <>
      <button type="button" onClick={async () => (await send(line.trim(), `“${label}”`)) && sheets.closeAll()}>
        {label} <small>{detail}</small>
      </button>
      {!isBots && <BotKind label="Kind of bot" kinds={kinds} kind={kind || (kinds[0] ?? '')} choose={setKind} />}
    </>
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
      {live && <SeatButton table={table} seat={seat} name={name} />}
      <button type="button" onClick={async () => (await send(line, `“${label}”`)) && sheets.closeAll()}>
        {label}{' '}
        <small>{isAway(table, seat) ? 'and play on from the same seat' : 'and keep everything for later'}</small>
      </button>
      {!isAway(table, seat) && <BotButton table={table} seat={seat} name={name} />}
      <FormSheet form={rename} />
      <Newcomer />
    </>
  );
}
