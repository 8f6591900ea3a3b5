import { range } from '../../../../../core/lists.js';
import type { Art } from '../../../../../print/art/art.js';
import { box, type Size } from '../../../../../print/geometry.js';
import type { Studio } from '../../../../../print/studio.js';
import type { CardType } from '../../../cards.js';
import { BEASTS } from './beasts.js';
import { CHARMS } from './charms.js';
import { COATS, coated } from './coats.js';
import { CREATURES } from './creatures.js';
import { type Land, landArt, STAGE, skyArt } from './lands.js';
import { propArt } from './layers.js';
import { PLANTS } from './plants.js';
import { SHELTERS } from './shelters.js';
import { WEATHER } from './weather.js';

const PROPS = { ...PLANTS, ...CREATURES, ...BEASTS, ...SHELTERS, ...WEATHER, ...CHARMS };
/** A tall window may lose this much of the stage's width, where only plants stand. */
const NARROWEST = 52;

type Name = keyof typeof PROPS | keyof typeof COATS;

export interface Scene {
  readonly land: Land;
  /** Otherwise clouds fill the sky of a tall window. */
  readonly cloudless?: boolean;
  /** From the back to the front, each with its foot at `x, y` on the stage. */
  readonly cast: readonly (readonly [
    name: Name,
    x: number,
    y: number,
    scale?: number,
    turn?: number,
    mirror?: boolean,
  ])[];
}

function isCoated(name: Name): name is keyof typeof COATS {
  return Object.hasOwn(COATS, name);
}

/** With no size, and the middle of its foot at the origin. */
export function castArt(studio: Studio, name: Name): Art {
  return isCoated(name) ? coated(studio, name) : propArt(studio, name, () => PROPS[name]);
}

/** A scene in a window of any shape. The stage stands whole at its foot, with more sky above or more land beside it. */
export function sceneArt(studio: Studio, type: CardType, scene: Scene, size: Size): Art {
  const key = `scene ${type} ${size.width} ${size.height} ${JSON.stringify(scene)}`;
  return studio.always(key, () => staged(studio, type, scene, size));
}

function staged(studio: Studio, type: CardType, { land, cloudless, cast }: Scene, { width, height }: Size): Art {
  const scale = Math.min(width / NARROWEST, height / STAGE.height);
  const view = { width: width / scale, height: height / scale };
  const corner = { x: (view.width - STAGE.width) / 2, y: view.height - STAGE.height };
  const beside = Math.ceil(Math.max(0, corner.x) / STAGE.width);
  return studio
    .sketch(width, height)
    .group({ scale, clip: box(0, 0, width, height) }, (window) =>
      window.place(skyArt(studio, type, view), 0, 0).group(corner, (stage) => {
        for (const tile of range(-beside, beside)) {
          const mirror = tile % 2 !== 0;
          // Each overlaps the next a little, or a hairline would show between them.
          stage.place(landArt(studio, type, land), (tile + Number(mirror)) * STAGE.width - tile * 0.1, 0, { mirror });
        }
        if (corner.y > 6 && !cloudless) {
          stage.place(castArt(studio, 'cloud'), 24, 7 - corner.y * 0.7, { scale: 1.2 });
          stage.place(castArt(studio, 'cloud'), 39, 4 - corner.y * 0.1, { scale: 0.8, mirror: true });
        }
        for (const [name, x, y, scale, turn, mirror] of cast)
          stage.place(castArt(studio, name), x, y, { scale, turn, mirror });
      }),
    )
    .done();
}
