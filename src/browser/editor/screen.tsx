import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EDITIONS, type Edition, offeredEditions } from '../../core/design/editions.js';
import { editionsOf } from '../../core/design/rules.js';
import { usePage } from '../../web/page/context.js';
import { EDITION_DESIGNS, gameOf, type KeptDesign, nameOf } from '../designs/design.js';
import { DesignPicker } from '../designs/picker.js';
import { DesignsScreen, factsOf } from '../designs/screen.js';
import { labelOf } from '../designs/select.js';
import { switchTo, useDesigns } from '../designs/store.js';
import { useCardWorker } from './cards/preview.js';
import { Editor } from './editor.js';
import { useDraft } from './use-editing.js';

interface Props {
  /** The id of the game whose button opened the screen, if any. */
  readonly game?: string;
}

const editionOf = ({ now }: KeptDesign): Edition => now.reading?.design.edition ?? 'original';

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
            {design.from === 'edition' ? nameOf(design) : labelOf(design)}{' '}
            <small>{design.from === 'edition' ? EDITIONS[editionOf(design)] : factsOf(design)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}

/** An edition is copied at its first change, so looking at one leaves nothing behind. */
function Start({ game, opened }: Props & Pick<ListProps, 'opened'>): JSX.Element {
  const { sheets } = usePage();
  const editions = EDITION_DESIGNS.filter((design) =>
    offeredEditions(editionsOf(gameOf(design))).includes(editionOf(design)),
  ).sort((a, b) => Number(b.now.game === game) - Number(a.now.game === game));
  const own = useDesigns().all.filter(({ from }) => from !== 'edition');
  return (
    <div class="design-start">
      <p>Change a game’s cards and rules, try it, and print it. Every change is kept in this browser.</p>
      <DesignList title="Go on with" designs={own} opened={opened} />
      <DesignList title="Start from" designs={editions} opened={opened} />
      <DesignPicker />
      {own.length > 0 && (
        <button type="button" onClick={() => sheets.open('Your designs', <DesignsScreen />)}>
          Rename or delete a design
        </button>
      )}
    </div>
  );
}

export function DesignScreen({ game }: Props): JSX.Element {
  const { current } = useDesigns();
  const draft = useDraft(current);
  useCardWorker();
  const isUnderWay = current.from !== 'edition' && (game ?? current.now.game) === current.now.game;
  // Files that are opened meanwhile change the current design, which then shows.
  const state = `${current.id} ${current.now.stamp}`;
  const [choosingAt, setChoosingAt] = useState(isUnderWay ? undefined : state);
  // Or undoing back to that state would bring the list up again.
  if (choosingAt !== undefined && choosingAt !== state) setChoosingAt(undefined);
  if (choosingAt === state) return <Start game={game} opened={() => setChoosingAt(undefined)} />;
  return <Editor key={draft} design={current} draft={draft} chooseAnother={() => setChoosingAt(state)} />;
}
