import type { JSX } from 'preact';
import type { Figure } from '../../../referee/panel.js';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { Icon, SeatMark } from '../marks.js';
import { figuresOf, isAway, PlayerSheet, standingWords } from '../sheets/player.js';
import { splitName } from './names.js';

/** A name that may be cut short, and stays distinct from the others when it is. Its control says it in full. */
export function ShortName({ name }: { readonly name: string }): JSX.Element {
  const names = usePage().client.snapshot?.table?.state.players.map((player) => player.name) ?? [];
  const [head, tail] = splitName(name, names);
  return (
    <b class="name" dir="auto" aria-hidden="true">
      {head && <span>{head}</span>}
      <span>{tail}</span>
    </b>
  );
}

export function ShortFigure({ figure: { short, icon, detail } }: { readonly figure: Figure }): JSX.Element {
  return (
    <span class={short ? 'figure' : 'badge'} aria-hidden="true">
      <Icon name={icon} />
      {short} {detail && <small>{detail}</small>}
    </span>
  );
}

/** At most two rows, whatever the number of players. */
export function Players({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const { sheets } = usePage();
  const { players, turn, winners } = table.state;
  const columns = players.length <= 4 ? players.length : Math.ceil(players.length / 2);
  const figures = (seat: number): readonly Figure[] =>
    isAway(table, seat) ? [{ words: 'away', short: 'away' }] : figuresOf(table, seat);
  return (
    <ol class={`players across-${columns}`} aria-label="Players">
      {players.map(({ name }, seat) => (
        <li key={name} class={isAway(table, seat) ? 'away' : ''} aria-current={name === turn || winners.includes(name)}>
          <button
            type="button"
            class={figures(seat).some(({ short }) => !short) ? 'badged' : ''}
            onClick={() => sheets.open(name, <PlayerSheet table={table} seat={seat} />)}
          >
            <span class="unseen">{`${name}: ${standingWords(table, seat)}`}</span>
            <SeatMark seat={seat} />
            <ShortName name={name} />
            <span class="figures">
              {figures(seat).map((figure) => (
                <ShortFigure key={figure.words} figure={figure} />
              ))}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
