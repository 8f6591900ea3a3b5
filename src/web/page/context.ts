import { type ComponentType, createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { PageLook } from '../../referee/panel.js';
import type { Answer, Connection, Marks, Questions, SavedGame } from '../protocol.js';
import type { Sheets } from './sheets/stack.js';
import type { Desk } from './taps/desk.js';
import { keep, kept } from './taps/kept.js';
import { RETRY_MS } from './taps/timing.js';
import type { Tray } from './taps/tray.js';

/** All that differs between the served page and any other. */
export interface PageHost {
  readonly connection: Connection;
  fontUrl(name: string): string;
  /** Screens of the host's own, offered with what is on the table. */
  readonly screens?: readonly { readonly title: string; readonly Screen: ComponentType }[];
  /** In place of the list of games, while none is on the table. */
  readonly Home?: ComponentType;
  /** Under the header of every screen, for what must stay in view. */
  readonly Banner?: ComponentType;
  /** Shown with the list of games, for the one on the table. */
  readonly TableTools?: ComponentType;
  /** Shown under each saved game. `changed` has the list read again. */
  readonly SaveTools?: ComponentType<{ readonly save: SavedGame; readonly changed: () => void }>;
}

export interface Page {
  readonly host: PageHost;
  readonly desk: Desk;
  readonly tray: Tray;
  readonly sheets: Sheets;
  /** That of the game on the table. */
  readonly look: Look;
}

/** A game's colours and pictures, each as soon as it has come. The pictures are addresses. */
export type Look = Partial<PageLook & Marks>;

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (page === undefined) throw new Error('There is no page above this component.');
  return page;
}

/** Loads a value, trying until it comes, and again whenever `key` changes. Meanwhile the last value stands. */
export function useLoaded<Value>(load: () => Promise<Value> | undefined, key: unknown): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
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

/** The room's answer, asked for again whenever the question or `key` changes. */
export function useAnswer<Name extends keyof Questions>(
  key: unknown,
  name: Name,
  ...about: Parameters<Questions[Name]>
): Answer<Name> | undefined {
  const { connection } = usePage().host;
  return useLoaded(() => connection.ask(name, ...about), JSON.stringify([key, about]));
}

export function useLook(connection: Connection, game: string | undefined): Look {
  const address = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const marks = async (id: string): Promise<Marks> => {
    const { emblem, pawns, hasFigures } = await connection.ask('marks', id);
    return { emblem: address(emblem), pawns: pawns.map(address), hasFigures };
  };
  return {
    ...useLoaded(() => (game ? connection.ask('look', game) : undefined), game),
    ...useLoaded(() => (game ? marks(game) : undefined), game),
  };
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
