import type { Effect } from '../../../effects/effect.js';
import type { Scene } from './stage.js';

/** Mischief by moonlight, under the name of the effect that each shows. `lose` is the effect with an amount below 0. */
const EFFECT_SCENES: Readonly<Record<string, Scene>> = {
  steps: {
    land: 'meadow',
    cast: [
      ['moon', 21, 11],
      ['sparkle', 8, 33, 0.7],
      ['sparkle', 13, 26],
      ['shadow', 29, 44.6, 1.3],
      ['hare', 30, 42, 0.92, -8],
      ['bluebell', 50, 46, 1.1],
    ],
  },
  'lose-steps': {
    land: 'forest',
    cast: [
      ['moon', 36, 13],
      ['fern', 6, 44, 1.4],
      ['shadow', 28, 44, 1.3],
      ['snail', 28, 44, 0.9],
      ['toadstool', 49, 45, 1.1],
    ],
  },
  energy: {
    land: 'forest',
    cast: [
      ['shadow', 27, 44, 1.2],
      ['squirrel', 26, 44, 0.92],
      ['spark', 45, 24, 1.2, 10],
      ['spark', 38, 12, 0.8, -8],
      ['acorn', 44, 45, 0.8, 20],
      ['acorn', 49, 45.6, 0.7, -30],
      ['toadstool', 7, 45],
    ],
  },
  'lose-energy': {
    land: 'meadow',
    cast: [
      ['moon', 22, 11],
      ['shadow', 24, 44, 1.3],
      ['hedgehog', 23, 44, 1.25],
      ['flight', 38, 27, 1, -40],
      ['spark', 42, 22, 1.1, 24],
      ['spark', 33, 16, 0.8, -14],
      ['spark', 48, 33, 0.7, 50],
      ['tuft', 50, 46],
    ],
  },
  skip: {
    land: 'forest',
    cast: [
      ['moon', 21, 12, 1.1],
      ['shadow', 27, 44.4, 1.9],
      ['sleepingFox', 26, 43.4, 1.1],
      ['snore', 33, 18, 0.9],
      ['toadstool', 50, 46],
      ['fern', 5, 46, 1.2],
    ],
  },
  drop: {
    land: 'pond',
    cast: [
      ['reeds', 51, 43, 1.1],
      ['rock', 15, 45, 1.9],
      ['mouse', 15, 37.6, 1.4, 8],
      ['haste', 35, 17, 0.7, 70],
      ['wake', 38, 42, 0.8],
      ['drops', 39, 40, 1.2],
      ['key', 36, 26, 1.1, 60],
    ],
  },
  push: {
    land: 'crags',
    cast: [
      ['moon', 24, 10],
      ['shadow', 26, 44, 1.5],
      ['boar', 25, 44, 0.9],
      ['din', 46, 30],
      ['sparkle', 42, 18],
    ],
  },
  swap: {
    land: 'pond',
    cast: [
      ['lily', 12, 44, 1.5],
      ['rock', 44, 46, 1.7],
      ['frog', 13, 42.6, 0.55],
      ['mouse', 44, 39.6, 1.35, 0, true],
      ['leap', 28, 19, 1.1],
      ['leap', 29, 25, 0.85, 180],
      ['sparkle', 29, 21.6, 0.9],
    ],
  },
  steal: {
    land: 'forest',
    cast: [
      ['moon', 34, 12, 1.1],
      ['shadow', 26, 44, 1.5],
      ['key', 45.4, 34, 0.85, 84],
      ['runningFox', 26, 42.6, 0.92],
      ['sparkle', 51, 37, 0.7],
      ['toadstool', 7, 46],
    ],
  },
  shift: {
    land: 'crags',
    cast: [
      ['moon', 48, 22, 0.8],
      ['rock', 35, 46, 2.2],
      ['key', 23.4, 23.4, 0.95, 88],
      ['raven', 34, 41, 0.95, 0, true],
      ['sparkle', 17, 30, 0.8],
      ['tuft', 8, 46],
    ],
  },
};

/** The name of the scene for a card's effects: its first that does more than count steps or energy, or else its first. */
export function sceneNameFor(effects: readonly Effect[]): string | undefined {
  const effect = effects.find(({ type }) => type !== 'steps' && type !== 'energy') ?? effects[0];
  const name = effect && ('amount' in effect && effect.amount < 0 ? `lose-${effect.type}` : effect.type);
  return name !== undefined && Object.hasOwn(EFFECT_SCENES, name) ? name : undefined;
}

export function sceneFor(effects: readonly Effect[]): Scene | undefined {
  return EFFECT_SCENES[sceneNameFor(effects) ?? ''];
}
