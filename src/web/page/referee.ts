import { createContext } from 'preact';
import { useContext, useEffect, useRef, useState } from 'preact/hooks';
import type { Outcome, Snapshot } from '../protocol.js';
import { follow, get, type Link, post } from './connection.js';

/** The page's side of the conversation with the referee. */
export interface Referee {
  readonly snapshot: Snapshot | undefined;
  readonly link: Link;
  /** A change of ours is on its way. */
  readonly busy: boolean;
  /** A refusal or a hint, for this device alone. */
  readonly notice: string;
  tell(notice: string): void;
  /** Sends a change against the revision that was showing when the finger came down. */
  change(path: string, fields?: object): Promise<Outcome>;
  send(line: string): Promise<Outcome>;
}

export const RefereeContext = createContext<Referee | undefined>(undefined);

export function useReferee(): Referee {
  const referee = useContext(RefereeContext);
  if (referee === undefined) throw new Error('There is no referee above this component.');
  return referee;
}

export function useConnection(): Referee {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [link, setLink] = useState<Link>('connecting');
  const [busy, setBusy] = useState(false);
  const [notice, tell] = useState('');
  const latest = useRef<Snapshot | undefined>(undefined);
  const pressedAt = useRef<number | undefined>(undefined);

  function receive(next: Snapshot): void {
    const shown = latest.current;
    if (shown?.run === next.run && shown.sequence >= next.sequence) return;
    latest.current = next;
    setSnapshot(next);
    tell('');
  }

  useEffect(() => {
    void follow(receive, setLink);
    addEventListener('pointerdown', () => (pressedAt.current = latest.current?.revision), true);
    // After the click has been handled, or when there will be none.
    for (const type of ['click', 'pointercancel', 'keydown'])
      addEventListener(type, () => setTimeout(() => (pressedAt.current = undefined)));
  }, []);

  async function change(path: string, fields: object = {}): Promise<Outcome> {
    const revision = pressedAt.current ?? latest.current?.revision;
    pressedAt.current = undefined;
    setBusy(true);
    const outcome = await post(path, { revision, ...fields });
    // The stream has usually brought the new state already.
    if (outcome.revision !== undefined && outcome.revision !== latest.current?.revision) {
      await get('snapshot').then(
        async (response) => receive((await response.json()) as Snapshot),
        () => undefined,
      );
    }
    setBusy(false);
    tell(outcome.ok ? '' : outcome.say);
    return outcome;
  }

  return { snapshot, link, busy, notice, tell, change, send: (line) => change('command', { line }) };
}

/** Asks the server for something when a component appears, and again whenever `key` changes or the link returns. */
export function useFetched<Value>(
  path: string,
  key: unknown,
  read: (response: Response) => Promise<Value>,
): Value | undefined {
  const [value, setValue] = useState<Value>();
  const live = useReferee().link === 'live';
  useEffect(() => {
    let wanted = live;
    if (live)
      get(path)
        .then(read)
        .then(
          (fetched) => wanted && setValue(fetched),
          () => undefined,
        );
    return () => {
      wanted = false;
    };
  }, [path, key, live]);
  return value;
}
