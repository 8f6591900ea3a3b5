import { defineGame } from '../define.js';
import { pig } from './game.js';

export const entry = defineGame({
  game: pig,
  alias: 'pig',
  notation: async () => (await import('./notation/index.js')).notation,
  kit: async () => (await import('./kit/index.js')).kit,
});
