const WIDE =
  /[\u1100-\u115f\u2e80-\ua4cf\uac00-\ud7a3\uf900-\ufaff\uff00-\uff60\u{1f300}-\u{1faff}\u{20000}-\u{3fffd}]/gu;
const ZERO_WIDTH = /[\u0300-\u036f]|\u200d|\ufe0f/g;

/** The terminal columns that text fills. */
function widthOf(text: string): number {
  return [...text.replace(ZERO_WIDTH, '').replace(WIDE, '  ')].length;
}

/** Joins items into lines no wider than `width`, breaking only between items. */
export function flow(items: readonly string[], width: number, gap = ' '): string[] {
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.at(-1);
    if (last !== undefined && widthOf(last + gap + item) <= width) lines[lines.length - 1] = last + gap + item;
    else lines.push(item);
  }
  return lines;
}

export function wrap(text: string, width: number): string[] {
  return widthOf(text) <= width ? [text] : flow(text.split(' '), width);
}

/** Lines up cells in columns. Those whose index is in `right` are set flush right. */
export function tabulate(rows: readonly (readonly string[])[], right: readonly number[] = []): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  const padded = (cell: string, column: number): string => {
    const padding = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return right.includes(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

/** One character for each player on a text board: initials if they all differ, otherwise seat numbers. */
export function playerMarks(names: readonly string[]): string[] {
  const initials = names.map((name) => name.normalize('NFD').charAt(0).toUpperCase());
  const usable = new Set(initials).size === names.length && initials.every((initial) => /^[A-Z]$/.test(initial));
  return usable ? initials : names.map((_, seat) => String(seat + 1));
}
