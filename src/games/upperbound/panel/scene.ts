import { at } from '../../../core/lists.js';
import type { Piece, Scene } from '../../../referee/panel.js';
import { type Loop, sceneLoop, spaceShape } from '../kit/loop.js';
import { spaceWords } from '../notation/narrate.js';
import { currentTarget, dueSeat, type Race, type State } from '../state.js';

/** A pawn alone stands in the middle of its space, and several stand in rows. None spills into the next space. */
function pawns({ rules, players, spaces }: Race, loop: Loop): Piece[] {
  const { band } = loop;
  const places = spaces.map((space) => space % rules.spaces);
  return players.map(({ id }, owner) => {
    const sharing = places.flatMap((place, other) => (place === places[owner] ? [other] : []));
    const { near, length } = spaceShape(loop, at(places, owner));
    const room = Math.min(length, band);
    const along = Math.ceil(Math.sqrt((sharing.length * room) / band));
    const across = Math.ceil(sharing.length / along);
    const size = Math.min((0.96 * room) / along, (0.96 * band) / across);
    const index = sharing.indexOf(owner);
    const place = near(
      ((index % along) - (along - 1) / 2) * size,
      (Math.floor(index / along) - (across - 1) / 2) * size,
    );
    return { id: `pawn ${id}`, owner, size, where: spaceWords(at(places, owner)), ...place };
  });
}

export function scene(state: State): Scene {
  const { race, stage } = state;
  const target = currentTarget(stage);
  const loop = sceneLoop(race.rules.spaces);
  const { side, band } = loop;
  const pieces = pawns(race, loop);
  const { x, y, size } = at(pieces, dueSeat(state) ?? race.lead);
  const figures = (side - 2 * band) * 0.34;
  const words =
    target === null ? { label: 'Round', value: String(race.round) } : { label: 'Target', value: String(target) };
  return {
    width: side,
    height: side,
    description: race.players
      .map(({ name }, seat) => `${name} is on space ${race.spaces[seat]} of ${race.rules.spaces}.`)
      .join(' '),
    pieces,
    zoom: { x, y, cell: Math.max(size, Math.min(band, (4 * side) / race.rules.spaces)), atFirst: false },
    caption: { ...words, x: side / 2, y: side / 2 + 0.15 * figures, size: figures },
  };
}
