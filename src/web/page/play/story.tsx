import type { ComponentChild, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Told as Line, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { prefers } from '../kept.js';
import { useLoaded } from '../loading.js';
import { Throw } from '../marks.js';
import { Told } from '../told.js';

/** In characters. A story past each is set smaller. */
const LONG_STORY = 200;
const LONGEST_STORY = 400;
/** Where screens.css has the board beside the rest, and room to spare under the story. */
const ROOMY = '(orientation: landscape) and (min-height: 520px)';
const EARLIER_LINES = 9;

/** Names stand out, so that each player finds their own part of a long story. */
function withNames(text: string, names: readonly string[]): (string | JSX.Element)[] {
  const escaped = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  // Each match gives two parts, the space before the name and the name.
  return text
    .split(new RegExp(`(^| )(${escaped.join('|')})(?=[ ,.:'’!]|$)`))
    .map((part, index) => (index % 3 === 2 ? <bdi key={index}>{part}</bdi> : part));
}

/** Speaks in the device's own voice, and cuts short what it was saying. */
export function speak(text: string): void {
  speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { lang: 'en' }));
}

/** A line's words, with the referee's dice as they fell: in place of their numbers, or else in front. */
function withDice(
  { lines, dice, by }: Pick<Line, 'lines' | 'dice' | 'by'>,
  names: readonly string[],
): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let rest = lines.join(' ');
  for (const thrown of by === 'referee' ? dice : []) {
    const found = new RegExp(`([a-z] )(${thrown.join('(?: | × )')})(?= =| and has)`).exec(rest);
    if (found === null) {
      parts.push(<Throw dice={thrown} />, ' ');
      continue;
    }
    const [whole, lead = '', numbers = ''] = found;
    const pictures = numbers.includes('×') ? (
      thrown.map((face, index) => [index > 0 && ' × ', <Throw key={index} dice={[face]} />])
    ) : (
      <Throw dice={thrown} />
    );
    parts.push(withNames(rest.slice(0, found.index) + lead, names), pictures);
    rest = rest.slice(found.index + whole.length);
  }
  return [...parts, withNames(rest, names)];
}

interface Props {
  readonly table: TableSnapshot;
  /** The table as it now stands, of which `table` may be an earlier beat. */
  readonly whole: TableSnapshot;
  readonly moved: string | undefined;
}

export function Story({ table: { latest, recent, state }, whole, moved }: Props): JSX.Element {
  const { snapshot } = usePage().client;
  const moment = whole.isThinking ? undefined : snapshot?.moments.exact;
  const spoken = useRef(moment);
  const text = latest.join(' ');
  const names = state.players.map(({ name }) => name);
  useLayoutEffect(() => {
    // A voice reads the cell 11,6 as one number.
    if (moment !== undefined && spoken.current !== moment && prefers('read-aloud'))
      speak(`${whole.latest.join(' ')} ${whole.screen.prompt}`.replace(/,(?=\d)/g, ', '));
    spoken.current = moment;
  }, [moment]);
  const isOfLines = recent.flatMap(({ lines }) => lines).join(' ') === text;
  const words = isOfLines
    ? recent.map((line, index) => [index > 0 && ' ', withDice(line, names)])
    : withNames(text, names);
  const opening = state.players.some(({ bot }) => bot) ? '' : 'Play on the table, and tap here what happens.';
  return (
    <section
      class={`story ${text.length > LONG_STORY ? 'long' : ''} ${text.length > LONGEST_STORY ? 'longest' : ''}`}
      aria-label="What just happened"
      aria-live="polite"
      aria-atomic="true"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that may scroll must be reachable by keyboard
      tabIndex={0}
    >
      <p>
        {text ? words : opening}
        {moved && <span class="moved"> {moved}</span>}
      </p>
    </section>
  );
}

/** The lines before the story, as many as fit. A screen reader has the log. None is shown ahead of its telling. */
export function Earlier({ table, isHeld }: { readonly table: TableSnapshot; readonly isHeld: boolean }): JSX.Element {
  const { client, host } = usePage();
  const [isRoomy, setRoomy] = useState(false);
  useLayoutEffect(() => {
    const media = matchMedia(ROOMY);
    const look = (): void => setRoomy(media.matches);
    look();
    media.addEventListener('change', look);
    return () => media.removeEventListener('change', look);
  }, []);
  const isShown = isRoomy || table.screen.scene === undefined;
  const entries = useLoaded(
    () => (isShown ? host.connection.ask('log', EARLIER_LINES) : undefined),
    isShown && client.snapshot?.revision,
  );
  const story = table.latest.join(' ');
  return (
    <ol class="earlier" aria-hidden="true">
      {entries
        ?.filter((entry) => entry !== entries.at(-1) || entry.text !== story)
        .filter(({ number = 0 }) => !isHeld || number < (table.recent[0]?.number ?? 0))
        .map((entry, index) => (
          <li key={index}>
            <Told entry={entry} />
          </li>
        ))
        .reverse()}
    </ol>
  );
}
