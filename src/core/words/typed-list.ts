/** An item without the quotes round it. */
export function unquoted(text: string): string {
  return /^["'“”‘„«](.*)["'”’“»]$/.exec(text)?.[1]?.trim() ?? text;
}

/**
 * The items of a typed list, with their own spaces and quotes. Commas separate them; if it has none outside quotes,
 * semicolons do; and if it has neither, spaces.
 */
export function splitAsTyped(typed: string): string[] {
  // Likeliest first. PowerShell turns the commas of an unquoted list into spaces.
  const separators = [/[,，、]/g, /[;；]/g, /[\t\p{Zs}]+/gu];
  // Marks count as quotes only round a whole item, so that O'Neil and D'Arcy keep theirs.
  const quoted = /(^|[,，、;；\s])(["“”„«][^"“”»]*["“”»]|['‘](?:[^'’]|['’](?=\p{L}))*['’])(?=\s*(?:$|[,，、;；])|\s)/gu;
  const text = typed.trim();
  const masked = text.replace(quoted, (_, gap: string, item: string) => gap + '_'.repeat(item.length));
  const gaps = separators.map((separator) => [...masked.matchAll(separator)]).find((found) => found.length > 0) ?? [];
  const starts = [0, ...gaps.map((gap) => gap.index + gap[0].length)];
  const items = starts.map((start, index) => text.slice(start, gaps[index]?.index));
  return items.length > 1 && items.at(-1) === '' ? items.slice(0, -1) : items;
}

/** The same items, bare. */
export function splitList(typed: string): string[] {
  return splitAsTyped(typed).map((item) => unquoted(item.trim()));
}

/** For items that never hold a separator, so that any mixture of separators and quotes will do. */
export function splitWords(typed: string): string[] {
  return typed.match(/[^\s,，、;；"'“”‘’]+/g) ?? [typed];
}
