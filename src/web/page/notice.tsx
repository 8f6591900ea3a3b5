import type { JSX } from 'preact';
import { usePage } from './context.js';
import { Sign } from './marks.js';

/** What became of this device's taps. It takes room of its own, so it covers nothing. */
export function Notice(): JSX.Element {
  const { client } = usePage();
  const { entry, isWaiting } = client.outbox;
  return (
    <div class="notices" role="alert">
      {entry && isWaiting && (
        <div class="notice waiting">
          <p>
            <b>Waiting to send:</b> {entry.label}
          </p>
          <button type="button" onClick={() => client.outbox.cancel()}>
            Cancel
          </button>
        </div>
      )}
      {client.notice && (
        <div class="notice">
          <p>{client.notice}</p>
          <button type="button" class="bare" aria-label="Dismiss" onClick={() => client.tell('')}>
            <Sign name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
