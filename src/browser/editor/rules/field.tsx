import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Labelled {
  readonly label: string;
  readonly hint?: string;
  readonly mistake?: string;
}

interface Ties {
  readonly id: string;
  readonly 'aria-invalid': boolean;
  readonly 'aria-describedby': string;
}

/** Always there, since a screen reader announces only what changes inside a region that it already knows. */
export function Mistake({ id, children }: { readonly id?: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <p id={id} class="slip" aria-live="polite">
      {children}
    </p>
  );
}

function Field({ label, hint, mistake, control }: Labelled & { control(ties: Ties): JSX.Element }): JSX.Element {
  const id = useId();
  return (
    <div class="rule-field">
      <label for={id}>{label}</label>
      {control({ id, 'aria-invalid': Boolean(mistake), 'aria-describedby': `${id}-mistake ${id}-hint` })}
      <Mistake id={`${id}-mistake`}>{mistake}</Mistake>
      <small id={`${id}-hint`} class="hint">
        {hint}
      </small>
    </div>
  );
}

interface Valued extends Labelled {
  readonly value: string;
  set(value: string): void;
}

interface TextProps extends Valued {
  /** What holds while the field is empty. */
  readonly usual?: string;
  readonly isNumber?: boolean;
}

export function TextField({ value, usual, isNumber, set, ...labelled }: TextProps): JSX.Element {
  const control = (ties: Ties): JSX.Element => (
    <input
      {...ties}
      inputMode={isNumber ? 'numeric' : 'text'}
      autocomplete="off"
      placeholder={usual}
      value={value}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
  return <Field {...labelled} control={control} />;
}

export type Option = readonly [value: string, words: string];

/** A value that is none of the options is shown as it was written. */
export function SelectField({
  value,
  options,
  set,
  ...labelled
}: Valued & { options: readonly Option[] }): JSX.Element {
  const all = options.some(([one]) => one === value) ? options : [[value, value] as const, ...options];
  const control = (ties: Ties): JSX.Element => (
    <select {...ties} value={value} onChange={(event) => set(event.currentTarget.value)}>
      {all.map(([one, words]) => (
        <option key={one} value={one}>
          {words}
        </option>
      ))}
    </select>
  );
  return <Field {...labelled} control={control} />;
}
