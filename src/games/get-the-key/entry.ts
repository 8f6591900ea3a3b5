import { defineGame } from '../define.js';
import { getTheKey } from './game.js';

export const entry = defineGame({
  game: getTheKey,
  alias: 'gtk',
  notation: async () => (await import('./notation/index.js')).notation,
  kit: async () => (await import('./kit/index.js')).kit,
  study: async () => (await import('./study/index.js')).study,
  panel: async () => (await import('./panel/index.js')).panel,
});
