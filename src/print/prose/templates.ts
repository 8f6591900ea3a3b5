import { Problem } from '../../core/problem.js';
import { didYouMean } from '../../core/words/suggest.js';
import { quoted } from '../../core/words/text.js';
import { COMMON, type PrintHost, type TemplateSource } from '../host.js';
import { type Facts, fill } from './filling.js';
import { unshield } from './shield.js';

export type { Facts };

/** Filled-in Markdown whose data is still shielded, and the file that it came from. */
export interface Markdown {
  readonly path: string;
  readonly text: string;
  /** The template before it was filled in. */
  readonly source: string;
}

/** Every printed word comes from a template, the user's if they have one and otherwise ours. */
export interface Templates {
  /** A short plain text, by its key in a `words.hbs`. */
  phrase(key: string, facts?: Facts): string;
  /** Whether the user's templates give that phrase. */
  isReworded(key: string): boolean;
  /** A whole sheet, by its path under templates/ without the ending. `names` are people's, which its facts may mention. */
  markdown(name: string, facts: Facts, names?: readonly string[]): Markdown;
  /** The user's sheets so far that leave out a credit for the drawings which ours gives, by path. */
  uncredited(): string[];
}

/** " on line 12", if just one line of the template has these words. */
export function lineWith({ source }: Markdown, words: string | undefined): string {
  const lines = source.split('\n').flatMap((line, index) => (words && line.includes(words) ? [index + 1] : []));
  return lines.length === 1 ? ` on line ${lines[0]}` : '';
}

export function mistakeAt(markdown: Markdown, words: string | undefined, cause: string): Problem {
  return new Problem(`The template ${markdown.path} has a mistake${lineWith(markdown, words)}: ${cause}`);
}

/** The `key: text` lines of a phrase file. */
function readPhrases({ path, text }: TemplateSource): [string, TemplateSource][] {
  return text.split('\n').flatMap((line, index): [string, TemplateSource][] => {
    if (/^\s*(#|$)/.test(line)) return [];
    const [, key, words] = /^\s*([\w-]+)\s*:(.*)$/.exec(line) ?? [];
    const place = `${path}, line ${index + 1},`;
    if (key === undefined || words === undefined)
      throw new Problem(`The template ${place} is not of the form "key: text".`);
    return [[key.toLowerCase(), { path: place, text: words.trim() }]];
  });
}

function credits(source: TemplateSource | undefined): boolean {
  return /game-icons\.net/i.test(source?.text ?? '');
}

export function openTemplates(
  host: PrintHost,
  gameFolder: string | undefined,
  own: Readonly<Record<string, string>> = {},
): Templates {
  const texts = new Map(Object.entries(own).map(([file, text]) => [`${gameFolder}/${file}`, text]));
  const builtIn = (name: string): TemplateSource | undefined => {
    const text = texts.get(name);
    return text === undefined ? host.template(name) : { path: name, text };
  };
  const names = [COMMON, ...(gameFolder ? [gameFolder] : [])].map((folder) => `${folder}/words.hbs`);
  const phrases = new Map(names.flatMap((name) => builtIn(name) ?? []).flatMap(readPhrases));
  const reworded = new Set<string>();
  for (const source of names.flatMap((name) => host.userTemplate(name) ?? [])) {
    for (const [key, phrase] of readPhrases(source)) {
      if (!phrases.has(key)) {
        throw new Problem(
          `The template ${phrase.path} has the unknown key ${quoted(key)}.${didYouMean(key, [...phrases.keys()])}`,
        );
      }
      phrases.set(key, phrase);
      reworded.add(key);
    }
  }
  const uncredited = new Set<string>();
  return {
    uncredited: () => [...uncredited],
    phrase(key, facts = {}) {
      const source = phrases.get(key);
      if (source === undefined) throw new Error(`No template has the phrase ${key}.`);
      return unshield(fill(host, source, facts).replaceAll('\\n', '\n'));
    },
    isReworded: (key) => reworded.has(key),
    markdown(name, facts, names) {
      const users = host.userTemplate(`${name}.hbs`);
      if (users && !credits(users) && credits(builtIn(`${name}.hbs`))) uncredited.add(users.path);
      const source = users ?? builtIn(`${name}.hbs`);
      if (source === undefined) throw new Error(`There is no template ${name}.hbs.`);
      const text = fill(host, source, facts, names);
      if (text.trim() === '') throw new Problem(`The template ${source.path} is empty. Delete it to use ours.`);
      return { path: source.path, text, source: source.text };
    },
  };
}
