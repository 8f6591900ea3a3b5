import type { JSX } from 'preact';
import { usePage } from './context.js';
import { Sign } from './marks.js';

/** What became of this device's taps. It takes room of its own, so it covers nothing. */
export function Notice(): JSX.Element {
  const { desk } = usePage();
  const { entry, isWaiting } = desk.outbox;
  return (
    <div class="notices" role="alert">
      {entry && isWaiting && (
        <div class="notice waiting">
          <p>
            <b>Waiting to send:</b> {entry.label}
          </p>
          <button type="button" onClick={() => desk.outbox.cancel()}>
            Cancel
          </button>
        </div>
      )}
      {desk.notice && (
        <div class="notice">
          <p>{desk.notice}</p>
          <button type="button" class="bare" aria-label="Dismiss" onClick={() => desk.tell('')}>
            <Sign name="close" />
          </button>
        </div>
      )}
    </div>
  );
}
