/** The drawings from game-icons.net that this game uses, under their artists' names. The build reads this list. */
export const DRAWINGS = {
  'Caro Asercion': ['badger', 'barn-owl', 'fox', 'heron'],
  Delapouite: ['duck', 'rabbit', 'squirrel'],
  Lorc: ['frog', 'snail'],
} as const;
