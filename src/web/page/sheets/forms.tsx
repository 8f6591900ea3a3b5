import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Field, Form } from '../../../referee/panel.js';
import type { Moments } from '../../protocol.js';
import { usePage } from '../context.js';

function Input({ field, name }: { readonly field: Field; readonly name: string }): JSX.Element {
  const { label, options, numeric, example, isOptional } = field;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is one
    <label>
      {label}
      {options ? (
        <select name={name} required={!isOptional}>
          <option value="">Choose…</option>
          {options.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      ) : (
        <input
          name={name}
          required
          pattern=".*\S.*"
          autocomplete="off"
          inputMode={numeric ? 'numeric' : 'text'}
          placeholder={example}
          maxLength={1900}
        />
      )}
    </label>
  );
}

/** Nothing in it is chosen beforehand. */
export function Blanks({
  form,
  filled,
}: {
  readonly form: Form;
  readonly filled: (line: string) => void;
}): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const values = new FormData(event.currentTarget as HTMLFormElement);
    filled(form.parts.map((part, index) => (typeof part === 'string' ? part : values.get(String(index)))).join(' '));
  }
  return (
    <form aria-label={form.title} onSubmit={submit}>
      {form.hint && <p>{form.hint}</p>}
      {form.parts.map(
        (part, index) => typeof part !== 'string' && <Input key={part.label} field={part} name={String(index)} />,
      )}
      <button type="submit" class="primary">
        {form.submit}
      </button>
    </form>
  );
}

/**
 * Sends lines for the moment at which the calling component appeared. Once told that the game has moved on, its
 * maker may send again; but never into another game.
 */
export function useSender(scope: keyof Moments): (line: string, label: string) => Promise<boolean> {
  const { client } = usePage();
  const moment = useRef(client.snapshot?.moments[scope]);
  return async (line, label) => {
    const { ok, code } = await client.send({ submission: { line }, label, moment: moment.current });
    if (code === 'moved-on') moment.current = client.snapshot?.moments[scope];
    return ok;
  };
}

/** A form on a sheet of its own. A note returns to the log, and anything else to the game, where its effect shows. */
export function FormSheet({ form, isNote = false }: { readonly form: Form; readonly isNote?: boolean }): JSX.Element {
  const { sheets } = usePage();
  const send = useSender(isNote ? 'game' : 'step');
  async function filled(line: string): Promise<void> {
    const { stack } = sheets;
    if ((await send(line, `“${form.title}”`)) && sheets.stack === stack) sheets.close(isNote ? 1 : stack.length);
  }
  const { luck } = form;
  return (
    <>
      {luck && (
        <button type="button" onClick={() => filled(luck.line)}>
          {luck.label} <small>{luck.detail}</small>
        </button>
      )}
      <Blanks form={form} filled={filled} />
    </>
  );
}

export function FormButton({ form, isNote }: { readonly form: Form; readonly isNote?: boolean }): JSX.Element {
  const { sheets } = usePage();
  return (
    <button type="button" onClick={() => sheets.open(form.title, <FormSheet form={form} isNote={isNote} />)}>
      {form.title}
    </button>
  );
}
