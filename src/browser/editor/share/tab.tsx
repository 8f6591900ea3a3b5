import type { JSX } from 'preact';
import type { TabProps } from '../tab.js';
import { AsApp } from './as-app.js';
import { AsLink } from './as-link.js';
import { AsZip } from './as-zip.js';

export function ShareTab({ editing }: TabProps): JSX.Element {
  return (
    <div class="share-tab">
      <AsZip editing={editing} />
      <AsApp key={editing.design.now.stamp} editing={editing} />
      <AsLink editing={editing} />
    </div>
  );
}
