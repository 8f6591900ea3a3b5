import { parseMarkup, type Signs } from '../../core/design/markup.js';
import type { BaseRules } from '../../core/design/rules.js';
import { Problem } from '../../core/problem.js';
import { nearest } from '../../core/words/suggest.js';
import type { PrintHost } from '../host.js';

/** Path data for `:NAME:` in the text called `what`. A host that holds only some drawings may give none. */
export function textIcon(host: PrintHost, name: string, what: string, signs: Signs): string | undefined {
  const drawings = host.drawings('all');
  if (Object.hasOwn(drawings, name)) return drawings[name];
  if (host.lacksDrawing) return undefined;
  const meant = nearest(name, [...Object.keys(signs), ...Object.keys(drawings)]);
  const hint = meant ? `Did you mean :${meant}:?` : 'The names are those of game-icons.net.';
  throw new Problem(`There is no icon :${name}:, used in ${what}. ${hint} For a plain colon, write \\:`);
}

/** The drawings that a design's card text names, for an app to hold. */
export function textIcons(
  host: PrintHost,
  { markup, deck = [] }: Pick<BaseRules, 'markup' | 'deck'>,
  signs: Signs = {},
): [name: string, path: string | undefined][] {
  return (markup ? deck : []).flatMap(({ type, value, title = `${type} ${value}`, text = '', flavour = '' }) =>
    [...parseMarkup(text), ...parseMarkup(flavour)]
      .filter((span) => span.icon && !Object.hasOwn(signs, span.text))
      .map((span): [string, string | undefined] => [span.text, textIcon(host, span.text, `the card ${title}`, signs)]),
  );
}
