/** `3 steps`, `1 step`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** `7,776`. Done by hand because the first use of Intl costs a short command a fifth of its time. */
export function grouped(count: number): string {
  return String(count).replace(/^(-?\d+)/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** `Red, Blue and Green`. */
export function listed(items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** `A1, A2 and 7 more`: a list of over `most` items is cut to the first so many. */
export function someOf(items: readonly string[], most: number, shown = most - 1): string {
  return listed(items.length > most ? [...items.slice(0, shown), `${grouped(items.length - shown)} more`] : items);
}

/** `+1`, `−1`, `0`. */
export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace('-', '−');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `37%`, or `37.2%` with one decimal. */
export function percent(share: number, decimals = 0): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

function two(number: number): string {
  return String(number).padStart(2, '0');
}

/** Such as 2026-12-25, by this device's clock. Saves keep UTC, in which an evening's game may fall on the next day. */
export function localDay(date: Date): string {
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** Such as 19:05. */
export function localTime(date: Date): string {
  return `${two(date.getHours())}:${two(date.getMinutes())}`;
}
