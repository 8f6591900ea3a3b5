import { parseDocument } from 'yaml';
import { counted } from '../../core/words/phrases.js';
import { fold } from '../../core/words/text.js';

const ENTRY = /^(\s*"?[\p{L}$][\p{L}\d _-]*"?:\s+)(\S.*)$/u;

export interface Mend {
  readonly why: string;
  /** The line put right. Empty if it should go. */
  readonly text: string;
}

interface Surroundings {
  readonly lines: readonly string[];
  /** The names that belong at the left edge. */
  readonly topNames: readonly string[];
}

type Remedy = (line: string, surroundings: Surroundings) => Mend | undefined;

export function advice({ why, text }: Mend): string {
  return text === '' ? `${why} Remove the line.` : `${why} Write it as:\n${text}`;
}

/** Text in the quotation marks that keep every character of it. */
export function inQuotes(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}

const indentOf = (line: string): string => line.slice(0, line.length - line.trimStart().length);

/** `rows:9`, `rows = 9` and `rows 9`, which YAML takes for plain words. */
export function mendColon(line: string): Mend | undefined {
  const [, name, mark, value] =
    /^(\s*[a-z][\w-]*)(\s*:(?=\S)|\s*[=：;]\s*| +(?!.*:)|$)(.*)$/i.exec(line.trimEnd()) ?? [];
  if (name === undefined || /^\s*:(\s|$)/.test(`${mark}${value}`)) return undefined;
  const why = mark?.trim() === ':' ? 'a space must follow the colon.' : 'a colon and a space must follow the name.';
  return { why, text: `${name}: ${value}`.trimEnd() };
}

/** Between double quotes a backslash starts a code, so `\n` in a path is a line break. */
export function mendBackslashes(line: string): Mend | undefined {
  const [found, text = ''] = /"([^"]*\\[^"]*)"/.exec(line) ?? [];
  if (found === undefined) return undefined;
  const why = 'a backslash between double quotation marks is read as a code.';
  const isJson = /"\s*:/.test(line);
  const kept = isJson ? JSON.stringify(text) : inQuotes(text);
  const isPath = /\.\w+$/.test(text);
  const fixed = line.replace(found, () => (isPath ? found.replace(/\\+/g, '/') : kept));
  return { why: isPath ? `${why} Forward slashes work on every system.` : why, text: fixed };
}

const quoteValue: Remedy = (line) => {
  const [, lead, rest = ''] = ENTRY.exec(line.trimEnd()) ?? [];
  if (lead === undefined) return undefined;
  const isJson = lead.includes('"');
  const comma = isJson && rest.endsWith(',') ? ',' : '';
  const value = rest.slice(0, rest.length - comma.length);
  if (!firstError(`name: ${value}`) || /^[[{]$|^\{.*:.*\}|^\[[\d\s,]*\]$/.test(value)) return undefined;
  const [first = ''] = value;
  const closer = { '[': ']', '{': '}', '"': '"' }[first];
  if (closer && !value.includes(closer, 1)) {
    const mark = first === '"' ? 'quotation mark' : first;
    return { why: `the ${mark} is not closed.`, text: `${lead}${value.replace(/['”]?$/, closer)}${comma}` };
  }
  const inner = /^(["'])(.*)\1$/.exec(value)?.[2];
  const text = `${lead}${(isJson ? JSON.stringify : inQuotes)(inner ?? value)}${comma}`;
  if (inner !== undefined) return { why: `the ${first} inside the text ends it early.`, text };
  const cause = /[\p{L}\d]/u.test(first) ? 'holds a colon' : `starts with ${first}`;
  return { why: `text that ${cause} must be put in quotation marks.`, text };
};

/** Fields go to the left edge, and rules line up with most of their fellows. */
const reindent: Remedy = (line, { lines, topNames }) => {
  const isTop = (other: string): boolean => topNames.includes(fold(other.split(':', 1)[0] ?? ''));
  const indents = lines.filter((other) => /^ +[\w-]+:/.test(other) && !isTop(other)).map(indentOf);
  const votes = (indent: string): number => indents.filter((other) => other === indent).length;
  const indent = isTop(line) ? '' : indents.slice(0, 20).reduce((a, b) => (votes(b) > votes(a) ? b : a), '  ');
  const why = indentOf(line).includes('\t')
    ? 'lines are indented with spaces, not tabs.'
    : `the line is out of step with the others: it needs ${counted(indent.length, 'space')} in front.`;
  return { why, text: indent + line.trim() };
};

const rewrite =
  (why: string, pattern: RegExp, replacement: string): Remedy =>
  (line) => ({ why, text: line.replace(pattern, replacement) });

/** Each gives a line put right, likeliest first. */
export const REMEDIES: readonly Remedy[] = [
  rewrite('this is left over from pasting.', /^\s*```.*/, ''),
  rewrite('in a design, a comment starts with #.', /^(\s*)(\/\/|;|\/\*)/, '$1#'),
  mendBackslashes,
  mendColon,
  rewrite('a comma is missing at the end of the line.', /^(\s*".*[^\s,{[])\s*$/, '$1,'),
  rewrite('a comma is missing.', /(["\d\]}])( +"[\w-]+"\s*:)/, '$1,$2'),
  rewrite('there is a comma too many.', /,\s*,/, ','),
  rewrite('quotation marks must be straight, not curly.', /[“”„]/g, '"'),
  rewrite('each rule goes on an indented line of its own.', /^(rules:) +(?=[\w-]+: )/i, '$1\n  '),
  rewrite('each rule goes on a line of its own.', /^( +)([\w-]+: [\w-]+)[,;]? +(?=[\w-]+: )/, '$1$2\n$1'),
  quoteValue,
  rewrite('a dash starts a list, and this is not one.', /^(\s*)- +(?=[\w-]+:)/, '$1'),
  reindent,
];

/** The line of a source's first error, and how many it has. */
export function firstError(source: string): { line: number; count: number } | undefined {
  const { errors } = parseDocument(source, { prettyErrors: false, logLevel: 'error', uniqueKeys: false });
  return errors[0] && { line: source.slice(0, errors[0].pos[0]).split('\n').length, count: errors.length };
}
