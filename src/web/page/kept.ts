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

/** Stands in for the device's storage, where that is forbidden. */
const unstored = new Map<string, string>();

/** What the device keeps from one visit to the next. */
export function remembered<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(unstored.get(name) ?? localStorage.getItem(`printplay-${name}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(`printplay-${name}`, JSON.stringify(value));
  } catch {
    unstored.set(name, JSON.stringify(value));
  }
}

type Preference = 'every-die' | 'read-aloud';

/** A choice that the device remembers. Each is off until it is chosen. */
export function prefers(name: Preference): boolean {
  return remembered(name) === true;
}

export function prefer(name: Preference, isOn: boolean): void {
  remember(name, isOn);
}
