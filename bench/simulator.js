// Moves a second with four players: Get The Key against the last release, and UpperBound against boardgame.io.
import { interleaved, printplay, report } from './measure.js';
import { builtRelease, RELEASE } from './release.js';
import { playGames } from './upperbound-boardgame-io.js';

const ROUNDS = 5;
const BASELINE_GAMES = 100;
const CORNERS = 'simulate gtk --rule start=corners --players 4 --games 15000 --workers 1';
const TRACK = 'simulate ub --players 4 --games 100000 --workers';
/** Eight walls of five, staggered so that every way to a key bends round them. */
const ROCKS = [3, 5, 7, 9, 13, 15, 17, 19].flatMap((column) =>
  (column % 4 === 1 ? [2, 3, 4, 8, 9] : [5, 6, 7, 11, 12]).map((row) => `${column},${row}`),
);

function boardgameIo() {
  const start = performance.now();
  const { moves, rounds } = playGames(BASELINE_GAMES, 4);
  return { moves, ms: performance.now() - start, rounds: rounds / BASELINE_GAMES };
}

/** Timed from outside, so that starting Node and the threads counts against us. */
function command(args, bin) {
  return () => {
    const { ms, stdout } = printplay(`${args} --json`, '', bin);
    const { moves, rounds } = JSON.parse(stdout);
    return { moves, ms, rounds: rounds.mean };
  };
}

/** The mean rounds show whether two rows played the same game. */
async function compare(title, jobs) {
  const lengths = [];
  const timings = Object.values(jobs).map((job, index) => () => {
    const { moves, ms, rounds } = job();
    lengths[index] = rounds;
    return moves / (ms / 1000);
  });
  const speeds = await interleaved(timings, ROUNDS);
  const rows = Object.keys(jobs).map((name, index) => [
    name,
    {
      'moves a second': Math.round(speeds[index]),
      'times the row above': index === 0 ? '' : Number((speeds[index] / speeds[index - 1]).toFixed(2)),
      'mean rounds': Number(lengths[index].toFixed(3)),
    },
  ]);
  report(`${title}, medians of ${ROUNDS} interleaved runs`, Object.fromEntries(rows));
}

await compare('Get The Key', {
  [RELEASE]: command(CORNERS, builtRelease().bin),
  'this checkout': command(CORNERS),
  [`with ${ROCKS.length} rocks`]: command(`${CORNERS} --rule rocks=${ROCKS.join('/')}`),
});
playGames(10, 4);
await compare('UpperBound', {
  'boardgame.io': boardgameIo,
  'printplay, 1 thread': command(`${TRACK} 1`),
  'printplay, 2 threads': command(`${TRACK} 2`),
});
