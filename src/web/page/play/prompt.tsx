import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Screen } from '../../../referee/panel.js';
import type { TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { SeatMark } from '../marks.js';
import { painted } from '../taps/timing.js';

/** In characters. A longer one is set smaller. */
const LONG_PROMPT = 32;

interface Props {
  readonly table: TableSnapshot;
  readonly words: Pick<Screen, 'prompt' | 'hint'>;
  /** The seat that the words are for, if not that of the player due. */
  readonly seat?: number;
  /** Small buttons, at the end of the row. */
  readonly children: ComponentChildren;
}

/** Who is to do what. */
export function Prompt({ table, words: { prompt, hint }, seat: own, children }: Props): JSX.Element {
  const { players, turn, winners } = table.state;
  const isMeant = (name: string, seat: number): boolean =>
    own === undefined ? name === turn || winners.includes(name) : seat === own;
  return (
    <div class="prompt">
      {players.map(({ name }, seat) => isMeant(name, seat) && <SeatMark key={name} seat={seat} />)}
      <div aria-live="polite" aria-atomic="true">
        <h2 class={prompt.length > LONG_PROMPT ? 'long' : ''}>{prompt}</h2> {hint && <p class="hint">{hint}</p>}
      </div>
      {children}
    </div>
  );
}

/** Says what the best bot would do, and why. It plays nothing. */
export function HintButton({ player, point }: { readonly player?: string; point(line: string): void }): JSX.Element {
  const { client, host } = usePage();
  const [isThinking, setThinking] = useState(false);
  async function ask(): Promise<void> {
    // It may lie where a die has just been.
    if (client.isRepeat || isThinking) return;
    const moment = client.snapshot?.moments.exact;
    setThinking(true);
    const hint = await host.connection.ask('hint', player).catch(() => undefined);
    setThinking(false);
    if (moment !== client.snapshot?.moments.exact) return;
    if (hint?.line) point(hint.line);
    client.tell(hint?.say ?? 'No answer came. Try again.', moment);
    // With large text the notice may be above the top of the screen.
    await painted();
    document.querySelector('.game .notice')?.scrollIntoView({ block: 'nearest' });
  }
  return (
    <button type="button" aria-busy={isThinking} onClick={ask}>
      {isThinking ? 'Wait…' : 'Hint'}
    </button>
  );
}
