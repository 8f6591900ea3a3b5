import type { Art } from '../../art/art.js';
import { box } from '../../geometry.js';
import type { Studio } from '../../studio.js';
import { inlineArt } from '../lines.js';
import { type Block, leadingPicture, plainText } from '../prose.js';
import type { Opening } from '../theme.js';

const BANNER = 27;
const FACTS = 7;

function factsOf(block: Block | undefined): Opening['facts'] {
  if (block?.kind !== 'fenced' || block.name !== 'facts') return [];
  return block.blocks
    .flatMap((list) => (list.kind === 'list' ? list.items : [[list]]))
    .map((item) => {
      const [picture, rest] = leadingPicture(item);
      const text = rest.map((one) => ('spans' in one ? plainText(one.spans) : '')).join(' ');
      const style = { face: 'bold', tag: { role: 'P' }, what: 'a fact under the title' } as const;
      return { text, style, art: picture && inlineArt(picture) };
    });
}

/** The first heading, the paragraph under it and a `facts` block open a sheet; the rest is its body. */
export function splitOpening(blocks: readonly Block[]): [Opening | undefined, readonly Block[]] {
  const [first, second] = blocks;
  if (first?.kind !== 'heading' || first.depth !== 1) return [undefined, blocks];
  const story = second?.kind === 'paragraph' ? plainText(second.spans) : undefined;
  const taken = story === undefined ? 1 : 2;
  const facts = factsOf(blocks[taken]);
  const opening: Opening = {
    title: {
      text: plainText(first.spans),
      style: { face: 'logo', tag: { role: 'H1' }, shortenAt: 11, what: 'the title' },
    },
    story: story ? { text: story, style: { tag: { role: 'P' }, what: 'the line under the title' } } : undefined,
    facts,
  };
  return [opening, blocks.slice(taken + Number(facts.length > 0))];
}

/** For a game that draws none of its own. */
export function plainMasthead(
  studio: Studio,
  { title, story, facts }: Opening,
  width: number,
  hue: string,
  emblem: Art,
): Art {
  const { ink } = studio;
  const [left, room] = [BANNER + 1, width - BANNER - 4];
  const height = BANNER + (facts.length > 0 ? FACTS : 0);
  const sketch = studio
    .sketch(width, height)
    .rect(
      box(0.15, 0.15, width - 0.3, height - 0.3),
      { fill: ink.tint(hue, 0.14), stroke: ink.line(hue, 0.6), width: 0.3 },
      3,
    )
    .frame(emblem, box(3.5, 3, BANNER - 6, height - 6))
    .fit(title.text, box(left, story ? 2.4 : 7.5, room, 12), { ...title.style, size: 29 });
  if (story) sketch.fit(story.text, box(left, 14.6, room, 10), { ...story.style, size: 11, colour: ink.soft });
  for (const [index, { text, style, art }] of facts.entries()) {
    const [x, inset] = [left + (index * room) / facts.length, art ? 6.5 : 0];
    if (art) sketch.frame(art, box(x, BANNER - 1, 5, 5));
    sketch.fit(text, box(x + inset, BANNER - 1.5, room / facts.length - inset - 1, 6), { ...style, size: 10 });
  }
  return sketch.done();
}
