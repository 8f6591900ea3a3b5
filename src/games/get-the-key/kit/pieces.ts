import { range } from '../../../core/lists.js';
import { PAWNS, type Pawn } from '../../../core/pawns.js';
import type { Art, Picture } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { segment } from '../../../print/art/paths.js';
import { blank, pawnMark, pawnName, standingPawn } from '../../../print/art/pieces.js';
import { box } from '../../../print/geometry.js';
import type { BoardPlan, PieceGroup } from '../../../print/kit.js';
import { readProse } from '../../../print/prose/blocks.js';
import { proseInBox } from '../../../print/prose/pages.js';
import type { Studio } from '../../../print/studio.js';
import { formatCell, keyCells } from '../map.js';
import { ENERGY_TOKENS, PLAYERS, type Rules } from '../rules.js';
import { sheetFacts } from './facts.js';
import { pushCompass } from './figures.js';
import { ICONS } from './icons.js';
import { energyIcon, keyIcon } from './look.js';

/** The largest square that stands inside a hex, as a share of the hex's flats. */
const SQUARE_IN_HEX = 0.73;
const LARGEST_PIECE = 28;
const TOKEN = 18;
const AID = { width: 180, height: 83, pad: 4, head: 11, track: 14 };
const TRACK_END = 30;

function homeMarker(studio: Studio, pawn: Pawn, side: number): Picture {
  const house = studio.icon(ICONS.home, { fill: WHITE, stroke: studio.ink.line(HUES.night), width: 0.9 });
  const art = blank(studio, side, side, studio.ink.tint(pawn.colour, 0.3))
    .stamp(house, side / 2, side / 2, side * 0.86)
    .stamp(pawnMark(studio, pawn), side / 2, side * 0.61, side * 0.4)
    .done();
  return { art, alt: studio.phrase('home-alt', { name: pawnName(studio, pawn) }) };
}

function keyPiece(studio: Studio, number: number, cell: string, side: number): Picture {
  const roomy = side >= 9;
  const sketch = blank(studio, side, side, studio.ink.tint(HUES.gold, 0.3))
    .stamp(keyIcon(studio), side / 2, side * 0.29, side * 0.74)
    .label(String(number), side * (roomy ? 0.2 : 0.5), side * 0.73, {
      size: side * 1.15,
      face: 'bold',
      align: 'middle',
    });
  if (roomy)
    sketch.fit(cell, box(side * 0.34, side * 0.5, side * 0.62, side * 0.48), { size: side * 0.6, align: 'middle' });
  return { art: sketch.done(), alt: studio.phrase('key-alt', { number, cell }) };
}

function energyToken(studio: Studio): Picture {
  const { ink } = studio;
  const art = blank(studio, TOKEN, TOKEN)
    .circle(
      TOKEN / 2,
      TOKEN / 2,
      TOKEN * 0.39,
      ink.mode === 'low' ? {} : { fill: ink.tint(HUES.gold, 0.16), stroke: ink.line(HUES.gold), width: 0.3 },
    )
    .stamp(energyIcon(studio), TOKEN / 2, TOKEN / 2, TOKEN * 0.54)
    .done();
  return { art, alt: studio.phrase('energy') };
}

/** Along the aid's lower edge, where a paper clip can slide on it. */
function energyTrack(studio: Studio): Art {
  const { ink } = studio;
  const width = AID.width - 2 * AID.pad;
  const pitch = width / (TRACK_END + 1);
  const [top, tall] = [4.6, 7];
  const sketch = studio.sketch(width, AID.track);
  for (const energy of range(0, TRACK_END)) {
    const fifth = energy % 5 === 0;
    if (fifth) sketch.rect(box(energy * pitch, top, pitch, tall), { fill: ink.tint(HUES.gold, 0.28) });
    sketch.label(String(energy), (energy + 0.5) * pitch, top + tall / 2, {
      size: 9.5,
      face: fifth ? 'bold' : 'regular',
      align: 'middle',
    });
  }
  const paint = { stroke: ink.line(HUES.night, 0.55), width: 0.2 };
  return sketch
    .path(
      range(1, TRACK_END)
        .map((energy) => segment(energy * pitch, top, energy * pitch, top + tall))
        .join(''),
      paint,
    )
    .rect(box(0, top, width, tall), paint)
    .stamp(energyIcon(studio), 1.8, 2.1, 3.8)
    .fit(studio.phrase('energy-track'), box(4.4, 0, width - 4.4, 4.2), {
      size: 8,
      colour: ink.soft,
      what: 'the energy track',
    })
    .done();
}

function playerAids(studio: Studio, rules: Rules, pawns: readonly Pawn[]): Picture[] {
  const { width, height, pad, head, track } = AID;
  const space = box(pad, head + 3, width - 2 * pad, height - head - track - 3.5);
  const prose = readProse(studio, studio.markdown('get-the-key/aid', sheetFacts(rules)), {
    compass: () => pushCompass(studio, rules),
  });
  const text = proseInBox(studio, prose, space, HUES.night, 'the player aid');
  const energy = energyTrack(studio);
  return pawns.map((pawn) => {
    const name = pawnName(studio, pawn);
    const art = blank(studio, width, height)
      .rect(
        box(2, 2, width - 4, head - 2),
        { fill: studio.ink.tint(pawn.colour, 0.22), stroke: studio.ink.line(pawn.colour), width: 0.25 },
        2,
      )
      .stamp(pawnMark(studio, pawn), pad + 3.2, head / 2 + 1, 6.2)
      .fit(name, box(pad + 8.5, 2.5, 50, head - 3), { size: 15, face: 'bold', what: "a pawn's name" })
      .fit(rules.title, box(70, 2.5, width - 71 - pad, head - 3), {
        size: 12,
        face: 'bold',
        align: 'end',
        shortenAt: 7,
        what: 'the title',
      })
      .put(text, space.x, space.y)
      .put(energy, pad, height - track)
      .done();
    return { art, alt: studio.phrase('aid-alt', { name }) };
  });
}

export function pieces(studio: Studio, rules: Rules, { cell }: BoardPlan): PieceGroup[] {
  const side = Math.min(LARGEST_PIECE, Math.max(7, cell * SQUARE_IN_HEX));
  const pawns = PAWNS.slice(0, PLAYERS.max);
  const group = (key: string, members: readonly Picture[], columns?: number): PieceGroup => ({
    kind: key,
    heading: studio.phrase(key),
    note: studio.phrase(`${key}-note`, { count: members.length }),
    pieces: members,
    columns,
  });
  return [
    group(
      'pawns',
      pawns.map((pawn) => standingPawn(studio, pawn, side)),
    ),
    group(
      'homes',
      pawns.map((pawn) => homeMarker(studio, pawn, side)),
      3,
    ),
    group(
      'keys',
      keyCells(rules).map((key, index) => keyPiece(studio, index + 1, formatCell(key), side)),
      3,
    ),
    group('energy', Array<Picture>(ENERGY_TOKENS).fill(energyToken(studio)), 10),
    group('aids', playerAids(studio, rules, pawns)),
  ];
}
