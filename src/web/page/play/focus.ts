import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Place } from '../../../referee/panel.js';

/**
 * Keeps a place in the middle of a zoomed board while the controls take and give back room. Once a finger has
 * scrolled or picked a cell the board stays where it is, until the next step, and only keeps the pick in view.
 */
export function useFocus(
  frame: RefObject<HTMLElement | null>,
  { x, y }: Place,
  scale: number | undefined,
  step: unknown,
): void {
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box || !scale) return;
    let isSteered = false;
    const steer = (): void => {
      isSteered = true;
    };
    const look = (): void => {
      if (!isSteered) box.scrollTo(x * scale - box.clientWidth / 2, y * scale - box.clientHeight / 2);
      box.querySelector('.picked')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    };
    // Its first call comes between the next layout and its paint.
    const sizes = new ResizeObserver(look);
    sizes.observe(box);
    for (const type of ['pointerdown', 'wheel']) box.addEventListener(type, steer, { passive: true });
    return () => {
      sizes.disconnect();
      for (const type of ['pointerdown', 'wheel']) box.removeEventListener(type, steer);
    };
  }, [x, y, scale, step]);
}
