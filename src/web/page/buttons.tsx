import type { JSX } from 'preact';
import type { Button, ButtonRow } from '../../referee/panel.js';
import { Icon } from './marks.js';
import { useReferee } from './referee.js';

/** A dimmed button stays tappable, to give its reason. */
export function LineButton({ button, kind = '' }: { readonly button: Button; readonly kind?: string }): JSX.Element {
  const { send, tell, busy } = useReferee();
  const { label, detail, line, refusal } = button;
  const press = (): void => {
    if (refusal) tell(refusal);
    else if (!busy) void send(line);
  };
  return (
    <button type="button" class={kind} aria-disabled={refusal !== undefined} onClick={press}>
      <span>{label}</span> {detail && <small>{detail}</small>}
    </button>
  );
}

export function Buttons({ row }: { readonly row: ButtonRow }): JSX.Element {
  return (
    <fieldset class={`${row.kind} ${row.icon ?? ''}`}>
      <legend>
        {row.icon && <Icon name={row.icon} />}
        {row.title}
      </legend>
      <div>
        {row.buttons.map((button) => (
          <LineButton key={button.line} button={button} />
        ))}
      </div>
    </fieldset>
  );
}
