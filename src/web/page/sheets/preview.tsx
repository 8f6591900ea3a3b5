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
  const offer = preview?.offer ?? [];
  async function send(lines: readonly string[]): Promise<void> {
    for (const [index, sent] of lines.entries()) {
      const { ok } = await client.send({
        submission: { line: sent },
        label: `“${verb}”`,
        moment: index ? undefined : moment,
      });
      if (!ok) return back();
    }
    sheets.closeAll();
  }
  return (
    <>
      <h3>{preview?.ok === false ? 'That can’t be done' : 'What would change'}</h3>
      <p class="advice" aria-live="polite">
        {preview?.say ?? 'Working it out…'}
      </p>
      {offer.length > 0 && <p>To play on from here instead: {offer.map(({ say }) => say).join(' ')}</p>}
      <div class="actions">
        <button type="button" onClick={back}>
          Cancel
        </button>
        {(preview?.ok || offer.length > 0) && (
          <button
            type="button"
            class="primary"
            onClick={() => send(preview?.ok ? [line] : offer.map((correction) => correction.line))}
          >
            {preview?.ok ? verb : 'Correct it now'}
          </button>
        )}
      </div>
    </>
  );
}
