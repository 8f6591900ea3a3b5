import { hasControls, quoted, tidy } from '../../core/words/text.js';
import { advice, inQuotes, mendBackslashes, mendColon } from './mends.js';
import type { Field } from './outline.js';

/** How a field's reader speaks of it. Both put the file and line in front. */
export interface Voice {
  refuse(field: Field, why: string): Error;
  warn(field: Field, why: string): void;
}

function quotedLine({ name, written }: Field): string {
  return `${name}: ${inQuotes(tidy(written).slice(0, 400))}`;
}

/** Whether double quotes turned a backslash into something else. The codes that programs write are taken as meant. */
function hasSlippedCode({ written }: Field): boolean {
  return written.startsWith('"') && /\\[^"/ux\s]/i.test(written.replaceAll('\\\\', ''));
}

/** What YAML took out of unquoted text. */
function cutFrom({ written, text = '', isShared }: Field): string | undefined {
  if (/^(["'|>*]|!!str\s|$)/.test(written)) return undefined;
  if (written.startsWith('!')) return 'YAML drops a first word that starts with !';
  if (written.startsWith('&')) return isShared ? undefined : 'YAML drops a first word that starts with &';
  if (/^(null|~)(\s|$)/i.test(written) && text === '') return `YAML takes ${written.split(/\s/, 1)[0]} for nothing`;
  // A comment on a line above the text cuts nothing, and one set apart or in lower case is plainly meant as one.
  const [, gap, rest] = /(?:^|(\s?\s))#(.*)/.exec(written.split('\n').at(-1) ?? '') ?? [];
  if (rest === undefined) return undefined;
  const isMeant = /^\s+\p{Ll}/u.test(rest) || (gap?.length === 2 && /^\s+\D/.test(rest));
  return isMeant ? undefined : 'YAML takes # for the start of a comment';
}

/** A field's text, if it has any. A number keeps its digits as written. */
export function plainText(field: Field, voice: Voice): string | undefined {
  if (field.value === null || field.text !== undefined) return field.text;
  const why = `${field.name} must be text`;
  throw voice.refuse(
    field,
    /^[[{][^\n]*$/.test(field.written)
      ? advice({ why: `${why}, and text in brackets must be inside quotation marks.`, text: quotedLine(field) })
      : `${why}, on the same line as its name.`,
  );
}

/** Words that no later check can vouch for, so anything that YAML cut or changed in them is pointed out. */
export function freeText(field: Field, voice: Voice): string | undefined {
  const text = plainText(field, voice);
  const outcome = `so the ${field.name} is ${text ? `read as ${quoted(tidy(text))}` : 'left out'}.`;
  const cut = cutFrom(field);
  if (cut) voice.warn(field, `${cut}, ${outcome} To keep all of it, write:\n${quotedLine(field)}`);
  const codes = hasSlippedCode(field) && mendBackslashes(`${field.name}: ${field.written.slice(0, 400)}`);
  if (codes) {
    const message = advice(codes);
    if (hasControls(tidy(text ?? ''))) throw voice.refuse(field, message);
    voice.warn(field, message);
  }
  const joined = /^[^"'|>][^\n]*\n\s*([a-z-]+[:=]\S.*)/i.exec(field.written.slice(0, 400))?.[1];
  const mend = joined && mendColon(joined);
  if (mend)
    voice.warn(field, `the next line is joined to it, ${outcome} If it is a line of its own, write:\n${mend.text}`);
  return text;
}

/** A path as written, with forward slashes. A comment after a whole file name is only a comment. */
export function pathText(field: Field, voice: Voice): string | undefined {
  if (hasSlippedCode(field)) {
    const mend = mendBackslashes(`${field.name}: ${field.written.slice(0, 400)}`);
    if (mend) throw voice.refuse(field, advice(mend));
  }
  const isWhole = /\.\w+$/.test(field.text ?? '') && !/^[!&]/.test(field.written);
  const isLeftOut = field.value === null && !/^#\S.*\.\w+$/.test(field.written);
  const text = isWhole || isLeftOut ? plainText(field, voice) : freeText(field, voice);
  return text?.trim().replaceAll('\\', '/');
}
