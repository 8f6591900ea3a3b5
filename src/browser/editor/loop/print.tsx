// Printing a stage of a design: its whole kit, or only what turns an earlier kit into it.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../core/words/phrases.js';
import { usePage } from '../../../web/page/context.js';
import { gameOf } from '../../designs/design.js';
import { orderOf } from '../../designs/store.js';
import { telling } from '../../games/use-games.js';
import { Making } from '../../print/making.js';
import { KitSettings } from '../../print/more-settings.js';
import { Notes } from '../../print/notes.js';
import type { PrintWorker } from '../../print/print-worker.js';
import { settingsIn, useSettings } from '../../print/settings.js';
import type { Made } from '../../print/worker/kit.js';
import { inDesignWords } from '../rules/words.js';
import type { TabProps } from '../tab.js';
import { freeName, isKept, keepAs } from './keeping.js';
import { presentOf, type Stage, stagesBefore, versionsOf } from './stages.js';

interface Props {
  readonly stage: Stage;
  /** The kit on the table. Without it, the whole kit is made. */
  readonly since?: Stage;
}

function Printing({ stage, since, form }: Props & { form(): HTMLFormElement }): JSX.Element {
  const [told, setTold] = useState<readonly string[]>([]);
  async function work(worker: PrintWorker): Promise<Made> {
    const [typed, print] = settingsIn(form(), stage.state.reading?.print);
    const order = { ...(await orderOf(stage.design, stage.state)), print };
    if (since === undefined) return worker.run('kit', order, typed);
    const earlier = { label: since.label, order: await orderOf(since.design, since.state) };
    const reprint = await worker.run('reprint', order, earlier, typed);
    setTold(reprint.told);
    return reprint;
  }
  return (
    <>
      {since && <div role="status">{told.length > 0 && <p class="advice said">{told.join('\n')}</p>}</div>}
      <Making work={work} />
    </>
  );
}

/** The kit on the table is not always the last version, so any other stage can be picked. */
function useSince(stage: Stage | undefined): [since: Stage | undefined, select: JSX.Element | undefined] {
  const [picked, pick] = useState<string>();
  const all = stage ? [...stagesBefore(stage), ...versionsOf(stage.design)] : [];
  const others = [...new Map(all.map((one) => [one.label, one])).values()].filter(
    ({ label }) => label !== stage?.label,
  );
  const since = others.find(({ label }) => label === picked) ?? others[0];
  const select = since && (
    <label>
      Changes since
      <select value={since.label} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {others.map(({ label }) => (
          <option key={label} value={label}>
            {capitalised(label)}
          </option>
        ))}
      </select>
    </label>
  );
  return [since, select];
}

/** It starts at once, with the settings that were last chosen, and again when one is changed. */
export function StageKit({ stage, isReprint }: { readonly stage: Stage; readonly isReprint?: boolean }): JSX.Element {
  const settings = useSettings(stage.state.reading?.print);
  const [since, select] = useSince(isReprint ? stage : undefined);
  const form = useRef<HTMLFormElement>(null);
  return (
    <>
      {select}
      <details>
        <summary>Paper, ink and card backs</summary>
        <form ref={form} aria-label="Print settings" onSubmit={(event) => event.preventDefault()}>
          <KitSettings of={settings} game={gameOf(stage.design)} />
        </form>
      </details>
      <Printing
        key={JSON.stringify([settings.typed, since?.label])}
        stage={stage}
        since={since}
        form={() => form.current as HTMLFormElement}
      />
    </>
  );
}

export function PrintTab({ editing }: TabProps): JSX.Element {
  const { client, sheets } = usePage();
  const { game, design, rules } = editing;
  const now = presentOf(design);
  const settings = useSettings(design.now.reading?.print);
  const [since, select] = useSince(now);
  const [keeps, setKeeps] = useState(true);
  const form = useRef<HTMLFormElement>(null);
  const isBusy = useRef(false);
  if (now === undefined) return <p>This design can be printed once its mistake is mended.</p>;
  const isDraft = design.from !== 'edition' && !isKept(design);

  async function make(earlier?: Stage): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    await telling(client, async () => {
      // Keeping a design that came by a link makes a copy, which opens in place of this form.
      const [title, fields] = [earlier ? 'Your changes' : 'Your kit', form.current];
      const stage = isDraft && keeps ? presentOf(await keepAs(editing, freeName(editing))) : now;
      if (stage && fields) sheets.open(title, <Printing stage={stage} since={earlier} form={() => fields} />);
    }).finally(() => {
      isBusy.current = false;
    });
  }
  return (
    <form ref={form} class="loop stages" aria-label="Print" onSubmit={(event) => event.preventDefault()}>
      <KitSettings of={settings} game={game} />
      <Notes notes={game.rulebook.advise(rules).map((text) => inDesignWords(text, game.rulebook.declarations))} />
      {isDraft && (
        <label class="tick">
          <input type="checkbox" checked={keeps} onChange={() => setKeeps(!keeps)} />
          Keep this draft as version {freeName(editing)}, so that next time you can print only what changed
        </label>
      )}
      <button type="button" class="primary" onClick={() => make()}>
        Make the kit
      </button>
      {since && (
        <div class="stage stage-tools">
          {select}
          <button type="button" onClick={() => make(since)}>
            Print only the changes
          </button>
        </div>
      )}
    </form>
  );
}
