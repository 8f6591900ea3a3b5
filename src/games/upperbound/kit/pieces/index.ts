import { at } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { rays } from '../../../../print/art/paths.js';
import { blank, pawnName, pieceGroup, standee } from '../../../../print/art/pieces.js';
import { box, scaleTo, shrunk } from '../../../../print/geometry.js';
import type { BoardPlan, Piece, PieceGroup } from '../../../../print/kit.js';
import { roomAfter } from '../../../../print/sheets/pieces.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import type { Rules } from '../../declarations.js';
import { posterScale, printedLoop } from '../loop.js';
import { outline, stepped } from '../paint.js';
import { NAVY, SKY, SUN } from '../palette.js';
import { pawnBalloon } from '../scenery/balloon.js';
import { aids } from './aid.js';
import { badge, type Marker } from './markers.js';
import { scoreGroups } from './score-groups.js';

/** Across a pawn on A4. It is never too narrow for its name. */
const PAWN = { least: 7, usual: 14 };
const A4_ROOM = { width: 197.3, height: 284.3 };
/** The share of a space's length that a pawn may cover. */
const IN_SPACE = 0.9;
const LEAST_MARKER = 26;
const AID = { width: 98, widest: 105, least: 41, most: 45 };

/** One side of a piece that stands: its picture in a sunburst, over its name. */
function face(studio: Studio, picture: Art, hue: string, name: string, side: number): Art {
  const { ink } = studio;
  const sky = box(0, 0, side, side * 1.36);
  const plate = box(0, sky.height, side, Math.max(side * 0.32, 3.4));
  const beams = rays({ x: side / 2, y: side * 0.55 }, 2 * side, 14);
  return studio
    .sketch(side, sky.height + plate.height)
    .rect(sky, { fill: ink.tint(hue, 0.1) })
    .group({ clip: sky }, (group) => group.path(beams, { fill: ink.tint(hue, 0.26) }))
    .rect(plate, { fill: ink.tint(NAVY, 1) })
    .frame(picture, shrunk(sky, side * 0.06))
    .fit(name, shrunk(plate, 0.2), {
      size: side * 0.62,
      face: 'bold',
      align: 'middle',
      colour: ink.reversed,
      shortenAt: 6,
      what: "a pawn's name",
    })
    .done();
}

/** A marker that lies in front of a player. */
function marker(studio: Studio, name: Marker, side: number): Piece {
  const { ink } = studio;
  const alt = studio.phrase(`marker-${name}`);
  const hue = name === 'lead' ? SKY : SUN;
  const inside = shrunk({ width: side, height: side }, side * 0.06);
  const rim = stepped(inside, side * 0.03);
  const beams = rays({ x: side / 2, y: side * 0.4 }, side, 18);
  const art = blank(studio, side, side)
    .path(rim, { fill: ink.tint(hue, 0.12) })
    .group({ clip: rim }, (group) => group.path(beams, { fill: ink.tint(hue, 0.28) }))
    .path(rim, { ...outline(ink, 0.45), join: 'miter' })
    .stamp(badge(studio, name), side / 2, side * 0.41, side * (name === 'lead' ? 0.78 : 0.56))
    .fit(alt, box(side * 0.12, side * 0.7, side * 0.76, side * 0.18), {
      size: side * 0.42,
      face: 'logo',
      align: 'middle',
      shortenAt: 6,
      what: 'a marker',
    })
    .done();
  return { art, alt, id: name };
}

export function pieces(studio: Studio, rules: Rules, { cell, room, players }: BoardPlan): PieceGroup[] {
  const pawns = PAWNS.slice(0, players);
  const loop = printedLoop(rules.spaces, cell);
  const names = [...pawns.map((pawn) => pawnName(studio, pawn)), studio.phrase('marker-target')];
  const longest = Math.max(...names.map((name) => studio.measure(name, SMALLEST_TYPE, 'bold')));
  // Pawns grow with the board, but no faster than the paper, so that the cards still fit under them.
  const growth = Math.min(posterScale(loop.side), Math.max(1, scaleTo(A4_ROOM, room)));
  const side = Math.min(PAWN.usual * growth, Math.max(PAWN.least, longest + 0.5, cell * IN_SPACE));
  // One that is widened for its name stands across the band, so its foot still fits a narrow space.
  const foot = cell * IN_SPACE;
  const standing = (id: string, picture: Art, hue: string, name: string): Piece => ({
    ...standee(studio, face(studio, picture, hue, name, side), name, foot),
    id,
  });
  // The target marker is folded as a pawn is, which makes it easy to pick off the dial.
  const tents = [
    ...pawns.map((pawn) =>
      standing(pawn.name.toLowerCase(), pawnBalloon(studio, pawn), pawn.colour, pawnName(studio, pawn)),
    ),
    standing('target', badge(studio, 'target'), SUN, studio.phrase('marker-target')),
  ];
  const markerSide = Math.max(LEAST_MARKER, at(tents, 0).art.height / 2);
  const markers = [marker(studio, 'lead', markerSide), marker(studio, 'first', markerSide)];
  const groups = [
    pieceGroup(studio, 'pawn', 'pawns', tents),
    { ...pieceGroup(studio, 'marker', 'markers', markers), columns: markerSide > LEAST_MARKER ? 1 : 2 },
  ];
  const left = roomAfter(groups, room);
  const scale = Math.max(1, Math.min(left.width / 2 / AID.width, left.height / 4 / AID.least));
  // They stand two abreast and four deep, unless the paper is too narrow for that.
  const width = left.width < 2 * AID.width ? AID.width : Math.min(AID.widest, left.width / 2 / scale);
  const height = Math.min(AID.most, Math.max(AID.least, left.height / 4 / scale));
  groups.push(pieceGroup(studio, 'aid-card', 'aids', aids(studio, rules, pawns, { width, height }, scale)));
  const scores = scoreGroups(studio, rules, pawns, roomAfter(groups, room), roomAfter([], room));
  return [...groups, ...scores];
}
