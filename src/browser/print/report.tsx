import type { JSX } from 'preact';
import { Making } from './making.js';
import { INKS, PAPERS, Setting, useSettings } from './settings.js';

export interface ReportProps {
  /** The save's file name. */
  readonly name: string;
  bytes(): Uint8Array;
}

export function ReportScreen({ name, bytes }: ReportProps): JSX.Element {
  const settings = useSettings();
  const { paper = '', ink = '' } = settings.typed;
  return (
    <>
      <div class="pairs">
        <Setting of={settings} name="paper" label="Paper" options={PAPERS} />
        <Setting of={settings} name="ink" label="Ink" options={INKS} />
      </div>
      <Making key={`${paper} ${ink}`} work={async (worker) => worker.run('report', name, bytes(), { paper, ink })} />
    </>
  );
}
