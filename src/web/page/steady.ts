import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** About as long as a finger takes to land once its owner has decided. */
const SETTLE_MS = 350;

/**
 * When `meaning` changes, the element ignores pointers for a moment, so a tap aimed at the old buttons
 * never lands on the new. If the change took the focused button away, the element takes the focus.
 */
export function useSteady(meaning: string): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const steadied = isFirst.current ? null : element.current;
    isFirst.current = false;
    steadied?.classList.add('settling');
    if (document.activeElement === document.body) steadied?.focus({ preventScroll: true });
    const timer = setTimeout(() => steadied?.classList.remove('settling'), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return element;
}
