import { at, range, sum } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { polar, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Size } from '../../../../print/geometry.js';
import type { Opening } from '../../../../print/prose/theme.js';
import type { Studio } from '../../../../print/studio.js';
import { animal } from '../animals.js';
import { gateway } from '../landmarks.js';
import { ornateKey } from '../look.js';
import { frame, insideFrame } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { inked, scatter, tuft } from '../scenery.js';
import { titleRibbon, versionTag } from '../title.js';
import { drawPlants, grove } from '../woods.js';

/** The picture is drawn this tall, and scaled. */
const SCENE = 44;
const HORIZON = 32;
const RIBBON = 17;
const [STORY, FACTS] = [10, 6];
/** From the gate outwards: each animal's place in `PAWNS`, its side, and the way that its drawing faces. */
const RUNNERS = [
  [4, -1, 1],
  [5, 1, 1],
  [0, -1, 1],
  [3, 1, 1],
  [2, -1, 1],
  [1, 1, -1],
] as const;

function drawCauseway(studio: Studio, sketch: Sketch, middle: number): void {
  const half = (y: number): number => 5.2 + (y - HORIZON) * 1.5;
  const courses = [0, 1.2, 2.8, 4.9, 8, 12].map((down) => HORIZON + down);
  for (const [course, top] of courses.slice(0, -1).entries()) {
    const foot = at(courses, course + 1);
    const joints = course % 2 === 0 ? [-1, -0.36, 0.3, 1] : [-1, -0.62, 0, 0.58, 1];
    for (const [index, left] of joints.slice(0, -1).entries()) {
      const corner = (share: number, y: number) => ({ x: middle + share * half(y), y });
      const right = at(joints, index + 1);
      const stone = [corner(left, top), corner(right, top), corner(right, foot), corner(left, foot)];
      sketch.path(through(stone, true), inked(studio, PALETTE.bark, 0.12 + 0.2 * scatter(course, index), 0.16));
    }
  }
}

/** The animals gather at the ruined gate, where the key shines. */
function scene(studio: Studio, width: number, gate: boolean): Art {
  const { ink } = studio;
  const middle = width / 2;
  const sun = { x: middle, y: HORIZON - 7 };
  const rays = range(0, 17).map((ray) =>
    through([sun, polar(sun, width, ray * 20 - 5), polar(sun, width, ray * 20 + 5)], true),
  );
  const hills = `M0 20Q${middle * 0.4} 17 ${middle * 0.8} 27T${middle * 1.3} 26T${width} 21V${SCENE}H0Z`;
  const blades = range(0, Math.floor(width / 4)).map((index) =>
    tuft(index * 4 + 3 * scatter(index), 34.5 + 8 * scatter(index, 1)),
  );
  const sketch = studio
    .sketch(width, SCENE)
    .path(rays.join(''), { fill: ink.tint(PALETTE.brass, 0.13) })
    .path(hills, { fill: ink.tint(PALETTE.river, 0.16) })
    .rect(box(0, HORIZON - 1.5, width, SCENE), { fill: ink.tint(PALETTE.leaf, 0.34) })
    .path(blades.join(''), { stroke: ink.line(PALETTE.moss, 0.7), width: 0.16, cap: 'round' });
  // Trees are taller towards the sides, so that they frame the title.
  const side = middle - 15;
  const trees = [0, middle + 15]
    .flatMap((x) => grove(studio, box(x, HORIZON - 1.6, side, 2.6), 9, Math.round(x)))
    .map((tree) => ({ ...tree, tall: tree.tall * (1 + 2 * (Math.abs(tree.x - middle) / middle) ** 2.4) }));
  drawPlants(studio, sketch, trees);
  drawCauseway(studio, sketch, middle);
  if (gate)
    sketch.stamp(gateway(studio), middle, HORIZON - 9.6, 32).stamp(ornateKey(studio), middle, HORIZON - 7.4, 12, 90);
  const pitch = Math.min(21, (middle - 28) / 2.6);
  for (const [index, [seat, way, facing]] of RUNNERS.entries()) {
    const x = middle + way * (26 + Math.floor(index / 2) * pitch);
    const tall = Math.min(pitch, seat === 2 ? 9 : 12);
    const place = box(x - tall / 2, SCENE - 4.4 - tall, tall, tall);
    sketch.frame(animal(studio, at(PAWNS, seat)), place, { align: { y: 1 }, mirror: way * facing > 0 });
  }
  return sketch.done();
}

export function poster(studio: Studio): Art {
  return scene(studio, 3 * SCENE, true);
}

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
    .put(scene(studio, size.width / scale, !own), 0, 0, { scale, clip });
  if (own) sketch.put(own, 0, 0, { clip });
  return sketch.put(frame(studio, size, PALETTE.sepia, 0.85), 0, 0).done();
}

function drawFacts(studio: Studio, sketch: Sketch, facts: Opening['facts'], top: number): void {
  const room = sketch.width / facts.length;
  const lengths = facts.map(({ text }) => Math.min(room, studio.measure(text, 10, 'bold') + 13));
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
