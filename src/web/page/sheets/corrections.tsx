import type { JSX } from 'preact';
import type { Screen } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { FormButton } from './forms.js';

export function Corrections({ advice }: { readonly advice: string }): JSX.Element {
  const forms = usePage().client.snapshot?.table?.screen.corrections;
  return (
    <>
      <p class="advice">{advice}</p>
      <div class="pairs">
        {forms?.map((form) => (
          <FormButton key={form.title} form={form} />
        ))}
      </div>
    </>
  );
}

export function ChoreButton({ chore: { title, text } }: { readonly chore: NonNullable<Screen['chore']> }): JSX.Element {
  const { sheets } = usePage();
  return (
    <button type="button" onClick={() => sheets.open(title, <Corrections advice={text} />)}>
      {title}
    </button>
  );
}
