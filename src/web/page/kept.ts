import { useState } from 'preact/hooks';

/** What a tab keeps across a reload. Where storage is full or forbidden it keeps nothing, and play goes on. */
export function keep(name: string, value: unknown): void {
  try {
    if (value === undefined) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Nothing that is kept here has been confirmed to anybody.
  }
}

export function kept<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** State that outlasts its component and a reload, for as long as `scope` stays the same. */
export function useKept<Value>(name: string, scope: unknown): [Value | undefined, (value: Value | undefined) => void] {
  const [held, setHeld] = useState(() => kept<{ scope: unknown; value: Value | undefined }>(name));
  const set = (value: Value | undefined): void => {
    keep(name, { scope, value });
    setHeld({ scope, value });
  };
  return [held?.scope === scope ? held?.value : undefined, set];
}
