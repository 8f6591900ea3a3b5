// Moves a second in four-player UpperBound: boardgame.io, and printplay on one thread and on two.
import { interleaved, printplay, report } from './measure.js';
import { playGames } from './upperbound-boardgame-io.js';

const ROUNDS = 5;
const BASELINE_GAMES = 100;
/** The mean rounds a game, which shows that both sides play the same game. */
const lengths = [];

function baseline() {
  const start = performance.now();
  const { moves, rounds } = playGames(BASELINE_GAMES, 4);
  lengths[0] = rounds / BASELINE_GAMES;
  return moves / ((performance.now() - start) / 1000);
}

/** Timed from outside, so that starting Node and the threads counts against us. */
function ours(threads) {
  const { ms, stdout } = printplay(`simulate ub --players 4 --games 100000 --workers ${threads} --json`);
  const { moves, rounds } = JSON.parse(stdout);
  lengths[threads] = rounds.mean;
  return moves / (ms / 1000);
}

playGames(10, 4);
const speeds = await interleaved([baseline, () => ours(1), () => ours(2)], ROUNDS);
const rows = ['boardgame.io', 'printplay, 1 thread', 'printplay, 2 threads'].map((name, index) => [
  name,
  {
    'moves a second': Math.round(speeds[index]),
    'times the row above': index === 0 ? '' : Number((speeds[index] / speeds[index - 1]).toFixed(2)),
    'mean rounds': Number(lengths[index].toFixed(1)),
  },
]);
report(`Medians of ${ROUNDS} interleaved runs`, Object.fromEntries(rows));
