import { didYouMean } from '../../core/words/suggest.js';
import { quoted } from '../../core/words/text.js';
import { type Block, FENCES, type Fenced } from './prose.js';
import { unshield } from './shield.js';
import { type Markdown, mistakeAt } from './templates.js';

const DEEPEST = 8;

/** Reads Markdown with `::: name` … `:::` around any of its blocks. `::: page` stands alone. */
export function readFences(markdown: Markdown, read: (text: string) => Block[]): Block[] {
  const open: { readonly line: string; readonly outer: Block[] }[] = [];
  let blocks: Block[] = [];
  for (const [index, piece] of markdown.text.split(/^ {0,3}(:::.*)$/m).entries()) {
    if (index % 2 === 0) {
      blocks.push(...read(piece));
      continue;
    }
    const line = piece.trim();
    const [typed = '', ...words] = unshield(line.replace(/^:+/, '')).trim().toLowerCase().split(/\s+/);
    const name = FENCES.find((known) => known === typed);
    if (typed === '') {
      const closed = open.pop();
      if (!closed) throw mistakeAt(markdown, undefined, 'there is a ::: too many, which closes nothing.');
      blocks = closed.outer;
      continue;
    }
    if (name === undefined) {
      const advice = didYouMean(typed, FENCES) || ` It can have: ${FENCES.join(', ')}.`;
      throw mistakeAt(markdown, line, `there is no block ${quoted(typed)}.${advice}`);
    }
    if (open.length >= DEEPEST) throw mistakeAt(markdown, line, `blocks are more than ${DEEPEST} deep here.`);
    const inner: Block[] = [];
    blocks.push({ kind: 'fenced', name, words, blocks: inner } satisfies Fenced);
    if (name === 'page') continue;
    open.push({ line, outer: blocks });
    blocks = inner;
  }
  const unclosed = open.at(-1)?.line;
  if (unclosed) throw mistakeAt(markdown, unclosed, `${quoted(unclosed)} needs a line of ::: to close it.`);
  return blocks;
}
