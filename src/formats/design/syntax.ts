// A parser says where it gave up, which is often not where the slip is. So likely slips are put right, one at a
// time, and the one after which the file reads further is the one reported.
import type { ErrorCode, YAMLError } from 'yaml';
import { quoted } from '../../core/words/text.js';
import { advice, firstError, type Mend, REMEDIES } from './mends.js';

/** Each trial parses the file again, so a long one gets few. */
const TRIAL_CHARACTERS = 2_000_000;
const LINES_ABOVE = 12;
const LONGEST_LINE = 400;
const QUOTE_IT = 'Put text that starts with a sign or holds a colon in quotation marks.';
const ONE_A_LINE = 'Each line needs a name, a colon, a space and a value, with rules indented alike.';

/** The parser's own messages speak of scalars, mappings and tokens. */
const CAUSES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'Between double quotation marks, write each backslash twice.',
  BAD_SCALAR_START: QUOTE_IT,
  BLOCK_AS_IMPLICIT_KEY: `${ONE_A_LINE} ${QUOTE_IT}`,
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  TAG_RESOLVE_FAILED: QUOTE_IT,
};

type PlacedMend = Mend & { readonly line: number };

/** The likeliest slip behind a source's first error, put right. */
function findMend(source: string, topNames: readonly string[]): PlacedMend | undefined {
  const before = firstError(source);
  if (before === undefined) return undefined;
  const lines = source.split('\n');
  const numbered = [...lines.entries()].filter(([, line]) => !/^\s*(#|$)/.test(line) && line.length <= LONGEST_LINE);
  const near = [
    ...numbered.filter(([index]) => index < before.line).slice(-LINES_ABOVE),
    ...numbered.filter(([index]) => index >= before.line).slice(0, 1),
  ];
  let budget = TRIAL_CHARACTERS;
  let best: { mend: PlacedMend; gain: number } | undefined;
  for (const remedy of REMEDIES) {
    for (const [index, line] of near) {
      const { why = '', text = line } = remedy(line, { lines, topNames }) ?? {};
      if (text === line) continue;
      budget -= source.length + 500 * (numbered.length + before.count);
      if (budget < 0) return best?.mend;
      const after = firstError(lines.with(index, text).join('\n'));
      const mend = { line: index + 1, why, text };
      if (after === undefined) return mend;
      // Slips often follow each other, and then mending the first only moves the error down the file.
      const hasMoved = after.line > before.line && after.line > mend.line && mend.line <= before.line;
      const worth = hasMoved ? 1 + Math.max(before.count - after.count, 0) : 0;
      if (worth > (best?.gain ?? 0)) best = { mend, gain: worth };
    }
  }
  return best?.mend;
}

function unclosed(source: string): string | undefined {
  const bare = source.replace(/"(?:[^"\\\n]|\\.){0,400}"|#.*/g, '');
  const count = (mark: string): number => bare.split(mark).length;
  for (const [open = '', close = ''] of ['{}', '[]']) {
    if (count(open) > count(close)) return `A ${open} is not closed: add its ${close}.`;
    if (count(open) < count(close)) return `There is a ${close} too many.`;
  }
  return bare.includes('"') ? 'A quotation mark is not closed.' : undefined;
}

/** A parser's error in the writer's terms. It completes a sentence that starts with the file's name and a comma. */
export function describeError(source: string, error: YAMLError, line: number, topNames: readonly string[]): string {
  if (error.code === 'RESOURCE_EXHAUSTION') return `line ${line}: this is nested too deeply for a design file.`;
  if (error.code === 'MULTIPLE_DOCS') {
    return `line ${line}: a second design starts here. Remove the --- line, or give each design its own file.`;
  }
  const mend = findMend(source, topNames);
  if (mend) return `line ${mend.line}: ${advice(mend)}`;
  const written = source.split('\n')[line - 1]?.trim();
  const cause = CAUSES[error.code] ?? unclosed(source) ?? (/^[{[]/.test(source) ? 'Check its commas.' : ONE_A_LINE);
  return `line ${line}: this is not valid YAML or JSON${written ? `, at ${quoted(written)}` : ''}. ${cause}`;
}
