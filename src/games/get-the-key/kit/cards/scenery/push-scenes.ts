import type { Scene } from './stage.js';

/** Ever greater upsets in an autumn gale. */
export const PUSH_SCENES: readonly Scene[] = [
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
];
