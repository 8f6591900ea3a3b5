/** The drawings from game-icons.net that this game uses, under their artists' names. The build reads this list. */
export const DRAWINGS = {
  Delapouite: ['windmill', 'windsock'],
  Lorc: ['lightning-storm', 'rock', 'scissors', 'stopwatch', 'trophy'],
} as const;
