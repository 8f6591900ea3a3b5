import { at, sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box } from '../../../../print/geometry.js';
import type { Opening } from '../../../../print/prose/theme.js';
import type { Studio } from '../../../../print/studio.js';
import { versionPlate } from '../board/banner.js';
import { outline } from '../paint.js';
import { NAVY } from '../palette.js';
import { landscape, RACE, race } from '../scenery/race.js';

const FACTS = 8;

/** A poster across the head of the rules, or a lower one for a report, which has no facts. */
export function masthead(studio: Studio, { title, story, facts, cover: own, version }: Opening, width: number): Art {
  const { ink } = studio;
  const tall = facts.length > 0 ? RACE.height : 34;
  const scale = Math.min(tall / RACE.height, (width * 0.38) / RACE.width);
  const sky = box(0.3, 0.3, width - 0.6, tall);
  const strip = box(sky.x, sky.y + tall, sky.width, facts.length > 0 ? FACTS : 0);
  const room = width - RACE.width * scale - 7;
  const sketch = studio.sketch(width, tall + strip.height + 0.6);
  landscape(studio, sketch, sky, scale);
  const window = box(room + 10, 3, width - room - 13, tall - 5.4);
  const cover = studio.picture(own, window, { padding: 2 });
  if (cover) {
    sketch
      .rect(window, { fill: WHITE })
      .put(cover, window.x, window.y)
      .rect(window, { ...outline(ink, 0.5), join: 'miter' });
  } else sketch.put(race(studio), room + 6.5, (tall - RACE.height * scale) / 2, { scale });
  const words = tall - 9 * scale - 3;
  const heading = story ? words * 0.56 : words;
  sketch.fit(title.text, box(5.5, 2.2, room, heading - 0.6), { ...title.style, size: facts.length > 0 ? 44 : 30 });
  if (story)
    sketch.fit(story.text, box(6, 2.6 + heading, room - 2, words - heading), {
      ...story.style,
      size: 10.5,
      atTop: true,
      shortenAt: 6,
    });
  if (facts.length > 0) sketch.rect(strip, ink.solid(NAVY));
  // A longer fact has more of the strip, and a short one keeps room for its icon on the smallest paper.
  const wanted = facts.map(({ text, style }) => studio.measure(text, 10, style.face) + 40);
  const pitches = wanted.map((length) => (length * strip.width) / sum(wanted));
  for (const [index, { text, style, art }] of facts.entries()) {
    const [inset, pitch] = [art ? 7.4 : 0, at(pitches, index)];
    const length = Math.min(pitch - 3, studio.measure(text, 10, style.face) + inset + 0.5);
    const [x, y] = [strip.x + sum(pitches.slice(0, index)) + (pitch - length) / 2, strip.y + FACTS / 2];
    if (art) sketch.circle(x + 3, y, 3.1, { fill: WHITE }).frame(art, box(x + 0.8, y - 2.2, 4.4, 4.4));
    sketch.fit(text, box(x + inset, y - 3.4, length - inset, 6.8), { ...style, size: 10, colour: ink.reversed });
  }
  if (version !== undefined) sketch.put(versionPlate(studio, version, room), 6, tall - 4.2);
  return sketch.rect({ ...sky, height: tall + strip.height }, { ...outline(ink, 0.6), join: 'miter' }).done();
}
