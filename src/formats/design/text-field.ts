import type { Game } from '../../core/game.js';
import { tidy } from '../../core/words/text.js';
import type { Warn } from '../host.js';
import type { Field } from './outline.js';

export interface FieldContext extends Voice {
  readonly game: Game;
  /** For warnings about other files, which name their own places. */
  readonly report: Warn;
  /** `design.yaml, line 3`. */
  placeOf(field: Field): string;
  /** Notes where a rule or the deck was set, for faults that show only once all are put together. */
  locate(name: string, field: Field, detail?: string): void;
  /** The path of a file that the design names. */
  resolve(written: string): string;
}

/** How a field's reader speaks of it. Both put the file and line in front. */
export interface Voice {
  refuse(field: Field, why: string): Error;
  warn(field: Field, why: string): void;
}

/** The field's line, in the quotation marks that keep every character. */
function quotedLine({ name, written }: Field): string {
  const text = tidy(written)
    .slice(0, 400)
    .replace(/^"(.*)"$/, '$1');
  return `${name}: ${/["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`}`;
}

/** What YAML, without any error, takes out of the text or changes in it. */
function lossIn({ written, text = '', isShared }: Field): string | undefined {
  // The codes that programs write are taken as meant.
  if (written.startsWith('"') && /\\[^"/ux\s]/i.test(written.replaceAll('\\\\', '')))
    return 'YAML reads a backslash between double quotation marks as a code';
  if (/^(["'|>*]|!!str\s|$)/.test(written)) return undefined;
  if (/^[!&]/.test(written) && !isShared) return `YAML drops a first word that starts with ${written[0]}`;
  if (/^(null|~)(\s|$)/i.test(written) && text === '') return `YAML takes ${written.split(/\s/, 1)[0]} for nothing`;
  // A # with a space and words after it is the comment that it looks like.
  const [, rest] = /(?:^|\s)#(.*)/.exec(written.split('\n').at(-1) ?? '') ?? [];
  return rest === undefined || /^\s+[^\s\d]/.test(rest) ? undefined : 'YAML takes # for the start of a comment';
}

/** A field's text, if it has any. A number keeps its digits as written. */
export function plainText(field: Field, voice: Voice): string | undefined {
  if (field.value === null || field.text !== undefined) return field.text;
  throw voice.refuse(field, `${field.name} must be text. Put it in quotation marks if it starts with a bracket.`);
}

/** Words that no later check can vouch for, so they are refused if YAML would cut or change them. */
export function freeText(field: Field, voice: Voice): string | undefined {
  const loss = lossIn(field);
  if (loss) throw voice.refuse(field, `${loss}. To keep all of the ${field.name}, write:\n${quotedLine(field)}`);
  return plainText(field, voice);
}

/** A path as written, with forward slashes. A comment after a whole file name, or in place of one, is only a comment. */
export function pathText(field: Field, voice: Voice): string | undefined {
  const isWhole = /\.\w+$/.test(field.text ?? '') && !/^[!&"]/.test(field.written);
  const isLeftOut = field.value === null && !/^#\S.*\.\w+$/.test(field.written);
  return (isWhole || isLeftOut ? plainText : freeText)(field, voice)?.trim().replaceAll('\\', '/');
}
