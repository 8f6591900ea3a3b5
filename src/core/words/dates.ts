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
