// How long a game takes, for sheets and boxes: from few enough games that printing can wait for them.
import type { BaseRules } from '../../core/design/rules.js';
import { at, sum } from '../../core/lists.js';
import { defaultNames } from '../../core/players/names.js';
import { playGame, type Subject } from './play.js';

const FEWEST_GAMES = 3;
/** From so many games, their own median is the best guess at the true one. */
const MANY_GAMES = 25;
/** `simulate`'s own, so that these are the first games that it would play. */
const SEED = 1;

/** Infinity stands for a game that passed `maxRounds`. A count of moves, unlike a time, is the same on every computer. */
function lengthsOf(subject: Subject, rules: BaseRules, players: number, maxRounds: number, budget: number): number[] {
  const { study } = subject;
  const bots = Array<string>(players).fill(at(Object.keys(study.bots), 0));
  const trial = { setup: { rules, players: defaultNames(players) }, bots, seed: SEED, games: 0, maxRounds };
  const lengths: number[] = [];
  let moves = 0;
  while (lengths.length < FEWEST_GAMES || moves < budget) {
    const state = playGame(subject, trial, lengths.length + 1, () => moves++);
    lengths.push(study.winners(state) ? study.round(state) : Number.POSITIVE_INFINITY);
  }
  return lengths;
}

/** The median rounds between default bots, or infinity if most games pass `maxTurns`. It makes about `budget` moves. */
export function usualRounds(
  subject: Subject,
  rules: BaseRules,
  players: number,
  maxTurns: number,
  budget: number,
): number {
  const maxRounds = Math.floor(maxTurns / players);
  const lengths = lengthsOf(subject, rules, players, maxRounds, budget).sort((a, b) => a - b);
  const median = at(lengths, (lengths.length - 1) >> 1);
  if (lengths.length >= MANY_GAMES || median > maxRounds) return median;
  // Lengths trail off to the long side, so their geometric mean lies near the median, and a few games pin it down better.
  return Math.round(Math.exp(sum(lengths.map((rounds) => Math.log(Math.min(rounds, maxRounds)))) / lengths.length));
}
