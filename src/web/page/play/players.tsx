import type { JSX } from 'preact';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { Icon, SeatMark } from '../marks.js';
import { isAway, PlayerSheet, standingWords } from '../sheets/player.js';
import { splitName } from './names.js';

/** A name that may be cut short, and stays distinct from the others when it is. */
export function ShortName({ name }: { readonly name: string }): JSX.Element {
  const names = usePage().desk.snapshot?.table?.state.players.map((player) => player.name) ?? [];
  const [head, tail] = splitName(name, names);
  return (
    <b class="name">
      <span>{head}</span>
      <span>{tail}</span>
    </b>
  );
}

/** At most two rows, whatever the number of players. */
export function Players({ table }: { readonly table: TableSnapshot }): JSX.Element {
  const { sheets } = usePage();
  const { players, turn, winners } = table.state;
  const columns = players.length <= 3 ? players.length : Math.ceil(players.length / 2);
  return (
    <ol class={`players across-${columns}`} aria-label="Players">
      {players.map(({ name }, seat) => (
        <li key={name} class={isAway(table, seat) ? 'away' : ''} aria-current={name === turn || winners.includes(name)}>
          <button
            type="button"
            aria-label={`${name}: ${standingWords(table, seat)}`}
            onClick={() => sheets.open(name, <PlayerSheet table={table} seat={seat} />)}
          >
            <SeatMark seat={seat} />
            <ShortName name={name} />
            <span class="figures">
              {isAway(table, seat) ? (
                <span>away</span>
              ) : (
                table.screen.standings[seat]?.map(({ words, short, icon }) => (
                  <span key={words}>
                    <Icon name={icon} />
                    {short}
                  </span>
                ))
              )}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}
