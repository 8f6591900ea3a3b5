import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, FACES, type Face } from '../core/dice.js';
import { at } from '../core/lists.js';

/** The dice and the shuffles of one simulated game. */
export interface Chance {
  dice(count: number): Dice;
  pick<Item>(items: readonly Item[]): Item;
}

/** Spreads every bit of a number over all 32, since the generator's first results mirror a plain seed. */
function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Each game has a stream of its own, so it plays the same on any thread and can be replayed by its number. */
export function chanceFor(seed: number, game: number): Chance {
  const base = scrambled(scrambled(Math.floor(seed / 2 ** 32) + 1) ^ seed);
  const generator = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) => scrambled(scrambled(base + word) ^ scrambled(game))),
  );
  const pick = <Item>(items: readonly Item[]): Item => at(items, uniformInt(generator, 0, items.length - 1));
  return {
    pick,
    dice(count) {
      const dice: Face[] = [];
      while (dice.length < count) dice.push(pick(FACES));
      return dice;
    },
  };
}
