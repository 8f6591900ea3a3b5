import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { listed } from '../../core/words.js';
import type { Control } from '../../referee/panel.js';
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

/** Its height is fixed, so the controls below never shift as the words change. */
function Story({ table }: Props): JSX.Element {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => box.current?.scrollTo(0, 0), [table.latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section ref={box} class="story" aria-label="What happened" aria-live="polite" aria-atomic="true" tabIndex={0}>
      <p>
        <b>{table.latest.join(' ')}</b> {table.due}
      </p>
    </section>
  );
}

function Controls({
  controls,
  moment,
}: {
  readonly controls: readonly Control[];
  readonly moment: string;
}): JSX.Element {
  return (
    <>
      {controls.map((control) => {
        if (control.kind === 'dice') return <DiceKeys key={control.early ?? 'dice'} pad={control} moment={moment} />;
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

/** What the buttons would do, and where they lie. Dice keys stay dice keys from one roll to the next. */
function meaningOf({ key, state, screen }: TableSnapshot): string {
  const { controls, actions, pause, scene } = screen;
  const shown = (pause?.controls ?? controls).map((control) =>
    'buttons' in control ? control.buttons.map(({ line }) => line) : control.kind,
  );
  const isRolling = actions.length === 0 && controls[0]?.kind === 'dice';
  return JSON.stringify([
    key,
    shown,
    actions.map(({ line }) => line),
    pause?.title,
    scene?.choice?.verb,
    isRolling || state.turn,
  ]);
}

export function Game({ table }: Props): JSX.Element {
  const { change, busy, notice } = useReferee();
  const { screen, state } = table;
  const { pause, scene } = screen;
  const steady = useSteady(meaningOf(table));
  return (
    <main ref={steady} class={`game ${scene ? '' : 'boardless'}`} tabIndex={-1}>
      <div class="side">
        <Players table={table} />
        <Story table={table} />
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
        <div class={pause ? 'controls named' : 'controls'}>
          <Controls controls={pause?.controls ?? screen.controls} moment={`${table.key} ${table.moves} ${table.due}`} />
        </div>
      </div>
      {scene && <Board key={table.key} table={table} scene={pause ? { ...scene, choice: undefined } : scene} />}
      <div class="foot">
        <p class="notice" role="alert">
          {notice}
        </p>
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
