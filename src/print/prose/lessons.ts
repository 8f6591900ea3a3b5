import { isolated } from '../text/direction.js';
import { shield } from './shield.js';
import type { Markdown, Templates } from './templates.js';

/** Something that a design adds to its game, and that a sheet must teach: a house rule, or a word that one uses. */
export interface Lesson {
  readonly name: string;
  readonly text: string;
  /** The names of its figures: one to stand beside a paragraph, and a wordless one for within a line. */
  readonly mark: string | false;
  readonly icon: string | false;
}

/** An aid is for a glance, so it holds about this many characters of lessons and leaves the rest to the rule sheet. */
const MOST_ON_AID = 1000;
const END_NOTE = /^ {0,3}::: *note\b/im;

function asData(text: string): string {
  return shield(isolated(text, []));
}

/** A lesson whose name and text are the phrases `term-KEY` and `term-KEY-text`. */
export function term(templates: Templates, key: string, facts: Readonly<Record<string, unknown>> = {}): Lesson {
  const [name, text] = [templates.phrase(`term-${key}`, facts), templates.phrase(`term-${key}-text`, facts)];
  return { name, text, mark: false, icon: false };
}

/** Those that fit an aid, and a lesson that sends players to the rule sheet for any others. */
export function forAid<Item extends Lesson>(
  templates: Templates,
  lessons: readonly Item[],
  most = MOST_ON_AID,
): { kept: Item[]; more: Lesson[] } {
  let room = most;
  const kept = lessons.filter(({ name, text }) => {
    const fits = name.length + text.length <= room;
    if (fits) room -= name.length + text.length;
    return fits;
  });
  const count = lessons.length - kept.length;
  return { kept, more: count > 0 ? [term(templates, 'more', { count })] : [] };
}

/** A sheet with every lesson that its template left out, added before its end note. */
export function teaching(templates: Templates, sheet: Markdown, lessons: readonly Lesson[]): Markdown {
  const lacking = lessons.filter(
    ({ name, text }) => ![name, text].every((words) => sheet.text.includes(asData(words))),
  );
  if (lacking.length === 0) return sheet;
  const added = [
    `## ${asData(templates.phrase('house-rules'))}`,
    asData(templates.phrase('house-rules-added')),
    ...lacking.map(({ name, text, icon }) => `${icon ? `![](${icon}) ` : ''}**${asData(name)}:** ${asData(text)}`),
  ];
  const end = END_NOTE.exec(sheet.text)?.index ?? sheet.text.length;
  return { ...sheet, text: [sheet.text.slice(0, end), ...added, sheet.text.slice(end)].join('\n\n') };
}
