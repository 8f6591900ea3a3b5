import type { CardType } from '../../../cards.js';
import type { Scene } from './stage.js';

/** Each type's scenes, from the weakest to the strongest. The top corners are left to the card's value and cost. */
export const SCENES: Readonly<Record<CardType, readonly Scene[]>> = {
  advance: [
    {
      land: 'meadow',
      cast: [
        ['daisy', 8, 42, 1.7],
        ['tuft', 13, 41, 1.4],
        ['bluebell', 45, 41, 1.9],
        ['cloud', 30, 13],
        ['shadow', 28, 43.4],
        ['snail', 29, 43, 0.72],
        ['toadstool', 51, 45, 1.1],
        ['tuft', 4, 46, 1.2],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['fern', 5, 42, 1.7],
        ['daisy', 50, 41, 2.2],
        ['cloud', 26, 12, 1.1],
        ['birds', 37, 18],
        ['log', 28, 45, 2],
        ['caterpillar', 28, 35.6, 1.08],
        ['tuft', 10, 46, 1.3],
        ['tuft', 47, 46, 1.2],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['tree', 50, 37.6, 0.8],
        ['bush', 6, 38, 0.8],
        ['cloud', 26, 12],
        ['shadow', 27, 43.4, 1.3],
        ['tortoise', 28, 43.4, 1],
        ['daisy', 6, 46],
        ['tuft', 51, 46],
        ['blades', 13, 40],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['reeds', 4, 41, 0.95],
        ['reeds', 52, 44, 1.15],
        ['cloud', 22, 10, 0.9],
        ['duck', 32, 46, 1],
        ['wake', 31, 39.4],
        ['duck', 12, 45.6, 0.3],
        ['wake', 12, 43.6, 0.34],
        ['lily', 43, 44.6, 0.9],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['bush', 7, 39],
        ['cloud', 33, 8, 0.7],
        ['log', 29, 45, 1.7],
        ['squirrel', 30, 37.4, 0.84],
        ['acorn', 42.4, 29.6, 0.75, 20],
        ['fern', 49, 45, 1.3],
        ['toadstool', 10, 46],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['cloud', 27, 9, 0.9],
        ['reeds', 52, 37, 0.7],
        ['rock', 6, 38, 1.1],
        ['splash', 19, 42.6, 0.95],
        ['salmon', 35, 34.6, 0.95, -16],
        ['drops', 36, 38, 0.7],
        ['rock', 48, 45, 1.5],
        ['rock', 40, 46, 0.8],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['birds', 28, 11],
        ['shadow', 32, 43.4, 1.7],
        ['wildcat', 33.4, 43, 0.98],
        ['fern', 5, 45, 1.4],
        ['toadstool', 12, 45, 0.9],
        ['tuft', 52, 46.6],
        ['greenLeaf', 42, 16, 0.7, 50],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['cloud', 23, 9, 0.9],
        ['shadow', 31, 43.6, 1.2],
        ['dust', 11, 43.4],
        ['hare', 31, 39.6, 1],
        ['haste', 14, 31.6],
        ['daisy', 46, 46, 0.9],
        ['tuft', 52, 45],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['birds', 30, 9, 1.2],
        ['log', 33, 45, 1.1],
        ['dust', 12, 44.6, 1.1],
        ['runningFox', 32.4, 40, 0.92, -11],
        ['haste', 13, 37.4, 0.9],
        ['greenLeaf', 22, 18, 0.7, -60],
        ['fern', 49, 47, 1.1],
        ['tuft', 23, 46],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['pine', 52, 42, 0.5],
        ['birds', 22, 11],
        ['shadow', 30, 44, 1.4],
        ['rock', 38, 45, 0.9],
        ['stag', 26.6, 43.4, 0.93, -3],
        ['haste', 12, 34, 0.8],
        ['bluebell', 46, 46.6, 0.9],
        ['sparkle', 50, 26, 0.8],
        ['sparkle', 20, 18, 0.9],
      ],
    },
  ],
  push: [
    {
      land: 'meadow',
      cast: [
        ['autumnTree', 47, 40, 1.25],
        ['acorn', 25, 28, 1.25, -20],
        ['haste', 26, 16, 0.7, 100],
        ['shadow', 24, 43.4, 0.7],
        ['mouse', 23, 43, 1],
        ['din', 31, 30, 0.8],
        ['acorn', 38, 44, 0.6, 70],
        ['redLeaf', 9, 44, 1, -60],
        ['toadstool', 6, 41],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['hive', 40.6, 39, 0.68],
        ['autumnTree', 48, 41, 1.3],
        ['flight', 34, 21],
        ['bee', 23, 21, 1.1, 0, true],
        ['flight', 30, 33],
        ['bee', 15, 34, 1.35, -10, true],
        ['bee', 31, 11, 0.75, 10, true],
        ['daisy', 29, 46],
        ['tuft', 6, 46],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['reeds', 6, 42, 1.1],
        ['reeds', 51, 43, 1.2],
        ['rock', 27, 46, 2],
        ['goose', 28, 39, 0.98],
        ['din', 42, 14.6, 0.9],
        ['lily', 43, 44, 0.9],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['rock', 46, 41, 1.5],
        ['fern', 6, 43, 1.5],
        ['shadow', 29, 43.6, 1.2],
        ['snake', 28, 43.4, 1],
        ['redLeaf', 46, 46, 1, 70],
        ['goldLeaf', 13, 46, 0.9, -70],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['autumnTree', 51, 35, 0.7],
        ['log', 40, 43, 1.4],
        ['log', 36, 38, 1.5, -4],
        ['beaver', 31, 42, 1.02],
        ['splash', 17, 44, 1],
        ['reeds', 4, 44, 0.9],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['shadow', 31, 43.6, 1.7],
        ['boar', 32, 43, 1],
        ['dust', 11, 44, 1.1],
        ['haste', 13, 35, 0.9],
        ['redLeaf', 24, 13, 0.8, -50],
        ['goldLeaf', 45, 18, 0.7, 40],
        ['tuft', 52, 46.6],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['shadow', 30, 43.6, 1.9],
        ['bear', 29.4, 43.4, 0.92],
        ['goldLeaf', 26, 11, 0.8, 60],
        ['din', 46, 17, 0.8, -60],
        ['fern', 4, 45, 1.3],
        ['toadstool', 51, 46, 0.9],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['shadow', 31, 43.6, 2],
        ['bison', 31, 43.4, 0.98],
        ['dust', 11, 44, 1.3],
        ['dust', 29, 45.6, 0.8],
        ['haste', 11, 35, 0.8],
        ['birds', 26, 9, 1.2],
        ['tuft', 51, 46.6],
      ],
    },
    {
      land: 'pond',
      cast: [
        ['autumnTree', 50, 40, 0.62, 18],
        ['wave', 28, 44, 1.05],
        ['log', 45, 42.6, 0.8, -16],
        ['drops', 28, 10],
        ['splash', 8, 45, 0.6],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['pine', 8, 42, 0.58, -18],
        ['whirlwind', 30, 44, 0.96],
        ['autumnTree', 42, 37, 0.52, 38],
        ['dust', 25, 45, 1.2],
        ['dust', 34, 45, 1.2, 0, true],
        ['redLeaf', 18, 31, 0.8, -50],
        ['goldLeaf', 48, 20, 0.8, 40],
        ['rock', 49, 45, 0.9],
      ],
    },
  ],
  shield: [
    {
      land: 'meadow',
      cast: [
        ['dockLeaf', 28, 43, 0.92],
        ['ladybird', 30, 43, 1.1],
        ['drops', 33, 18],
        ['daisy', 50, 45, 1.4],
        ['tuft', 14, 44, 1.5],
        ['tuft', 6, 46],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['greatToadstool', 30, 43.4, 0.98],
        ['mouse', 36, 43.4, 0.98],
        ['drops', 31, 11],
        ['toadstool', 10, 44, 1.2],
        ['fern', 49, 46, 1.2],
        ['tuft', 21, 45],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['dockLeaf', 28, 37, 1.1],
        ['bough', 8, 41, 1.3],
        ['bush', 6, 48, 2.1],
        ['greenLeaf', 44, 35, 1.5, 30],
        ['greenLeaf', 47, 39, 1.3, 70],
        ['nest-birds', 30, 41, 0.66],
        ['drops', 33, 9, 0.9],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['bush', 7, 38.6, 0.9],
        ['shadow', 28, 43.4, 1.6],
        ['hedgehog', 30, 43.4, 1.22],
        ['drops', 29, 19],
        ['toadstool', 6, 46, 1.1],
        ['tuft', 50, 46],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['hollowLog', 30, 44, 1.12],
        ['frog', 39, 40.4, 0.44],
        ['drops', 32, 17],
        ['fern', 5, 46, 1.3],
        ['toadstool', 51, 46],
        ['tuft', 24, 45.6],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['burrow', 30, 43, 1.08],
        ['rabbit', 30, 43.4, 0.52],
        ['daisy', 36, 18.4, 0.9],
        ['tuft', 26, 17.4],
        ['toadstool', 50, 45.6],
        ['bluebell', 9, 46, 1.1],
      ],
    },
    {
      land: 'forest',
      cast: [
        ['hollowOak', 31, 44.6, 0.9],
        ['barn-owl', 31.4, 37.8, 0.42],
        ['fern', 9, 46, 1.3],
        ['toadstool', 46, 45],
        ['tuft', 51, 46],
      ],
    },
    {
      land: 'meadow',
      cast: [
        ['dolmen', 31, 43.4, 1],
        ['fox', 31.4, 43.4, 0.62],
        ['drops', 32, 11],
        ['bluebell', 8, 46, 1.1],
        ['tuft', 49, 45.6, 1.2],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['lightning', 45, 29, 0.95],
        ['pine', 12, 42, 0.66],
        ['tower', 29, 43.4, 1],
        ['rock', 43, 44, 1.3],
        ['bush', 18, 44.6, 0.8],
        ['tuft', 51, 46],
      ],
    },
    {
      land: 'crags',
      cast: [
        ['lightning', 21, 19, 0.8],
        ['castle', 32, 43.4, 0.96],
        ['bush', 8, 45, 0.9],
        ['bush', 51, 45.4, 0.8],
      ],
    },
  ],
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
    ['runningFox', 17, 46.4, 0.56, -4],
    ['hare', 41, 46, 0.5],
    ['daisy', 52, 48, 0.7],
    ['tuft', 28, 47.6, 0.8],
  ],
};
