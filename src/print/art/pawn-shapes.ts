import type { PawnShape } from '../../core/players/pawns.js';

/** The side of the square that every icon is drawn in. */
export const ICON_SIZE = 24;

export const PAWN_SHAPES: Readonly<Record<PawnShape, string>> = {
  circle: 'M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20z',
  square: 'M3 3h18v18H3z',
  triangle: 'M12 2l11 19H1z',
  star: 'M12 1l3.3 7.3 7.9.8-5.9 5.4 1.7 7.8-7-4-7 4 1.7-7.8L.8 9.1l7.9-.8z',
  diamond: 'M12 .8l10 11.2-10 11.2L2 12z',
  cross: 'M8.3 2h7.4v6.3H22v7.4h-6.3V22H8.3v-6.3H2V8.3h6.3z',
  heart: 'M12 22C6 17 1.5 13.2 1.5 8.2 1.5 2.4 9.4 .8 12 6.4 14.6 .8 22.5 2.4 22.5 8.2 22.5 13.2 18 17 12 22z',
  moon: 'M19.5 4A10.3 10.3 0 1 0 19.5 20 8.3 8.3 0 1 1 19.5 4z',
};
