/** The drawings from game-icons.net that this game uses, under their artists' names. The build reads this list. */
export const DRAWINGS = {
  'Caro Asercion': ['badger', 'barn-owl', 'fox', 'heron'],
  Delapouite: ['beaver', 'duck', 'goose', 'nest-birds', 'night-sleep', 'rabbit', 'squirrel', 'swamp', 'tortoise'],
  Lorc: ['falling-leaf', 'footprint', 'frog', 'raven', 'scroll-unfurled', 'snail', 'snake'],
} as const;
