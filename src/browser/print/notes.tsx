import type { JSX } from 'preact';

const MOST_SHOWN = 3;

/** Messages as the command words them, line breaks and all. A long list is folded. */
export function Notes({ notes, role }: { readonly notes: readonly string[]; readonly role?: 'alert' }): JSX.Element {
  const all = notes.map((note, index) => (
    <p key={index} class="advice said" role={role}>
      {note}
    </p>
  ));
  const rest = all.slice(MOST_SHOWN);
  return (
    <>
      {all.slice(0, MOST_SHOWN)}
      {rest.length > 0 && (
        <details class="more-notes">
          <summary>And {rest.length} more</summary>
          {rest}
        </details>
      )}
    </>
  );
}
