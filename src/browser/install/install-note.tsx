import type { JSX } from 'preact';
import { hosting, installer } from './hosting.js';

export function NewVersion(): JSX.Element | null {
  if (hosting.use() !== 'outdated') return null;
  return (
    <div class="advice offer" role="status">
      <p>A new version is ready. Your games stay as they are.</p>
      <button type="button" onClick={() => location.reload()}>
        Update
      </button>
    </div>
  );
}

export function InstallNote(): JSX.Element | null {
  const offer = installer.use();
  if (hosting.use() === 'none') return null;
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  function install(): void {
    void offer?.prompt();
    installer.set(undefined);
  }
  return (
    <div class="offer">
      <p class="hint">
        This app now works offline.
        {!isInstalled &&
          !offer &&
          ' To keep it at hand, choose Add to Home Screen in the browser’s menu or under Share.'}
      </p>
      {offer && (
        <button type="button" onClick={install}>
          Install
        </button>
      )}
    </div>
  );
}
