// The checks speak of a file's fields and the command's flags. The form has labels instead.
import type { Declaration, Declarations } from '../../../core/design/declarations.js';
import { capitalised } from '../../../core/words/phrases.js';

/** `Hand size`. */
export function labelOf(name: string): string {
  return capitalised(name.replaceAll('-', ' '));
}

function meaningOf(declaration: Declaration | undefined, value: string): string {
  return (declaration?.kind === 'choice' && declaration.values[value]) || value;
}

export function inFormWords(message: string, declarations: Declarations): string {
  return message
    .replace(/^The rule (\S+) must/, (_, name: string) => `${labelOf(name)} must`)
    .replace(/leave (\S+) out/, 'empty $1')
    .replace(/"[^"]*"|([a-z]+(?:-[a-z]+)*)(?:=([a-z\d-]+))?/g, (whole, name = '', value?: string) => {
      if (!Object.hasOwn(declarations, name) || !(value || name.includes('-'))) return whole;
      return `“${labelOf(name)}${value ? `: ${meaningOf(declarations[name], value)}` : ''}”`;
    })
    .replace(/^[a-z]+(?= (is|lists) )/, capitalised);
}

/** A house rule's mistake. `noun` is what the game calls a place. */
export function inPartWords(message: string, noun: string): string {
  const rewordings: readonly (readonly [RegExp, string])[] = [
    [/^at must be .*, not "none"\.$/, `No ${noun} is marked. Paint some, or remove the rule.`],
    [/^at must/, `The marked ${noun}s must`],
    [/^cost must/, 'Steps to enter must'],
    [/^(name|text) /, 'The $1 '],
    [/^(\w+ needs a whole number .*?), as in .*/, '$1.'],
    [/^icon must be icon:NAME, with a name/, 'A drawing needs a name'],
    [/^A cost takes no if.*/, 'Steps to enter are the same for everybody. Choose Everybody, or make it two rules.'],
    [/^A cost needs at.*/, `Steps to enter need marked ${noun}s. Choose them under When.`],
    [/^It has both when and at.*/, `It has both a moment and marked ${noun}s. Choose one under When.`],
    [/^It needs when or at.*/, 'Choose when it applies.'],
    [/^It does nothing.*/, 'It does nothing yet. Add an effect, or write it in your own words.'],
  ];
  return capitalised(rewordings.reduce((text, [from, to]) => text.replace(from, to), message));
}

/** Any mistake in a design, away from its field. */
export function inDesignWords(message: string, declarations: Declarations): string {
  const [, rule, why] = /^(In (?:the house rule ".*?"|house rule \d+): )(.*)$/s.exec(message) ?? [];
  return why === undefined ? inFormWords(message, declarations) : rule + inPartWords(why, 'place');
}
