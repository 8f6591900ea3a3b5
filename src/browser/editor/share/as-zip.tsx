import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Problem } from '../../../core/problem.js';
import { counted, listed } from '../../../core/words/phrases.js';
import { usePage } from '../../../web/page/context.js';
import { useLoaded } from '../../../web/page/loading.js';
import { absolutePaths, fileStem, forCommand, zipOf } from '../../designs/archive.js';
import { type Archive, type KeptDesign, nameOf } from '../../designs/design.js';
import { folderOf, noteDownload } from '../../designs/store.js';
import { download } from '../../download.js';
import { telling } from '../../games/use-games.js';
import { PickButton } from '../../open-files.js';
import type { Editing, TabProps } from '../tab.js';

function Downloaded({ design: { from, downloaded, now, versions } }: { readonly design: KeptDesign }): JSX.Element {
  if (from === 'edition') return <p>This edition comes with the app, so it can’t be lost.</p>;
  if (downloaded === undefined) return <p class="advice">Never downloaded.</p>;
  const when = new Date(downloaded.time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
  if (downloaded.stamp !== now.stamp) return <p class="advice">Downloaded {when}, and changed since.</p>;
  if (versions.some(({ kept }) => kept > downloaded.time))
    return <p class="advice">Downloaded {when}, before its latest version was kept.</p>;
  return <p>Downloaded {when}, and not changed since.</p>;
}

function Lasting(): JSX.Element | null {
  const [answer, setAnswer] = useState<boolean>();
  const isLasting = useLoaded(async () => (await navigator.storage?.persisted?.().catch(() => false)) ?? false, answer);
  const ask = async (): Promise<void> => setAnswer((await navigator.storage?.persist?.().catch(() => false)) ?? false);
  if (isLasting === undefined) return null;
  if (isLasting) return <p class="hint">This browser has promised to keep your designs, until you clear its data.</p>;
  return (
    <div class="offer">
      <p class="hint">
        {answer === false ? 'This browser won’t promise' : 'This browser has not promised'} to keep your designs, and
        may clear them. Safari does after a week without a visit.
      </p>
      <button type="button" onClick={ask}>
        Ask it to
      </button>
    </div>
  );
}

/** It works with failing storage too, which is when it is needed most. Gives what there is to say. */
async function downloadZip({ design, folder }: Editing): Promise<string> {
  const versions: Archive['versions'][number][] = [];
  const remarks: string[] = [];
  for (const { name, kept, state } of design.versions) {
    try {
      versions.push({ name, kept, folder: forCommand(await folderOf(design, state), state.uses) });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      remarks.push(`The version “${name}” is not in it. ${error.message}`);
    }
  }
  const stem = fileStem(nameOf(design));
  const { bytes, isOpenable } = zipOf(
    { name: design.name, folder: forCommand(folder, design.now.uses), versions },
    stem,
  );
  download(new File([bytes as BlobPart], `${stem}.zip`, { type: 'application/zip' }));
  if (remarks.length === 0) await noteDownload(design);
  if (!isOpenable) remarks.push('It is too large to open here as a zip. Unzip it, and choose the folder.');
  return [`Downloaded ${stem}.zip.`, ...remarks].join(' ');
}

export function AsZip({ editing }: TabProps): JSX.Element {
  const { client } = usePage();
  const { design, folder } = editing;
  const { length } = design.versions;
  const absolute = absolutePaths(folder, design.now.uses);
  return (
    <section aria-labelledby="share-zip">
      <h3 id="share-zip">Keep a copy</h3>
      <p>
        A zip of the design’s own files{length > 0 && ` and ${counted(length, 'kept version')}`}, for you or a fellow
        designer. It opens in this app on any device, and the printplay command reads it.
      </p>
      <button
        type="button"
        class="primary"
        onClick={() => telling(client, async () => client.tell(await downloadZip(editing)))}
      >
        Download the design
      </button>
      <div role="status">
        <Downloaded design={design} />
      </div>
      {absolute.length > 0 && (
        <p class="advice">
          The design gives the whole path of {absolute.length > 2 ? counted(absolute.length, 'file') : listed(absolute)}
          , so the command will look there, and not at the zip’s copy.
        </p>
      )}
      <p class="hint">Pictures and comments go as they came. Games are not in it: download each from its ⋮.</p>
      <Lasting />
      <div class="side-by-side">
        <PickButton label="Zip to open">Open a zip</PickButton>
        <PickButton label="Folder to open" folder>
          Open a folder
        </PickButton>
      </div>
    </section>
  );
}
