import { getTheKey } from '../../src/games/get-the-key/game.js';
import { kit as realKit } from '../../src/games/get-the-key/kit/index.js';
import { rulesFor } from '../../src/index.js';
import { nodeHost } from '../../src/node/print/host.js';
import { readPicture } from '../../src/node/print/picture.js';
import { box } from '../../src/print/geometry.js';
import { DEFAULT_OPTIONS } from '../../src/print/options.js';
import { planKit } from '../../src/print/plan.js';
import { renderKit } from '../../src/print/render.js';
import { workspace } from './command.js';

/** Prints Get The Key in memory. `kit` replaces members of its kit, and `files` are the pictures by name. */
export async function printTrial({ kit, design, pictures, files, ...options } = {}) {
  const space = files && workspace(files);
  const host = { ...nodeHost(), ...(files && { picture: (name, room) => readPicture(space.path(name), room) }) };
  const order = { game: getTheKey, kit: { ...realKit, ...kit }, rules: rulesFor(getTheKey, design), pictures };
  const printed = await renderKit(await planKit(order, { ...DEFAULT_OPTIONS, host, ...options }));
  return { ...printed, file: (name) => printed.files.find((file) => file.name === name)?.data };
}

/** Cards that are only their id on a colour, with a black bleed, so that a test knows every pixel. */
export function plainCards(studio, { deck }, { size: { width, height }, bleed }) {
  const card = (alt, fill) => ({
    alt,
    art: studio
      .sketch(width + 2 * bleed, height + 2 * bleed)
      .rect(box(0, 0, width + 2 * bleed, height + 2 * bleed), { fill: '#000000' })
      .rect(box(bleed, bleed, width, height), { fill })
      .label(alt, 20, 20, { size: 10 })
      .done(),
  });
  return {
    faces: deck.map(({ type, value, count }) => {
      const id = `${type[0].toUpperCase()}${value}`;
      return { ...card(id, value % 2 ? '#ff0000' : '#00ff00'), id, count };
    }),
    back: { alt: 'Back', art: studio.sketch(width, height).label('Back', 20, 20, { size: 10 }).done() },
    aids: [card('Aid', '#ffffff')],
    spares: [card('Spare', '#ffffff')],
  };
}
