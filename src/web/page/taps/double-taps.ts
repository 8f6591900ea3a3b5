import type { Client } from './client.js';
import { DOUBLE_TAP_MS } from './timing.js';

/** How far a finger strays between the two halves of a double tap. */
const STRAY_PIXELS = 36;

function flash(x: number, y: number): void {
  document.querySelector('.once')?.remove();
  const mark = Object.assign(document.createElement('output'), { className: 'once', textContent: 'Counted once' });
  mark.style.left = `${Math.min(Math.max(x, 64), innerWidth - 64)}px`;
  mark.style.top = `${y < 90 ? y + 40 : y - 60}px`;
  mark.onanimationend = () => mark.remove();
  document.querySelector('header')?.append(mark);
}

/**
 * The second half of a double tap would land on whatever the first half brought up, so it is stopped before any
 * control sees it. Only a run of taps on controls marked `data-repeats` is let through.
 */
export function stopDoubleTaps(client: Client): void {
  let last: { readonly control: Element; readonly x: number; readonly y: number; readonly at: number } | undefined;

  function onClick(event: MouseEvent): void {
    const control = event.target instanceof Element ? event.target.closest('button, summary, [data-repeats]') : null;
    const [before, at] = [last, client.pressedAt ?? Date.now()];
    setTimeout(() => (client.pressedAt = undefined));
    last = control ? { control, x: event.clientX, y: event.clientY, at: Date.now() } : undefined;
    if (!before || !last || [before, last].every((tap) => tap.control.hasAttribute('data-repeats'))) return;
    // A slow answer changes the screen long after the tap, and an impatient finger may be on its way by then.
    const isSoon = at - Math.max(before.at, client.ownChangeAt) < DOUBLE_TAP_MS;
    if (!isSoon || Math.hypot(last.x - before.x, last.y - before.y) > STRAY_PIXELS) return;
    event.preventDefault();
    event.stopPropagation();
    // Still the first tap's control, so that a third tap is stopped too.
    last = { ...before, at: last.at };
    flash(last.x, last.y);
  }

  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') last = undefined;
    else if (event.repeat && event.target instanceof HTMLButtonElement) event.preventDefault();
    client.pressedAt = undefined;
  }

  addEventListener('pointerdown', () => (client.pressedAt = Date.now()), true);
  addEventListener('pointercancel', () => (client.pressedAt = undefined), true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
}
