import { at, sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Size } from '../../../../print/geometry.js';
import type { Opening } from '../../../../print/prose/theme.js';
import type { Studio } from '../../../../print/studio.js';
import { frame, insideFrame } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { titleRibbon, versionTag } from '../title.js';
import { inked } from '../woodland/brushwork.js';
import { gathering, SCENE } from './gathering.js';

const RIBBON = 17;
const [STORY, FACTS] = [10, 6];

/** A designer's photograph takes the scene's place. A cut-out or a drawing stands in it, instead of the gate. */
function framedScene(studio: Studio, size: Size, cover: Opening['cover']): Art {
  const scale = size.height / SCENE;
  const clip = insideFrame(size, 0.85);
  const own = studio.picture(cover, size, {
    padding: size.height * 0.2,
    paint: { fill: studio.ink.shade(PALETTE.sepia), under: WHITE },
  });
  const sketch = studio
    .sketch(size.width, size.height)
    .put(gathering(studio, size.width / scale, !own), 0, 0, { scale, clip });
  if (own) sketch.put(own, 0, 0, { clip });
  return sketch.put(frame(studio, size, PALETTE.sepia, 0.85), 0, 0).done();
}

function drawFacts(studio: Studio, sketch: Sketch, facts: Opening['facts'], top: number): void {
  const wanted = facts.map(({ text }) => studio.measure(text, 10, 'bold') + 13);
  const lengths = wanted.map((length) => length * Math.min(1, sketch.width / sum(wanted)));
  let x = (sketch.width - sum(lengths)) / 2;
  for (const [index, { text, style, art }] of facts.entries()) {
    const length = at(lengths, index);
    sketch.rect(box(x + 1, top, length - 2, FACTS), inked(studio, PALETTE.parchment, 1), FACTS / 2);
    if (art) sketch.frame(art, box(x + 2.6, top + 0.8, 4.4, 4.4));
    const inset = art ? 7.6 : 3;
    sketch.fit(text, box(x + inset, top + 0.3, length - inset - 3, FACTS - 0.6), {
      ...style,
      size: 10,
      align: 'middle',
    });
    x += length;
  }
}

/** A sheet with no facts, such as a report, gets a lower picture. */
export function masthead(studio: Studio, { title, story, facts, cover, version }: Opening, width: number): Art {
  const scale = Math.min(facts.length > 0 ? 1 : 0.72, width / 150);
  const [top, tall] = [4.6 * scale, SCENE * scale];
  const foot = top + tall + (facts.length > 0 ? FACTS / 2 : 0);
  const lines = story ? Math.min(3, Math.ceil(studio.measure(story.text, 11.5, 'italic') / (width - 12))) : 0;
  const words = (lines * STORY) / 2;
  const ribbon = titleRibbon(studio, title, RIBBON * scale, width - 8);
  const sketch = studio
    .sketch(width, foot + (story ? words + 1.4 : 0))
    .put(framedScene(studio, { width, height: tall }, cover), 0, top)
    .put(ribbon, (width - ribbon.width) / 2, 0);
  if (version !== undefined) {
    const tag = versionTag(studio, version);
    sketch.put(tag, width - tag.width - 3, top + tall - tag.height - (facts.length > 0 ? FACTS / 2 + 0.6 : 2));
  }
  drawFacts(studio, sketch, facts, foot - FACTS);
  if (story)
    sketch.fit(story.text, box(3, foot + 1.4, width - 6, words), {
      ...story.style,
      size: 11.5,
      face: 'italic',
      align: 'middle',
    });
  return sketch.done();
}
