import { constants } from 'node:os';
import { ifPossible } from '../files/failures.js';

/** Signals that end a process without its `exit` event. Windows sends SIGHUP when a console is closed. */
const SIGNALS = ['SIGHUP', 'SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGBREAK'] as const;

const chores = new Set<() => void>();

function doChores(): void {
  for (const chore of chores) ifPossible(chore);
}

function onSignal(signal: NodeJS.Signals): void {
  // Another listener, such as the server's, stops the process in its own way.
  if (process.listenerCount(signal) > 1) return;
  doChores();
  listen(false);
  // Node restores the terminal only for a signal that nobody has listened for.
  ifPossible(() => process.stdin.isRaw && process.stdin.setRawMode(false));
  // Dying of the signal tells the parent what happened. Windows can't send most of them.
  ifPossible(() => process.kill(process.pid, signal));
  process.exit(128 + constants.signals[signal]);
}

function listen(on: boolean): void {
  if (on) process.on('exit', doChores);
  else process.off('exit', doChores);
  for (const signal of SIGNALS) {
    if (on) process.prependListener(signal, onSignal);
    else process.off(signal, onSignal);
  }
}

/** Does a chore once: when the function returned is called, or else as the process ends, even by a signal. */
export function beforeLeaving(work: () => void): () => void {
  const chore = (): void => {
    if (!chores.delete(chore)) return;
    try {
      work();
    } finally {
      if (chores.size === 0) listen(false);
    }
  };
  if (chores.size === 0) listen(true);
  chores.add(chore);
  return chore;
}
