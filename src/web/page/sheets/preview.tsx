import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAnswer, usePage } from '../context.js';

interface Props {
  readonly line: string;
  /** The label of the button that sends it. */
  readonly verb: string;
  back(): void;
}

/** A line that mends the past, with what it would change. It is sent only for the game as it was previewed. */
export function Preview({ line, verb, back }: Props): JSX.Element {
  const { client, sheets } = usePage();
  const [moment] = useState(client.snapshot?.moments.exact);
  const preview = useAnswer(undefined, 'preview', line);
  const offer = preview?.offer;
  const isUndo = offer?.line.startsWith('undo');
  const sent = preview?.ok
    ? { line, lines: preview.lines, verb }
    : offer && { ...offer, verb: isUndo ? 'Go back to it' : `${verb} anyway` };
  async function send(chosen: string, label: string): Promise<void> {
    const { ok } = await client.send({ submission: { line: chosen }, label: `“${label}”`, moment });
    if (ok) sheets.closeAll();
    else back();
  }
  return (
    <>
      {/* These come first, to be clear of the place where the pad's last row has just been. */}
      <div class="actions">
        <button type="button" onClick={back}>
          Cancel
        </button>
        {sent && (
          <button type="button" class="primary" onClick={() => send(sent.line, sent.verb)}>
            {sent.verb}
          </button>
        )}
      </div>
      <div class="preview" aria-live="polite">
        {preview === undefined && <p class="advice">Working it out…</p>}
        {preview?.ok === false && (!offer || isUndo) && (
          <>
            <h3>That can’t be done</h3>
            <p class="advice">{preview.say}</p>
          </>
        )}
        {sent && (
          <>
            <h3>{isUndo ? 'You can play it again from there' : 'What will change'}</h3>
            <ul class="advice changes">
              {sent.lines.map((sentence) => (
                <li key={sentence}>{sentence}</li>
              ))}
            </ul>
          </>
        )}
      </div>
    </>
  );
}
