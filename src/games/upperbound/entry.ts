import { defineGame } from '../define.js';
import { upperBound } from './game.js';

export const entry = defineGame({
  game: upperBound,
  alias: 'ub',
  pace: 10,
  notation: async () => (await import('./notation/index.js')).notation,
  kit: async () => (await import('./kit/index.js')).kit,
  study: async () => (await import('./study/index.js')).study,
  panel: async () => (await import('./panel/index.js')).panel,
});
