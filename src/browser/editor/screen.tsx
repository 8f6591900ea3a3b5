import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EDITIONS } from '../../core/design/editions.js';
import { counted } from '../../core/words/phrases.js';
import { EDITION_DESIGNS, gameOf, type KeptDesign, nameOf } from '../designs/design.js';
import { switchTo, useDesigns } from '../designs/store.js';
import { useCardWorker } from './cards/preview.js';
import { Editor } from './editor.js';
import { useDraft } from './use-editing.js';

interface Props {
  /** The id of the game whose button opened the screen, if any. */
  readonly game?: string;
}

function factsOf(design: KeptDesign): string {
  const { from, now, changed, versions } = design;
  if (from === 'edition') return EDITIONS[now.reading?.design.edition ?? 'original'];
  const facts = [
    gameOf(design).title,
    changed && `changed ${new Date(changed).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`,
    versions.length > 0 && counted(versions.length, 'version'),
    now.mistake !== undefined && 'has a mistake',
  ];
  return facts.filter(Boolean).join(' · ');
}

interface ListProps {
  readonly title: string;
  readonly designs: readonly KeptDesign[];
  opened(): void;
}

function DesignList({ title, designs, opened }: ListProps): JSX.Element | null {
  if (designs.length === 0) return null;
  const open = (id: string): void => {
    void switchTo(id);
    opened();
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <div class="design-starts">
        {designs.map((design) => (
          <button key={design.id} type="button" onClick={() => open(design.id)}>
            {nameOf(design)} <small>{factsOf(design)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

/** An edition is copied at its first change, so looking at one leaves nothing behind. */
function Start({ game, opened }: Props & Pick<ListProps, 'opened'>): JSX.Element {
  const editions = EDITION_DESIGNS.toSorted((a, b) => Number(b.now.game === game) - Number(a.now.game === game));
  const own = useDesigns().all.filter(({ from }) => from !== 'edition');
  return (
    <div class="design-start">
      <p>Change a game’s cards and rules, try it, and print it. Every change is kept in this browser.</p>
      <DesignList title="Go on with" designs={own} opened={opened} />
      <DesignList title="Start from" designs={editions} opened={opened} />
    </div>
  );
}

export function DesignScreen({ game }: Props): JSX.Element {
  const { current } = useDesigns();
  const draft = useDraft(current);
  useCardWorker();
  const isUnderWay = current.from !== 'edition' && (game ?? current.now.game) === current.now.game;
  // Files that are dropped meanwhile become the current design, which then opens.
  const [choosingAt, setChoosingAt] = useState(isUnderWay ? undefined : current.id);
  if (choosingAt === current.id) return <Start game={game} opened={() => setChoosingAt(undefined)} />;
  return <Editor key={draft} design={current} draft={draft} chooseAnother={() => setChoosingAt(current.id)} />;
}
