/** Browsers allow this only on HTTPS or localhost, and drop it whenever the page is hidden. Safari wants a tap first. */
export function keepAwake(): void {
  const request = (): void => {
    if (document.hidden || !('wakeLock' in navigator)) return;
    navigator.wakeLock.request('screen').catch(() => addEventListener('click', request, { once: true }));
  };
  document.addEventListener('visibilitychange', request);
  request();
}
