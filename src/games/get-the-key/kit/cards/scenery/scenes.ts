import type { CardType } from '../../../cards.js';
import { ADVANCE_SCENES } from './advance-scenes.js';
import { PUSH_SCENES } from './push-scenes.js';
import { SHIELD_SCENES } from './shield-scenes.js';
import type { Scene } from './stage.js';

/** Each type's scenes, from the weakest to the strongest. The top corners are left to the card's value and cost. */
export const SCENES: Readonly<Record<CardType, readonly Scene[]>> = {
  advance: ADVANCE_SCENES,
  push: PUSH_SCENES,
  shield: SHIELD_SCENES,
  special: [
    {
      land: 'forest',
      cast: [
        ['moon', 41, 16],
        ['standingStone', 28, 43.4],
        ['sparkle', 17, 24],
        ['sparkle', 40, 29, 0.7],
        ['toadstool', 15, 44],
        ['toadstool', 41, 45, 0.8],
        ['fern', 50, 46, 1.2],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['moon', 21, 11],
        ['reeds', 7, 43, 1.1],
        ['heron', 30, 43, 1.15],
        ['sparkle', 44, 22],
        ['lily', 45, 43],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['moon', 20, 11],
        ['rock', 30, 45, 2.2],
        ['raven', 31, 40, 0.95],
        ['sparkle', 45, 24],
        ['bluebell', 46, 46, 1.2],
        ['tuft', 12, 45],
      ],
    },
  ],
};

/** Behind a designer's cut-out, and on a blank card. */
export const BARE: Scene = { land: 'meadow', cloudless: true, cast: [] };

/** On the box, under its title. */
export const COVER: Scene = {
  land: 'crags',
  cloudless: true,
  cast: [
    ['tower', 49, 37, 0.42],
    ['tree', 3, 39, 0.9],
    ['stag', 26, 39.4, 0.6, -4],
    ['runningFox', 18, 46.6, 0.53, -4],
    ['hare', 41, 46, 0.5],
    ['daisy', 52, 48, 0.7],
    ['tuft', 28, 47.6, 0.8],
  ],
};
