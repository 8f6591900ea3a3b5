import type { Pawn } from '../../../../core/players/pawns.js';
import { pieceGroup } from '../../../../print/art/pieces.js';
import type { Size } from '../../../../print/geometry.js';
import type { PieceGroup } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { longestRounds } from '../length.js';
import { canRule, type Ruling, ruling } from './ruling.js';
import { scoreSheets } from './score.js';

/** A game that outlasts these is told to copy one. */
const MOST_SHEETS = 4;

/** Score sheets for a whole game: `under` the other pieces if that holds one, or else on `fresh` paper. */
export function scoreGroups(
  studio: Studio,
  rules: Rules,
  pawns: readonly Pawn[],
  under: Size,
  fresh: Size,
): PieceGroup[] {
  const rounds = longestRounds(rules, pawns.length) ?? Number.POSITIVE_INFINITY;
  const alt = `${rules.title}: ${studio.phrase('score')}`;
  const sheetsNeeded = ({ blocks, rows }: Ruling): number => Math.ceil(rounds / (blocks * rows));
  const group = (kind: string, ruled: Ruling, count: number): PieceGroup => {
    const sheets = scoreSheets(studio, rules, pawns, ruled, count).map((art) => ({ art, alt }));
    return pieceGroup(studio, kind, kind, sheets, { sums: ruled.sums, short: sheetsNeeded(ruled) > count });
  };
  const small = canRule(under, pawns.length) ? ruling(under, pawns.length, rounds) : undefined;
  if (small && sheetsNeeded(small) === 1) return [group('score', small, 1)];
  const full = ruling(fresh, pawns.length, rounds);
  const count = Number.isFinite(rounds) ? Math.min(sheetsNeeded(full), MOST_SHEETS) : 1;
  // Room that would stay blank makes a sheet for a short game.
  return [...(small ? [group('spare-score', small, 1)] : []), group('score', full, count)];
}
