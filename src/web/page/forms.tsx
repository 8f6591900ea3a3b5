import type { JSX } from 'preact';
import type { Field, Form } from '../../referee/panel.js';
import { useReferee } from './referee.js';

function Input({ field, name }: { readonly field: Field; readonly name: string }): JSX.Element {
  const { label, options, numeric, example } = field;
  if (options === undefined) {
    return (
      <label>
        {label}
        <input
          name={name}
          required
          autocomplete="off"
          inputMode={numeric ? 'numeric' : 'text'}
          placeholder={example}
          maxLength={1900}
        />
      </label>
    );
  }
  return (
    <label>
      {label}
      <select name={name}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** `done` hears when the referee has taken the line. */
export function LineForm({ form, done }: { readonly form: Form; readonly done?: () => void }): JSX.Element {
  const { send, busy } = useReferee();
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const element = event.currentTarget as HTMLFormElement;
    const values = new FormData(element);
    const { ok } = await send(
      form.parts.map((part, index) => (typeof part === 'string' ? part : values.get(String(index)))).join(' '),
    );
    if (!ok) return;
    element.reset();
    done?.();
  }
  const body = (
    <form aria-label={form.title} onSubmit={submit}>
      {form.parts.map(
        (part, index) => typeof part !== 'string' && <Input key={part.label} field={part} name={String(index)} />,
      )}
      <button type="submit" class="primary">
        {form.submit}
      </button>
    </form>
  );
  if (!form.optional) return body;
  return (
    <details>
      <summary>{form.title}</summary>
      {body}
    </details>
  );
}
