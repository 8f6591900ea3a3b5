import { PAWNS } from '../../../../core/players/pawns.js';
import { blank, pawnName, pieceGroup, standee } from '../../../../print/art/pieces.js';
import { fits, type Size, shrunk } from '../../../../print/geometry.js';
import type { BoardPlan, Piece, PieceGroup } from '../../../../print/kit.js';
import { roomAfter, sheetsFor } from '../../../../print/sheets/pieces.js';
import type { Studio } from '../../../../print/studio.js';
import { formatCell } from '../../map/grid.js';
import { keyCells } from '../../map/places.js';
import type { Rules } from '../../rules/declarations.js';
import { ENERGY_TOKENS, mostPlayers } from '../../rules/rulebook.js';
import { mat, TOKEN } from './mat.js';
import { LEAST_PILES, pileMat } from './piles.js';
import { energyCoin, homeMarker, keyPiece, pawnFace } from './small-pieces.js';

/** The largest square that stands inside a hex, as a share of the hex's flats. */
const SQUARE_IN_HEX = 0.73;
const SMALLEST_PIECE = 8;
const LARGEST_PIECE = 28;

export function pieces(
  studio: Studio,
  rules: Rules,
  { cell, players = mostPlayers(rules), room }: BoardPlan,
): PieceGroup[] {
  const side = Math.min(LARGEST_PIECE, Math.max(SMALLEST_PIECE, cell * SQUARE_IN_HEX));
  const pawns = PAWNS.slice(0, players);
  const group = (kind: string, phrase: string, members: readonly Piece[], columns?: number): PieceGroup => ({
    ...pieceGroup(studio, kind, phrase, members, { count: members.length }),
    columns,
  });
  const standees = pawns.map((pawn) => ({
    ...standee(studio, pawnFace(studio, pawn, side), pawnName(studio, pawn)),
    id: pawn.name.toLowerCase(),
  }));
  const homes = pawns.map((pawn) => ({
    art: homeMarker(studio, pawn, side),
    alt: studio.phrase('home-alt', { name: pawnName(studio, pawn) }),
    id: pawn.name.toLowerCase(),
  }));
  const keys = keyCells(rules, players).map((key, index) => ({
    art: keyPiece(studio, index + 1, side),
    alt: studio.phrase('key-alt', { number: index + 1, cell: formatCell(key) }),
  }));
  const token = {
    art: blank(studio, TOKEN, TOKEN)
      .frame(energyCoin(studio), shrunk({ width: TOKEN, height: TOKEN }, 1))
      .done(),
    alt: studio.phrase('energy'),
  };
  const small = [
    group('pawn', 'pawns', standees),
    group('home', 'homes', homes, 3),
    group('key', 'keys', keys, 3),
    group('energy', 'energy', Array<Piece>(ENERGY_TOKENS).fill(token)),
  ];
  const mats = group(
    'mat',
    'mats',
    pawns.map((pawn) => mat(studio, pawn)),
  );
  const piles = (space: Size): PieceGroup => group('piles', 'piles', [pileMat(studio, space)]);
  // The card mat takes no paper of its own: it fills the last sheet, or else one that the players' mats can't.
  const last = roomAfter([...small, mats], room);
  if (fits(LEAST_PILES, last)) return [...small, mats, piles(last)];
  const left = roomAfter(small, room);
  const filled = fits(LEAST_PILES, left) && [...small, piles(left), mats];
  return filled && sheetsFor(filled, room) === sheetsFor([...small, mats], room) ? filled : [...small, mats];
}
