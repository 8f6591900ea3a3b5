import { at } from '../../../core/lists.js';
import type { Piece, Scene } from '../../../referee/panel.js';
import { BAND, SCENE_SIDE, spaceShape } from '../kit/loop.js';
import { currentTarget, dueSeat, type Race, type State } from '../state.js';

const LARGEST_PAWN = 17;

/** A pawn alone stands in the middle of its space, and several stand in rows. None spills into the next space. */
function pawns({ rules, players, spaces }: Race): Piece[] {
  const places = spaces.map((space) => space % rules.spaces);
  return players.map(({ id }, owner) => {
    const sharing = places.flatMap((place, other) => (place === places[owner] ? [other] : []));
    const { near, length } = spaceShape(rules.spaces, SCENE_SIDE, at(places, owner));
    const room = Math.min(length, BAND);
    const along = Math.ceil(Math.sqrt((sharing.length * room) / BAND));
    const across = Math.ceil(sharing.length / along);
    const size = Math.min(LARGEST_PAWN, (0.96 * room) / along, (0.96 * BAND) / across);
    const index = sharing.indexOf(owner);
    const place = near(
      ((index % along) - (along - 1) / 2) * size,
      (Math.floor(index / along) - (across - 1) / 2) * size,
    );
    return { id: `pawn ${id}`, owner, size, ...place };
  });
}

export function scene(state: State): Scene {
  const { race, stage } = state;
  const target = currentTarget(stage);
  const pieces = pawns(race);
  const { x, y, size } = at(pieces, dueSeat(state) ?? race.lead);
  const words =
    target === null ? { label: 'Round', value: String(race.round) } : { label: 'Target', value: String(target) };
  return {
    width: SCENE_SIDE,
    height: SCENE_SIDE,
    description: race.players
      .map(({ name }, seat) => `${name} is on space ${race.spaces[seat]} of ${race.rules.spaces}.`)
      .join(' '),
    pieces,
    zoom: { x, y, cell: Math.max(size, Math.min(BAND, (4 * SCENE_SIDE) / race.rules.spaces)), atFirst: false },
    caption: { ...words, x: SCENE_SIDE / 2, y: SCENE_SIDE / 2, size: SCENE_SIDE / 4 },
  };
}
