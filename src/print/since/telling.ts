import { counted, listed } from '../../core/words/phrases.js';
import type { Part } from '../options.js';
import type { Changes, CountedCard } from './changes.js';

function cardList(cards: readonly CountedCard[], aids: number): string {
  const names = cards.map(({ id, words, count }) => `${words ? `“${words}”` : id}${count > 1 ? ` ×${count}` : ''}`);
  return [...names, ...(aids > 0 ? [counted(aids, 'aid card')] : [])].join(', ');
}

/**
 * What to do to the kit on the table, a sentence a line. `earlier` is what the user calls that kit. `isKnown` is false
 * when its design shares a file with the new one, so that what looks unchanged may not be.
 */
export function tellChanges(
  { plan, takeOut, putIn, aids, hasNewBack, pieces, pages, unchanged }: Changes,
  earlier: string,
  isKnown: boolean,
): string[] {
  const [out, into] = [cardList(takeOut, aids[0]), cardList(putIn, aids[1])];
  if (isKnown && plan.parts.length === 0 && out === '')
    return [`Nothing has changed since ${earlier}, so there is nothing to print.`];
  const within: Partial<Record<Part, readonly string[]>> = { pieces, rules: pages.map((page) => `page ${page}`) };
  const replaced = plan.parts
    .filter((part) => part !== 'cards')
    .map((part) => (within[part]?.length ? `${part} (${within[part].join(', ')})` : part));
  const lines = [
    hasNewBack && 'The back or the size of the cards has changed, so all of them are new.',
    out && `Take out: ${out}.`,
    into && `Put in: ${into}.`,
    replaced.length > 0 && `Replace the ${listed(replaced)}.`,
    isKnown && unchanged.length > 0 && `Keep the ${listed(unchanged)}.`,
    isKnown && plan.parts.length === 0 && 'There is nothing to print.',
    !isKnown && "Edits to the files that both designs use can't be known. If you made any, print from the whole kit.",
  ];
  return [`Since ${earlier}:`, ...lines.flatMap((line) => (line ? `  ${line}` : []))];
}
