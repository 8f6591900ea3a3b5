import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { at } from '../../../core/lists.js';
import { Problem } from '../../../core/problem.js';
import { grouped, listed } from '../../../core/words/phrases.js';
import { fold } from '../../../core/words/text.js';
import { writeLink } from '../../../formats/link.js';
import { isLocal, parseLink } from '../../../print/app-address.js';
import { usePage } from '../../../web/page/context.js';
import { remember, remembered } from '../../../web/page/kept.js';
import type { KeptDesign } from '../../designs/design.js';
import type { Editing, TabProps } from '../tab.js';

/** Chat and mail programs are apt to cut a longer one. */
const SAFE_CHARACTERS = 2000;

/** This page's address, if others can open it. */
function ownAddress(): string | undefined {
  const address = location.origin + location.pathname;
  return location.protocol.startsWith('http') && !isLocal(address) ? address : undefined;
}

/** The link, or why there is none. */
function linkTo(typed: string, { game, rules, design }: Editing): string | Problem | undefined {
  if (design.now.mistake !== undefined) return new Problem('Mend the design’s mistake first.');
  const { text } = at(writeLink(game, rules), 0);
  if (text.length >= LIMITS.requestBytes)
    return new Problem(
      `The design is too large for a link: it takes ${grouped(text.length)} characters, and the limit is ${grouped(LIMITS.requestBytes)}. Send the file instead.`,
    );
  if (typed.trim() === '') return undefined;
  try {
    const address = parseLink('It', typed.replace(/#.*/, ''));
    return isLocal(address) ? new Problem('That address works only on this device.') : `${address}#${text}`;
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

/** What this design has that a link does not carry. */
function leftOut({ now: { reading }, versions }: KeptDesign): string[] {
  const { cards = [], backs = [], back, cover } = reading?.pictures ?? {};
  const settings = reading?.print.map(({ name }) => fold(name)) ?? [];
  const parts = {
    'pictures and chosen drawings': [...cards, ...backs, back, cover].some(Boolean),
    templates: settings.includes('templates'),
    font: settings.includes('font'),
    'print settings': settings.some((name) => !['templates', 'font', 'link'].includes(name)),
    'kept versions': versions.length > 0,
  };
  return Object.entries(parts).flatMap(([name, isThere]) => (isThere ? name : []));
}

function Link({ link }: { readonly link: string }): JSX.Element {
  const { client } = usePage();
  const field = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      client.tell('The link is copied.');
    } catch {
      client.tell('This browser won’t let the page copy. The link is selected, for you to copy.');
    }
  }
  return (
    <>
      <button type="button" class="primary" onClick={copy}>
        Copy the link
      </button>
      <input ref={field} aria-label="The link" readOnly value={link} />
      {link.length > SAFE_CHARACTERS && (
        <p class="hint">It has {grouped(link.length)} characters, and some chat programs cut so long a link.</p>
      )}
    </>
  );
}

export function AsLink({ editing }: TabProps): JSX.Element {
  const own = ownAddress();
  const printed = editing.design.now.reading?.print.find(({ name }) => fold(name) === 'link')?.text;
  const [typed, setTyped] = useState(() => printed ?? remembered<string>('app-address') ?? '');
  const link = linkTo(own ?? typed, editing);
  const lacks = leftOut(editing.design);
  return (
    <section aria-labelledby="share-link">
      <h3 id="share-link">Send a link</h3>
      <p>
        A link carries the rules and the cards’ words as they are now, and opens on any phone. It carries no pictures,
        and won’t follow your later changes.
      </p>
      {own === undefined && (
        <>
          <p class="hint">
            This app was opened from your own device, where nobody else can reach it. Send the file instead, or put that
            file on any web host and give its address here.
          </p>
          <label>
            Address of the app on the web
            <input
              type="url"
              placeholder="https://example.org/app/"
              value={typed}
              onInput={({ currentTarget: { value } }) => {
                setTyped(value);
                remember('app-address', value);
              }}
            />
          </label>
        </>
      )}
      {typeof link === 'string' && <Link link={link} />}
      <div role="status">
        {link instanceof Problem && <p class="advice">{link.message}</p>}
        {typeof link === 'string' && lacks.length > 0 && (
          <p class="advice">Not in the link: this design’s {listed(lacks)}.</p>
        )}
      </div>
    </section>
  );
}
