import type { Sitting } from '../referee/save-file.js';

let current: () => Sitting | undefined = () => undefined;

/** Lets the screens beside the referee start from the rules that are being played. */
export function followTable(table: () => Sitting | undefined): void {
  current = table;
}

export function onTable(): Sitting | undefined {
  return current();
}
