import type { Dice } from '../../../../core/dice.js';
import { at } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import { demand } from '../../../../core/problem.js';
import { listed, signed } from '../../../../core/words/phrases.js';
import { pawnName } from '../../../../print/art/pieces.js';
import type { Facts } from '../../../../print/prose/templates.js';
import type { Studio } from '../../../../print/studio.js';
import { applyAll } from '../../../../referee/history/replay.js';
import type { Action } from '../../actions.js';
import type { Rules } from '../../declarations.js';
import { resolveRoll, targetOf } from '../../dice.js';
import { upperBound } from '../../game.js';
import type { State } from '../../state.js';

interface Round {
  readonly from: readonly number[];
  readonly target: Dice;
  readonly rolls: readonly Dice[];
}

/** The author's own example. Green is already in front, so the even dice offer no swap. */
const FIRST_ROUND: Round = {
  from: [1, 1, 2],
  target: [4, 6],
  rolls: [
    [1, 1, 4],
    [4, 2, 5],
    [2, 6, 4],
  ],
};

/** Where the two players of the swap may stand, the clearest first. The later ones are for a short track. */
const SWAP_STARTS = [
  [2, 4],
  [1, 3],
  [1, 2],
  [0, 2],
  [0, 1],
] as const;

/** A round with a swap that fits the track. It ends the game only where no start leaves room for the win's steps. */
export function swapRound(rules: Rules): Round {
  // Without swaps the winner need not start ahead.
  const starts = [...SWAP_STARTS, ...(rules.swap === 'off' ? [[1, 0] as const] : [])];
  const rounds = starts
    .filter(([, ahead]) => ahead < rules.spaces)
    .map(
      (from): Round => ({
        from,
        target: [3, 4],
        rolls: [
          [2, 2, 2],
          [5, 4, 2],
        ],
      }),
    );
  return rounds.find((round) => played(rules, round).every((space) => space < rules.spaces)) ?? at(rounds, 0);
}

/** Plays a round through the engine, taking any swap with the second player. Spaces go up to a lap. */
function outcome(
  rules: Rules,
  { from, target, rolls }: Round,
): { spaces: readonly number[]; fired: ReadonlySet<number> } {
  const fired = new Set<number>();
  const setup = { rules, players: from.map(String) };
  const after = (state: State, actions: readonly Action[]): State => {
    const steps = applyAll(upperBound, state, actions);
    if (!steps.ok) throw new Error(`The example round was refused: ${steps.error.refusal.why}.`);
    for (const event of steps.value.flatMap(({ events }) => events)) if (event.type === 'fired') fired.add(event.rule);
    return at(steps.value, actions.length - 1).state;
  };
  const rolled = after(demand(upperBound.start(setup)), [
    ...from.map((space, player): Action => ({ type: 'set-space', player, space })),
    { type: 'target', dice: target },
    ...rolls.map((dice): Action => ({ type: 'roll', dice })),
  ]);
  const { race } = rolled.stage.phase === 'swap' ? after(rolled, [{ type: 'swap', player: 1 }]) : rolled;
  return { spaces: race.spaces.map((space) => Math.min(space, rules.spaces)), fired };
}

/** The spaces reached before house rules count, which an example then adds in a sentence of their own. */
export function played(rules: Rules, round: Round): readonly number[] {
  return outcome({ ...rules, houseRules: undefined }, round).spaces;
}

/** The house rules that a round sets off, and where everybody then is. */
function houseFacts(studio: Studio, rules: Rules, round: Round): Facts | false {
  const { houseRules } = rules;
  const result = houseRules && outcome(rules, round);
  if (!result || result.fired.size === 0) return false;
  const names = houseRules.filter((_, index) => result.fired.has(index)).map(({ name }) => name);
  const players = result.spaces.map((to, seat) => ({
    name: pawnName(studio, at(PAWNS, seat)),
    from: at(round.from, seat),
    to,
    home: to === rules.spaces,
  }));
  return { names: listed(names), players };
}

function roundFacts(studio: Studio, rules: Rules, round: Round): Facts {
  const target = targetOf(round.target);
  const reached = played(rules, round);
  // Steps past the end of the lap are earned all the same.
  const unhindered = played({ ...rules, spaces: Number.POSITIVE_INFINITY }, round);
  const players = round.rolls.map((dice, seat) => {
    const { sum } = resolveRoll(dice);
    const [from, to] = [at(round.from, seat), at(reached, seat)];
    const name = pawnName(studio, at(PAWNS, seat));
    return {
      name,
      dice: dice.join(''),
      spoken: dice.join(', '),
      sum,
      away: Math.abs(sum - target),
      from,
      to: to % rules.spaces,
      home: to === rules.spaces,
      step: signed(at(unhindered, seat) - from),
    };
  });
  return {
    dice: round.target.join(''),
    spoken: round.target.join(', '),
    target,
    players,
    house: houseFacts(studio, rules, round),
    first: players[0],
    second: players[1],
  };
}

export function exampleFacts(studio: Studio, rules: Rules): Facts {
  const [first, second] = PAWNS.map((pawn) => pawnName(studio, pawn));
  return {
    tie: { first, second },
    round: roundFacts(studio, rules, FIRST_ROUND),
    swapRound: roundFacts(studio, rules, swapRound(rules)),
  };
}
