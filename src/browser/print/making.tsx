import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../core/words/phrases.js';
import { canShare, download, share } from '../download.js';
import type { Progress } from './messages.js';
import { Notes } from './notes.js';
import { PrintWorker } from './print-worker.js';
import { Sheet } from './sheet.js';
import type { Made, MadeFile } from './worker/kit.js';

const NO_BACKS =
  'The whole kit has no card backs. For those, print Cards, below, on both sides. If your printer can’t, go back and choose “Fold and glue” under Card backs.';

function Download({ file, isFirst }: { readonly file: MadeFile; readonly isFirst: boolean }): JSX.Element {
  const [pdf] = useState(() => new File([file.data as BlobPart], file.name, { type: 'application/pdf' }));
  return (
    <div class="made">
      <div>
        <h3>{file.title}</h3>
        <p class="hint">
          {counted(file.sheets, 'sheet')}, {file.howToPrint}
        </p>
      </div>
      {isFirst && canShare(pdf) && (
        <button type="button" onClick={() => share(pdf)}>
          Share
        </button>
      )}
      <button
        type="button"
        class={isFirst ? 'primary' : undefined}
        aria-label={`Download ${file.name}`}
        onClick={() => download(pdf)}
      >
        Download
      </button>
    </div>
  );
}

/** Runs a long job and shows its files. Leaving the screen ends the work. */
export function Making({ work }: { work(worker: PrintWorker): Promise<Made> }): JSX.Element {
  const [progress, setProgress] = useState<Progress>({ doing: 'Getting ready', share: 0 });
  const [worker] = useState(() => new PrintWorker(setProgress));
  const [outcome, setOutcome] = useState<Made | Error>();
  useEffect(() => {
    work(worker).then(setOutcome, setOutcome);
    return () => worker.stop();
  }, []);
  if (outcome instanceof Error) return <Notes role="alert" notes={[outcome.message]} />;
  if (outcome === undefined) {
    return (
      <div class="working">
        <p role="status">{progress.doing}…</p>
        <progress aria-label="Progress" value={progress.share} />
        <p class="hint">Going back stops it.</p>
      </div>
    );
  }
  const whole = outcome.files.find(({ name }) => name.endsWith('-kit.pdf'));
  const hasBacks = outcome.files.some(({ howToPrint }) => howToPrint.startsWith('double-sided'));
  return (
    <>
      {outcome.files.map((file, index) => (
        <section key={file.name} class="part">
          <Download file={file} isFirst={index === 0} />
          {index === 0 && <p role="status">Ready. Print at 100% (actual size), never "fit to page".</p>}
          {file === whole && hasBacks && <p class="advice">{NO_BACKS}</p>}
          {index === 0 && <Notes notes={outcome.notes} />}
          {file.pages.length > 0 && (
            <div class="leaves">
              {file.pages.map((page, at) => (
                <Sheet
                  key={page.number}
                  worker={worker}
                  page={page}
                  name={`${file.title}, page ${at + 1} of ${file.pages.length}`}
                />
              ))}
            </div>
          )}
        </section>
      ))}
    </>
  );
}
