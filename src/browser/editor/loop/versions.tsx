import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { LIMITS } from '../../../core/limits.js';
import { capitalised } from '../../../core/words/phrases.js';
import { printable, tidy } from '../../../core/words/text.js';
import { usePage } from '../../../web/page/context.js';
import { folderOf } from '../../designs/store.js';
import { telling } from '../../games/use-games.js';
import { Watched } from '../../watched.js';
import type { TabProps } from '../tab.js';
import { freeName, isKept, keepAs } from './keeping.js';
import { Lines } from './lists.js';
import { StageKit } from './print.js';
import { presentOf, type Stage, stageChanges, stagesBefore, versionsOf } from './stages.js';
import { isTaken } from './version-names.js';

interface News {
  readonly words: string;
  /** It holds while the design's files have this stamp. */
  readonly stamp: string;
}

/** It outlasts the tab, which opens afresh when keeping a version makes a copy of the design. */
const news = new Watched<News>({ words: '', stamp: '' });

function Since({ stage }: { readonly stage: Stage }): JSX.Element | null {
  const [last] = stagesBefore(stage);
  if (last === undefined) return null;
  return (
    <>
      <p>Since {last.label}:</p>
      <Lines lines={stageChanges(last, stage)} otherwise="No rule, card or picture differs." />
    </>
  );
}

function PrintChanges({ stage }: { readonly stage: Stage }): JSX.Element | null {
  const { sheets } = usePage();
  if (stagesBefore(stage).length === 0) return null;
  return (
    <button
      type="button"
      onClick={() => sheets.open(`Changes for ${stage.label}`, <StageKit stage={stage} isReprint />)}
    >
      Print only the changes
    </button>
  );
}

interface DraftProps extends TabProps {
  readonly stage: Stage;
  keep(name: string): void;
}

function Draft({ editing, stage, keep }: DraftProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const name = tidy(printable(typed ?? '')) || freeName(editing);
  const isClash = isTaken(editing.design, name);
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!isClash) keep(name);
  }
  return (
    <form class="stage draft" aria-label="This draft" onSubmit={submit}>
      <h3>This draft</h3>
      <Since stage={stage} />
      <div class="stage-tools">
        <label>
          Name of the version
          <input
            value={typed ?? freeName(editing)}
            placeholder={freeName(editing)}
            maxLength={LIMITS.versionCharacters}
            autocomplete="off"
            aria-invalid={isClash}
            aria-describedby="version-hint"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          Keep as a version
        </button>
        <PrintChanges stage={stage} />
      </div>
      <p id="version-hint" class={isClash ? 'advice' : 'hint'} aria-live="polite">
        {isClash
          ? `There is a version ${name} already. Choose another name.`
          : 'A version never changes, and its name is stamped on its kit.'}
      </p>
    </form>
  );
}

function OldVersion({ version, now }: { readonly version: Stage; readonly now?: Stage }): JSX.Element {
  return (
    <>
      {now && now.state.stamp !== version.state.stamp && (
        <div class="loop">
          <section aria-label="What has changed">
            <h3>What {now.label} does differently</h3>
            <Lines lines={stageChanges(version, now)} otherwise="No rule, card or picture differs." />
          </section>
        </div>
      )}
      <StageKit stage={version} />
    </>
  );
}

export function VersionsTab({ editing }: TabProps): JSX.Element {
  const { client, sheets } = usePage();
  const { design } = editing;
  const [now, versions] = useMemo(() => [presentOf(design), versionsOf(design).reverse()] as const, [design]);
  const isDraft = !isKept(design);
  const { words, stamp } = news.use();
  const said = stamp === design.now.stamp ? words : '';
  const status = useRef<HTMLParagraphElement>(null);
  const isBusy = useRef(false);
  // The button that was pressed has gone, so the news takes the focus.
  useEffect(() => {
    if (said && document.activeElement === document.body) status.current?.focus();
  }, [said]);
  /** One at a time, so that a double tap keeps one version. */
  async function act(work: () => Promise<News>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    await telling(client, async () => news.set(await work())).finally(() => {
      isBusy.current = false;
    });
  }
  const keep = (name: string) =>
    act(async () => {
      const { stamp } = (await keepAs(editing, name)).now;
      return { stamp, words: `Kept as version ${name}. Your next change starts a new draft.` };
    });
  const goBack = (version: Stage) =>
    act(async () => {
      const folder = await folderOf(design, version.state);
      const name = now && isDraft ? freeName(editing) : undefined;
      if (name !== undefined) await keepAs(editing, name);
      editing.change(`going back to ${version.label}`, () => folder);
      const ofDraft = now
        ? `Your draft is kept as version ${name}.`
        : 'Your draft had a mistake and is not kept, but Undo brings it back.';
      return { stamp: version.state.stamp, words: `Back at ${version.label}. ${isDraft ? ofDraft : ''}` };
    });
  return (
    <div class="loop stages">
      <p ref={status} class={said ? 'advice' : 'unseen'} role="status" tabIndex={-1}>
        {said}
      </p>
      {now === undefined && <p>This draft can be kept as a version once its mistake is mended.</p>}
      {now && isDraft && <Draft key={versions.length} editing={editing} stage={now} keep={keep} />}
      {versions.map((version) => {
        const { label, state } = version;
        const kept = design.versions.find((one) => one.state === state)?.kept ?? '';
        const isNow = state.stamp === design.now.stamp;
        return (
          <section key={label} class={isNow ? 'stage draft' : 'stage'} aria-label={capitalised(label)}>
            <h3>{capitalised(label)}</h3>
            <p class="hint">
              Kept {new Date(kept).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}
              {isNow && '. This is the design as it stands.'}
            </p>
            <Since stage={version} />
            <div class="stage-tools">
              <button
                type="button"
                onClick={() => sheets.open(capitalised(label), <OldVersion version={version} now={now} />)}
              >
                Look at its kit
              </button>
              <PrintChanges stage={version} />
              {!isNow && (
                <button type="button" onClick={() => goBack(version)}>
                  Go back to it
                </button>
              )}
            </div>
          </section>
        );
      })}
    </div>
  );
}
