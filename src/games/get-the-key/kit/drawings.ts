/** The drawings from game-icons.net that this game uses, under their artists' names. The build reads this list. */
export const DRAWINGS = {
  'Caro Asercion': ['badger', 'barn-owl', 'fox', 'heron'],
  Delapouite: ['beaver', 'duck', 'goose', 'nest-birds', 'rabbit', 'squirrel', 'tortoise'],
  Lorc: ['footprint', 'frog', 'raven', 'snail', 'snake'],
} as const;
