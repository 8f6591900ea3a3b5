// Moves a second with four players: against the last release, with effects, and UpperBound against boardgame.io.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folder, interleaved, printplay, report } from './measure.js';
import { builtRelease, RELEASE } from './release.js';
import { playGames } from './upperbound-boardgame-io.js';

const ROUNDS = 5;
const BASELINE_GAMES = 100;
const CORNERS = 'simulate gtk --rule start=corners --workers 1';
/** The release has none of the measures of how a game feels, so these rows show their cost too. The aim is 0.8 or more. */
const AGAINST_RELEASE = ['gtk', 'gtk --rule start=corners', 'gtk --edition tuned', 'ub'];
const WITH_EFFECTS = {
  'effects.yaml': `game: gtk
rules: { start: corners }
deck: effects.csv
house-rules:
  - { name: Mud, at: "6,4/6,5", cost: 2 }
  - { name: Spring, at: "4,2", does: energy 3 }
  - { name: Catch up, when: roll, if: last, does: steps 3 }`,
  'effects.csv': [
    'type,value,count,does',
    ...['advance', 'push', 'shield'].flatMap((type) => Array.from({ length: 10 }, (_, low) => `${type},${low + 1},1,`)),
    'special,4,2,steal',
    'special,2,1,energy -2 leader; push 3 leader',
  ].join('\n'),
};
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
      'times the first row': index === 0 ? '' : Number((speeds[index] / speeds[0]).toFixed(2)),
      'mean rounds': Number(lengths[index].toFixed(3)),
    },
  ]);
  report(`${title}, medians of ${ROUNDS} interleaved runs`, Object.fromEntries(rows));
}

for (const args of AGAINST_RELEASE) {
  const run = `simulate ${args} --workers 1`;
  await compare(run, { [RELEASE]: command(run, builtRelease().bin), 'this checkout': command(run) });
}
for (const [name, text] of Object.entries(WITH_EFFECTS)) writeFileSync(join(folder, name), text);
await compare('Get The Key from the corners', {
  plain: command(CORNERS),
  [`with ${ROCKS.length} rocks`]: command(`${CORNERS} --rule rocks=${ROCKS.join('/')}`),
  'with effects': command('simulate --design effects.yaml --workers 1'),
});
playGames(10, 4);
await compare('UpperBound', {
  'boardgame.io': boardgameIo,
  'printplay, 1 thread': command(`${TRACK} 1`),
  'printplay, 2 threads': command(`${TRACK} 2`),
});
