import { Problem } from '../../core/problem.js';
import { type PageHost, usePage } from '../../web/page/context.js';
import type { Desk } from '../../web/page/taps/desk.js';
import type { StoredRoom } from './stored-room.js';

export interface AppHost extends PageHost {
  readonly stored: StoredRoom;
}

export function useStoredRoom(): StoredRoom {
  return (usePage().host as AppHost).stored;
}

/** Shows a `Problem` as a notice. */
export async function telling(desk: Desk, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    desk.tell(error.message);
  }
}
