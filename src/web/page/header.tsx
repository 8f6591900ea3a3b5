import type { JSX } from 'preact';
import type { Link } from '../protocol.js';
import { usePage } from './context.js';
import { Emblem, Sign } from './marks.js';
import { Menu } from './sheets/menu.js';

const LINK_WORDS: Readonly<Partial<Record<Link, string>>> = {
  connecting: 'Connecting…',
  lost: 'Connection lost. Trying again…',
};

function StepButton({ line, label }: { readonly line: 'undo' | 'redo'; readonly label: string }): JSX.Element {
  const { client, sheets } = usePage();
  const isPossible = Boolean(client.snapshot?.table?.[line]);
  async function press(): Promise<void> {
    if (!isPossible) return client.tell(`There is nothing to ${line}.`);
    const { ok } = await client.send({ submission: { line }, label });
    // A sheet hides the story, which would have said it.
    if (ok && sheets.stack.length > 0) client.tell(client.snapshot?.table?.latest.join(' ') ?? '');
  }
  return (
    <button type="button" aria-disabled={!isPossible} onClick={press}>
      <Sign name={line} /> <small>{label}</small>
    </button>
  );
}

/** The link's state takes the title's place, so that it covers nothing. */
export function Header(): JSX.Element {
  const { client, sheets, look } = usePage();
  const table = client.link === 'shut-out' ? undefined : client.snapshot?.table;
  const linkWords = LINK_WORDS[client.link];
  const isOpen = sheets.stack.length > 0;
  return (
    <header>
      <h1 class={linkWords ? 'unseen' : ''}>
        {table && <Emblem look={look} />}
        <span>{table?.title ?? 'printplay'}</span>
      </h1>
      <output class="link">{linkWords}</output>
      {table && (
        <>
          <StepButton line="undo" label="Undo" />
          <StepButton line="redo" label="Redo" />
          <button type="button" onClick={() => (isOpen ? sheets.closeAll() : sheets.open('Menu', <Menu />))}>
            <Sign name={isOpen ? 'close' : 'menu'} /> <small>{isOpen ? 'Close' : 'Menu'}</small>
          </button>
        </>
      )}
    </header>
  );
}
