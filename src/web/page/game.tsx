import type { JSX } from 'preact';
import { listed } from '../../core/words.js';
import type { Control, DicePad } from '../../referee/panel.js';
import type { TableSnapshot } from '../protocol.js';
import { Board } from './board.js';
import { Buttons, LineButton } from './buttons.js';
import { DiceKeys } from './dice.js';
import { LineForm } from './forms.js';
import { Icon, PawnMark, pawnOf } from './marks.js';
import { useReferee } from './referee.js';
import { useSteady } from './steady.js';

interface Props {
  readonly table: TableSnapshot;
}

function Players({ table }: Props): JSX.Element {
  const { state, screen } = table;
  return (
    <ol class="players" aria-label="Players">
      {state.players.map(({ name }, seat) => (
        <li key={name} aria-current={name === state.turn || state.winners.includes(name)}>
          <PawnMark pawn={pawnOf(table.listed, name)} />
          <b>{name}</b> <span>{screen.standings[seat]}</span>
        </li>
      ))}
    </ol>
  );
}

/** A pause says the same more shortly, so then the story is only read out, and the shields stay in view. */
function Story({ table }: Props): JSX.Element {
  return (
    <p class={table.screen.pause ? 'unseen' : 'story'} aria-live="polite" aria-atomic="true">
      <b>{table.latest.join(' ')}</b> {table.screen.pause ? '' : table.due}
    </p>
  );
}

/** Dice keys are left for the foot of the page, where they never move. */
function Controls({ controls }: { readonly controls: readonly Control[] }): JSX.Element {
  return (
    <>
      {controls.map((control) => {
        if (control.kind === 'dice') return null;
        return control.kind === 'form' ? (
          <LineForm key={control.title} form={control} />
        ) : (
          <Buttons key={control.title} row={control} />
        );
      })}
    </>
  );
}

function Victory({ table }: Props): JSX.Element {
  const { change, busy } = useReferee();
  const { winners } = table.state;
  return (
    <div class="victory">
      <Icon name="crown" />
      <h2>
        {listed(winners)} {winners.length > 1 ? 'share the win' : 'wins'}!
      </h2>
      <button
        type="button"
        class="primary wide"
        onClick={() => busy || void change('game', { request: { type: 'rematch' } })}
      >
        Rematch
      </button>
    </div>
  );
}

/** Changes whenever a button may have moved or changed its meaning. Dice keys stay as they are from roll to roll. */
function meaningOf({ key, moves, screen }: TableSnapshot, pad: DicePad | undefined): string {
  return `${key} ${pad && !pad.early ? 'dice' : `${moves} ${screen.pause?.title}`}`;
}

export function Game({ table, hidden }: Props & { readonly hidden: boolean }): JSX.Element {
  const { change, busy, notice } = useReferee();
  const { screen, state } = table;
  const { pause, scene } = screen;
  const pad = screen.controls.find((control) => control.kind === 'dice');
  const steady = useSteady(meaningOf(table, pad));
  return (
    <main ref={steady} class={`game ${scene ? '' : 'boardless'}`} tabIndex={-1} hidden={hidden}>
      <div class="side">
        <Story table={table} />
        <Players table={table} />
        {state.winners.length > 0 && <Victory table={table} />}
        {pause && (
          <div class="pause">
            <h2>{pause.title}</h2>
            <ul>
              {pause.lines.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </div>
        )}
        <div key={state.turn} class={pause ? 'controls named' : 'controls'}>
          <Controls controls={pause?.controls ?? screen.controls} />
        </div>
      </div>
      {scene && <Board key={table.key} table={table} scene={pause ? { ...scene, choice: undefined } : scene} />}
      <div class="foot">
        <p class="notice" role="alert">
          {notice}
        </p>
        {pad && <DiceKeys key={pad.early} pad={pad} moment={`${table.key} ${table.moves} ${table.due}`} />}
        <div class="actions">
          {pause ? (
            <button type="button" class="primary" onClick={() => busy || void change('proceed')}>
              No more shields: go on
            </button>
          ) : (
            screen.actions.map((button, index) => (
              <LineButton
                key={button.label}
                button={button}
                kind={index === screen.actions.length - 1 ? 'primary' : ''}
              />
            ))
          )}
        </div>
      </div>
    </main>
  );
}
