import { newId } from '../../web/page/ids.js';

/** Safari 15.0 has no BroadcastChannel, but every browser tells its other tabs of a change to localStorage. */
const KEY = 'printplay-changed';

export function tellOtherTabs(): void {
  try {
    localStorage.setItem(KEY, newId());
  } catch {
    // No harm is done: other tabs read storage again when they are shown, and an outdated write is refused.
  }
}

/** Calls `look` whenever another tab may have changed the stored games. */
export function hearOtherTabs(look: () => void): void {
  addEventListener('storage', ({ key }) => key === KEY && !document.hidden && look());
  document.addEventListener('visibilitychange', () => !document.hidden && look());
}
