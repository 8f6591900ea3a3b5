import { Problem } from '../../core/problem.js';
import { type PageHost, usePage } from '../../web/page/context.js';
import type { Client } from '../../web/page/taps/client.js';
import type { StoredRoom } from './stored-room.js';

export interface AppHost extends PageHost {
  readonly stored: StoredRoom;
}

export function useStoredRoom(): StoredRoom {
  return (usePage().host as AppHost).stored;
}

/** Shows a `Problem` as a notice. */
export async function telling(client: Client, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    client.tell(error.message);
  }
}
