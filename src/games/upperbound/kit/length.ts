import type { Rules } from '../declarations.js';

/** Fitted to the simulator's bots, and tested against them: what each rule adds to the leader's steps in a round. */
const GAINS = {
  swap: { any: 0.084, nearest: 0.022, off: 0 },
  /** The chance of an exact sum, and the balance of three of a kind against all odd. */
  reroll: { off: { exact: 0.04, special: -1 / 12 }, one: { exact: 0.076, special: -0.014 } },
};

/** About how many rounds a game takes. With losers stepping back, there is no telling. */
export function usualRounds(rules: Rules, players: number): number | undefined {
  if (rules.losers === 'back') return undefined;
  const { spaces, winSteps, exactSteps } = rules;
  const { exact, special } = GAINS.reroll[rules.reroll];
  const others = (players - 1) / players;
  const pace = winSteps / players + exactSteps * exact + special + GAINS.swap[rules.swap] * others;
  const luck = 0.8 * Math.log(players) * Math.sqrt((winSteps ** 2 * others) / players + exactSteps ** 2 * exact + 0.13);
  // The leader has gone pace × rounds + luck × √rounds.
  return ((2 * spaces) / (Math.sqrt(luck ** 2 + 4 * pace * spaces) + luck)) ** 2;
}

/** Enough rounds for about 19 games in 20. */
export function longestRounds(rules: Rules, players: number): number | undefined {
  const usual = usualRounds(rules, players);
  return usual && Math.ceil(usual * 1.2 + 2.5 * Math.sqrt(usual));
}
