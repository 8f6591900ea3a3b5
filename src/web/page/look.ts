import type { PageLook } from '../../referee/panel.js';
import type { Connection, Marks } from '../protocol.js';
import { useLoaded } from './loading.js';

/** A game's colours and pictures, each as soon as it has come. The pictures are addresses. */
export type Look = Partial<PageLook & Marks>;

/** What has come so far, by game, so that a later screen has it from its first drawing. */
const looks = new Map<string, Look>();

function learn(game: string, part: Look): Look {
  looks.set(game, { ...looks.get(game), ...part });
  return part;
}

async function loadColours(connection: Connection, game: string): Promise<Look> {
  return learn(game, await connection.ask('look', game));
}

async function loadMarks(connection: Connection, game: string): Promise<Look> {
  const address = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const { emblem, pawns, hasFigures } = await connection.ask('marks', game);
  return learn(game, { emblem: address(emblem), pawns: pawns.map(address), hasFigures });
}

/** Gets a game's look ahead of the screen that needs it. */
export function loadLook(connection: Connection, game: string): Promise<unknown> {
  return Promise.all([loadColours(connection, game), loadMarks(connection, game)]);
}

export function useLook(connection: Connection, game: string | undefined): Look {
  const look = looks.get(game ?? '') ?? {};
  useLoaded(() => (game && !look.palette ? loadColours(connection, game) : undefined), game);
  useLoaded(() => (game && !look.pawns ? loadMarks(connection, game) : undefined), game);
  return look;
}

function channels(colour: string): number[] {
  return [1, 3, 5].map((index) => Number.parseInt(colour.slice(index, index + 2), 16));
}

/** Safari 15 has no `color-mix`. */
function mixed(colour: string, other: string, share: number): string {
  const others = channels(other);
  const blend = channels(colour).map((value, index) => Math.round(value * (1 - share) + (others[index] ?? 0) * share));
  return `#${blend.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

const loaded = new Set<string>();

export function loadFace(name: string, fontUrl: (name: string) => string): void {
  if (loaded.has(name)) return;
  loaded.add(name);
  document.fonts.add(new FontFace(name, `url("${fontUrl(name)}")`, { weight: '400 700', display: 'swap' }));
}

function tintBrowser(colour: string): void {
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', colour);
}

/** Gives the style sheets a game's colours and faces. */
export function dress({ palette, faces }: Partial<PageLook>, fontUrl: (name: string) => string): void {
  if (palette === undefined) return;
  const { ink, paper, band, accent } = palette;
  const colours = {
    ...palette,
    'ink-soft': mixed(ink, paper, 0.2),
    'ink-line': mixed(ink, paper, 0.5),
    'ink-faint': mixed(ink, paper, 0.84),
    'paper-warm': mixed(accent, '#ffffff', 0.72),
    night: mixed(ink, '#000000', 0.5),
    'night-card': mixed(ink, paper, 0.06),
    'night-warm': mixed(ink, accent, 0.22),
  };
  const { style } = document.documentElement;
  for (const [name, colour] of Object.entries(colours)) style.setProperty(`--${name}`, colour);
  tintBrowser(band);
  for (const role of ['title', 'heading'] as const) {
    const name = faces?.[role];
    style.setProperty(`--${role}-face`, name ? `"${name}"` : 'var(--text-face)');
    if (name) loadFace(name, fontUrl);
  }
}

/** Back to the page's own colours and faces. */
export function undress(): void {
  const { documentElement } = document;
  if (!documentElement.hasAttribute('style')) return;
  documentElement.removeAttribute('style');
  tintBrowser(getComputedStyle(documentElement).getPropertyValue('--band').trim());
}
