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

/** Only Safari's engine on Apple's devices has `standalone`, and there an installed app has storage of its own. */
function OwnStorage({ isInstalled }: { readonly isInstalled: boolean }): JSX.Element | null {
  if (!('standalone' in navigator)) return null;
  return (
    <p class="hint">
      {isInstalled
        ? 'Games and designs from Safari don’t come here by themselves.'
        : 'On the home screen, this app won’t have the games and designs that are here in Safari.'}{' '}
      To carry them over, download them in Safari: a game from its ⋮, and a design from Design, Share. Then choose those
      files under Open a saved game in the home-screen app.
    </p>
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
    <>
      <OwnStorage isInstalled={isInstalled} />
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
    </>
  );
}
