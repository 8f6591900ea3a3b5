import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Problem } from '../../../core/problem.js';
import { fileStem } from '../../designs/archive.js';
import { orderOf } from '../../designs/store.js';
import { canShare, download, share } from '../../download.js';
import { PrintWorker } from '../../print/print-worker.js';
import type { TabProps } from '../tab.js';
import { type AppFile, appFile } from './app-file.js';

export function AsApp({ editing: { design, rules, game } }: TabProps): JSX.Element {
  const [made, setMade] = useState<AppFile | Problem | 'making'>();
  const worker = useMemo(() => new PrintWorker(), []);
  useEffect(() => () => worker.stop(), []);
  const isSound = design.now.mistake === undefined;
  const ready = made === 'making' || made instanceof Problem ? undefined : made;

  async function make(): Promise<void> {
    if (made === 'making' || !isSound) return;
    setMade('making');
    try {
      const { title } = design.now;
      const app = ready ?? (await appFile(worker, await orderOf(design), rules.title ?? game.title, fileStem(title)));
      download(app.file);
      setMade(app);
    } catch (error) {
      setMade(error instanceof Problem ? error : undefined);
      if (!(error instanceof Problem)) throw error;
    } finally {
      worker.stop();
    }
  }

  return (
    <section aria-labelledby="share-app">
      <h3 id="share-app">Send it to players</h3>
      <p>
        One file of this app with the design in it, pictures and all. It prints and referees on a laptop or an Android
        phone, with no network. An iPhone needs a link.
      </p>
      <button type="button" class="primary" aria-disabled={made === 'making' || !isSound} onClick={make}>
        Download it as an app
      </button>
      <div role="status">
        {!isSound && <p class="advice">Mend the design’s mistake first.</p>}
        {made === 'making' && <p>Making the file…</p>}
        {made instanceof Problem && (
          <p class="advice">
            <b>No file was made.</b> {made.message}
          </p>
        )}
        {ready && (
          <p>
            Downloaded {ready.file.name} ({ready.size}).
          </p>
        )}
        {ready?.notes.map((note) => (
          <p key={note} class="advice">
            {note}
          </p>
        ))}
      </div>
      {ready && canShare(ready.file) && (
        <button type="button" onClick={() => share(ready.file)}>
          Send it…
        </button>
      )}
      <p class="hint">
        It has none of your games, versions or other designs, and no comments or file names. Of a picture it has only
        the pixels.
      </p>
    </section>
  );
}
