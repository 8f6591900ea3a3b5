import type { Art } from '../../../print/art/art.js';
import { WHITE } from '../../../print/art/ink.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { type Box, box } from '../../../print/geometry.js';
import type { Opening } from '../../../print/prose/theme.js';
import type { Studio } from '../../../print/studio.js';
import { balloon } from './balloon.js';
import { versionPlate } from './banner.js';
import { hills, poplars, skyline } from './land.js';
import { flat, outline } from './paint.js';
import { NAVY, SUN } from './palette.js';
import { airship, dawn, drift, gulls } from './sky.js';

/** The race is drawn at this size, and scaled to the masthead's right end. */
const RACE = { width: 78, height: 46 };
const FACTS = 8;
/** Each balloon's height on the page, and its width. */
const FLEET = [
  [14, 19],
  [19, 11],
  [11, 14],
  [20, 9],
  [13, 17],
  [8, 10],
  [18, 13],
  [12, 16],
] as const;

function race(studio: Studio): Art {
  return studio.once('race', () =>
    studio
      .sketch(RACE.width, RACE.height)
      .stamp(drift(studio), 16, 23, 30)
      .stamp(drift(studio), 63, 25, 26)
      .stamp(airship(studio), 13, 7, 20, -8)
      .stamp(balloon(studio, 3), 17, 25, 10)
      .stamp(balloon(studio, 2), 72, 26, 6)
      .stamp(balloon(studio, 0), 39, 20, 25.5)
      .stamp(balloon(studio, 1), 62, 13, 14)
      .stamp(gulls(studio), 73, 4.5, 6)
      .done(),
  );
}

function landscape(studio: Studio, sketch: Sketch, sky: Box, scale: number): void {
  const [right, foot] = [sky.x + sky.width, sky.y + sky.height];
  const sun = { x: right - 39 * scale, y: foot - 6 * scale };
  dawn(studio, sketch, sky, sun, 36);
  sketch.group({ clip: sky }, (group) => {
    group.circle(sun.x, sun.y, 19 * scale, flat(studio.ink, SUN, 0.7));
    hills(studio, group, box(sky.x, foot - 9 * scale, sky.width, 9 * scale), () =>
      group.put(skyline(studio), right - 27 * scale, foot - 19 * scale, { scale: 0.68 * scale }),
    );
    group.stamp(poplars(studio), right - 76 * scale, foot - 5.6 * scale, 5.5 * scale);
  });
}

/** The eight balloons strung out among clouds. */
export function fleet(studio: Studio, width: number): Art {
  const sketch = studio.sketch(width, 28);
  for (const [seat, [y, size]] of FLEET.entries()) {
    const x = ((seat + 0.5) * width) / FLEET.length;
    if (seat % 2 === 1 && seat < FLEET.length - 1) sketch.stamp(gulls(studio), x + width / 16, 30 - y, 5);
    sketch.stamp(balloon(studio, seat), x, y, Math.min(size, width / 9));
  }
  return sketch.done();
}

/** The setting with no words. */
export function poster(studio: Studio): Art {
  const sky = box(0, 0, 3 * RACE.height, RACE.height);
  const sketch = studio.sketch(sky.width, sky.height);
  landscape(studio, sketch, sky, 1);
  return sketch
    .stamp(drift(studio), 24, 25, 34)
    .stamp(balloon(studio, 4), 14, 15, 13)
    .stamp(balloon(studio, 6), 31, 26, 8)
    .stamp(balloon(studio, 5), 46, 17, 17)
    .put(race(studio), sky.width - RACE.width, 0)
    .done();
}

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
  const pitch = strip.width / Math.max(1, facts.length);
  for (const [index, { text, style, art }] of facts.entries()) {
    const inset = art ? 7.4 : 0;
    const length = Math.min(pitch - 3, studio.measure(text, 10, style.face) + inset + 0.5);
    const [x, y] = [strip.x + (index + 0.5) * pitch - length / 2, strip.y + FACTS / 2];
    if (art) sketch.circle(x + 3, y, 3.1, { fill: WHITE }).frame(art, box(x + 0.8, y - 2.2, 4.4, 4.4));
    sketch.fit(text, box(x + inset, y - 3.4, length - inset, 6.8), { ...style, size: 10, colour: ink.reversed });
  }
  if (version !== undefined) sketch.put(versionPlate(studio, version, room), 6, tall - 4.2);
  return sketch.rect({ ...sky, height: tall + strip.height }, { ...outline(ink, 0.6), join: 'miter' }).done();
}
