/** The drawings from game-icons.net that this game uses, under their artists' names. The build reads this list. */
export const DRAWINGS = {
  Lorc: ['snail'],
} as const;
