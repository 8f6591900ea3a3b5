import type { JSX } from 'preact';
import { Making } from './making.js';
import type { PrintWorker } from './print-worker.js';
import { INKS, PAPERS, Setting, useSettings } from './settings.js';
import type { Made, Typed } from './worker/kit.js';

export interface ReportProps {
  /** The save's file name. */
  readonly name: string;
  bytes(): Uint8Array;
}

/** A report that starts at once, and again when its paper or ink is changed. */
export function Reporting({ work }: { work(worker: PrintWorker, typed: Typed): Promise<Made> }): JSX.Element {
  const settings = useSettings();
  const { paper = '', ink = '' } = settings.typed;
  return (
    <>
      <div class="pairs">
        <Setting of={settings} name="paper" label="Paper" options={PAPERS} />
        <Setting of={settings} name="ink" label="Ink" options={INKS} />
      </div>
      <Making key={`${paper} ${ink}`} work={(worker) => work(worker, { paper, ink })} />
    </>
  );
}

export function ReportScreen({ name, bytes }: ReportProps): JSX.Element {
  return <Reporting work={async (worker, typed) => worker.run('report', name, bytes(), typed)} />;
}
