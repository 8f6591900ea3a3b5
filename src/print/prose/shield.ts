import { isolated } from '../text/direction.js';

/** Punctuation in data hides at this offset in a private-use plane while Markdown is read. */
const HIDDEN = 0xf0000;

export function shield(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, (mark) => String.fromCodePoint(HIDDEN + mark.charCodeAt(0)));
}

export function unshield(text: string): string {
  return text.replace(/[\u{f0000}-\u{f007f}]/gu, (mark) => String.fromCharCode((mark.codePointAt(0) ?? 0) - HIDDEN));
}

/**
 * A template's data, made safe: no value can be taken for Markdown or turn its neighbours round, numbers are text so that Handlebars
 * never adds two up, and asking for a field that isn't there is an error, also inside `#if` and `#each`.
 */
export function shielded(
  value: unknown,
  names: readonly string[],
  unknownField: (name: string, known: readonly string[]) => Error,
): unknown {
  if (typeof value === 'string' || typeof value === 'number') return shield(isolated(String(value), names));
  if (Array.isArray(value)) return value.map((item) => shielded(item, names, unknownField));
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, shielded(item, names, unknownField)]),
  );
  return new Proxy(fields, {
    get(target, name) {
      if (typeof name === 'string' && !(name in target)) throw unknownField(name, Object.keys(target));
      return Reflect.get(target, name);
    },
  });
}
