import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { RETRY_MS } from './taps/timing.js';

/**
 * Loads a value, trying until it comes, and again whenever `key` changes. Meanwhile the last value stands. One that is
 * at hand is in the first frame, so slow work should wait for `painted`.
 */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, key: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  useLayoutEffect(() => {
    let wanted = true;
    const attempt = (): void => {
      if (!wanted) return;
      load()?.then(
        (loaded) => wanted && setValue(() => loaded),
        () => setTimeout(attempt, 2 * RETRY_MS),
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return value;
}

/** A picture's address, for as long as the component shows it. */
export function useAddress(load: () => Promise<Blob> | undefined, key: unknown): string | undefined {
  const address = useLoaded(() => load()?.then((picture) => URL.createObjectURL(picture)), key);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  return address;
}
