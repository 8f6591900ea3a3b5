import type { JSX } from 'preact';

interface Props {
  readonly text: string;
  readonly yes: string;
  /** Whether the button that asked was in the main place. The way back then takes that place. */
  readonly isFromMain?: boolean;
  agree(): void;
  decline(): void;
}

/** Asks before a change. The button that agrees is never where the one that asked was. */
export function Question({ text, yes, isFromMain, agree, decline }: Props): JSX.Element {
  return (
    <>
      <div class="keys">
        <p class="advice" role="alert">
          {text}
        </p>
      </div>
      <div class="actions two">
        <button type="button" class={isFromMain ? 'main' : 'side'} onClick={decline}>
          No, go back
        </button>
        <button type="button" class={isFromMain ? 'side primary' : 'main primary'} data-sends={yes} onClick={agree}>
          {yes}
        </button>
      </div>
    </>
  );
}
