import type { Guide } from '../../../lab/study.js';
import type { UpperBound } from '../game.js';

export const guide: Guide<UpperBound> = {
  rounds: [12, 22],
  levers: () => ({
    seats: ['swap'],
    skill: ['reroll', 'swap', 'exact-steps'],
    length: ['spaces', 'win-steps', 'exact-steps', 'losers'],
    leader: ['swap', 'win-steps', 'spaces'],
  }),
};
