// UpperBound's default rules for boardgame.io, with the moves that printplay's racer bots make.
import { createRequire } from 'node:module';

// Its development checks would make it an unfair baseline.
process.env.NODE_ENV = 'production';
const { Client } = createRequire(import.meta.url)('boardgame.io/client');

const SPACES = 16;
const SIGNS = ['rock', 'paper', 'scissors'];
const sum = (dice) => dice.reduce((total, die) => total + die, 0);
const ahead = (G, seat) => G.spaces.flatMap((space, other) => (space > G.spaces[seat] ? [other] : []));

function step(G) {
  G.spaces = G.spaces.map((space, seat) => {
    const dice = G.rolls[seat];
    const special = dice.every((die) => die === dice[0]) ? 1 : dice.every((die) => die % 2 === 1) ? -1 : 0;
    return Math.max(0, space + special + (seat === G.tied[0] ? 1 : 0));
  });
  Object.assign(G, { phase: 'target', rolls: [], round: G.round + 1 });
}

function offerSwaps(G) {
  while (G.swappers.length > 0 && ahead(G, G.swappers[0]).length === 0) G.swappers.shift();
  if (G.swappers.length === 0) step(G);
  else G.phase = 'swap';
}

function decide(G, tied) {
  Object.assign(G, { tied, phase: 'tie' });
  if (tied.length > 1) return;
  const fromLead = G.spaces.map((_, offset) => (G.round + offset) % G.spaces.length);
  G.swappers = fromLead.filter((seat) => G.rolls[seat].every((die) => die % 2 === 0));
  offerSwaps(G);
}

const game = {
  disableUndo: true,
  setup: ({ ctx }) => ({
    spaces: Array(ctx.numPlayers).fill(0),
    round: 0,
    phase: 'target',
    target: 0,
    rolls: [],
    tied: [],
    swappers: [],
  }),
  endIf: ({ G }) => G.spaces.some((space) => space >= SPACES) || undefined,
  moves: {
    target({ G }, dice) {
      Object.assign(G, { target: dice[0] * dice[1], phase: 'roll' });
    },
    roll({ G }, dice) {
      if (G.rolls.push(dice) < G.spaces.length) return;
      const gaps = G.rolls.map((roll) => Math.abs(sum(roll) - G.target));
      decide(
        G,
        gaps.flatMap((gap, seat) => (gap === Math.min(...gaps) ? [seat] : [])),
      );
    },
    rps({ G }, signs) {
      const beaten = (sign) => new Set(signs).size === 2 && signs.includes(SIGNS[(SIGNS.indexOf(sign) + 1) % 3]);
      decide(
        G,
        G.tied.filter((_, index) => !beaten(signs[index])),
      );
    },
    swap({ G }, other) {
      const seat = G.swappers.shift();
      [G.spaces[seat], G.spaces[other]] = [G.spaces[other], G.spaces[seat]];
      offerSwaps(G);
    },
  },
};

const pick = (items) => items[Math.floor(Math.random() * items.length)];
const dice = (count) => Array.from({ length: count }, () => pick([1, 2, 3, 4, 5, 6]));

/** Plays whole games, and counts their moves and rounds. */
export function playGames(games, numPlayers) {
  let [moves, rounds] = [0, 0];
  for (let played = 0; played < games; played++) {
    const client = Client({ game, numPlayers, debug: false });
    for (let { G, ctx } = client.store.getState(); !ctx.gameover; { G, ctx } = client.store.getState()) {
      if (G.phase === 'target') client.moves.target(dice(2));
      else if (G.phase === 'roll') client.moves.roll(dice(3));
      else if (G.phase === 'tie') client.moves.rps(G.tied.map(() => pick(SIGNS)));
      else client.moves.swap(pick(ahead(G, G.swappers[0]).filter((seat) => G.spaces[seat] === Math.max(...G.spaces))));
      moves++;
    }
    rounds += client.store.getState().G.round;
  }
  return { moves, rounds };
}
