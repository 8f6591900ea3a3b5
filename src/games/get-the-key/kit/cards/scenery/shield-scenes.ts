import type { Scene } from './stage.js';

/** Ever stronger shelters from the rain. */
export const SHIELD_SCENES: readonly Scene[] = [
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
      ['bough', 47, 41.4, 1.15, 0, true],
      ['greenLeaf', 15, 37, 1.1, -35],
      ['greenLeaf', 9, 41, 1, -80],
      ['crown', 48, 50],
      ['nest-birds', 28, 41.4, 0.74],
      ['drops', 22, 9, 0.9],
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
];
