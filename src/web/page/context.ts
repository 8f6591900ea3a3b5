import { type ComponentType, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Answer, Connection, Questions, SavedGame } from '../protocol.js';
import { useLoaded } from './loading.js';
import type { Look } from './look.js';
import type { Sheets } from './sheets/stack.js';
import type { Client } from './taps/client.js';
import type { Tray } from './taps/tray.js';

/** All that differs between the served page and any other. */
export interface PageHost {
  readonly connection: Connection;
  fontUrl(name: string): string;
  /** Screens of the host's own, offered with what is on the table. */
  readonly screens?: readonly { readonly title: string; readonly Screen: ComponentType<{ readonly game?: string }> }[];
  /** In place of the list of games, while none is on the table. */
  readonly Home?: ComponentType;
  /** Under the header of every screen, for what must stay in view. */
  readonly Banner?: ComponentType;
  /** For a host that keeps designs: the choice of one in place of the edition's, and a hook whose value changes with them. */
  readonly designs?: { readonly Choice: ComponentType<{ readonly game: string }>; useStamp(): string };
  /** Shown with the list of games, for the one on the table. */
  readonly TableTools?: ComponentType;
  /** Offered with Rematch, once a game is won. */
  readonly AfterGame?: ComponentType;
  /** Shown under each saved game. `changed` has the list read again. */
  readonly SaveTools?: ComponentType<{ readonly save: SavedGame; readonly changed: () => void }>;
}

export interface Page {
  readonly host: PageHost;
  readonly client: Client;
  readonly tray: Tray;
  readonly sheets: Sheets;
  /** That of the game on the table. */
  readonly look: Look;
}

export const PageContext = createContext<Page | undefined>(undefined);

export function usePage(): Page {
  const page = useContext(PageContext);
  if (page === undefined) throw new Error('There is no page above this component.');
  return page;
}

/** The room's answer, asked for again whenever the question or `key` changes. */
export function useAnswer<Name extends keyof Questions>(
  key: unknown,
  name: Name,
  ...about: Parameters<Questions[Name]>
): Answer<Name> | undefined {
  const { connection, designs } = usePage().host;
  return useLoaded(() => connection.ask(name, ...about), JSON.stringify([key, about, designs?.useStamp()]));
}

/** Takes or frees a seat, and says how that went. Undefined where there is only one device. */
export function useSeats(): ((verb: 'take' | 'free', name: string) => Promise<boolean>) | undefined {
  const { client, host } = usePage();
  const { seats } = host.connection;
  return (
    seats &&
    (async (verb, name) => {
      const { ok, say } = await seats[verb](name).catch(() => ({ ok: false, say: 'No answer came. Try again.' }));
      if (!ok) client.tell(say);
      return ok;
    })
  );
}
