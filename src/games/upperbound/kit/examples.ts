import type { Dice } from '../../../core/dice.js';
import { at, range } from '../../../core/lists.js';
import { PAWNS } from '../../../core/pawns.js';
import { demand } from '../../../core/problem.js';
import { signed } from '../../../core/words.js';
import { arrow } from '../../../print/art/arrow.js';
import type { Art } from '../../../print/art/art.js';
import { HUES } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import { pawnMark, pawnName } from '../../../print/art/pieces.js';
import { box } from '../../../print/geometry.js';
import type { Facts } from '../../../print/prose/templates.js';
import type { Studio } from '../../../print/studio.js';
import { applyAll } from '../../../referee/history.js';
import type { Action } from '../actions.js';
import { resolveRoll, targetOf } from '../dice.js';
import { upperBound } from '../game.js';
import type { Rules } from '../rules.js';
import type { State } from '../state.js';
import { emblem, HUE } from './look.js';
import { spaceShape } from './loop.js';

/** Long enough that no example ends the game, whatever the real track. */
const EXAMPLE_SPACES = 16;
const SHOWN_SPACES = { first: 1, last: 6 };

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
const SWAP_ROUND: Round = {
  from: [2, 4],
  target: [3, 4],
  rolls: [
    [2, 2, 2],
    [5, 4, 2],
  ],
};

/** Plays a round through the engine, taking any swap with the second player, and gives the spaces reached. */
function played(rules: Rules, { from, target, rolls }: Round): readonly number[] {
  const setup = { rules: { ...rules, spaces: EXAMPLE_SPACES }, players: from.map(String) };
  const after = (state: State, actions: readonly Action[]): State => {
    const steps = applyAll(upperBound, state, actions);
    if (!steps.ok) throw new Error(`The example round was refused: ${steps.error.refusal.why}.`);
    return at(steps.value, actions.length - 1).state;
  };
  const rolled = after(demand(upperBound.start(setup)), [
    ...from.map((space, player): Action => ({ type: 'set-space', player, space })),
    { type: 'target', dice: target },
    ...rolls.map((dice): Action => ({ type: 'roll', dice })),
  ]);
  return (rolled.stage.phase === 'swap' ? after(rolled, [{ type: 'swap', player: 1 }]) : rolled).race.spaces;
}

function roundFacts(studio: Studio, rules: Rules, round: Round): Facts {
  const target = targetOf(round.target);
  const reached = played(rules, round);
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
      to,
      step: signed(to - from),
    };
  });
  return {
    dice: round.target.join(''),
    spoken: round.target.join(', '),
    target,
    players,
    first: players[0],
    second: players[1],
  };
}

export function exampleFacts(studio: Studio, rules: Rules): Facts {
  return { round: roundFacts(studio, rules, FIRST_ROUND), swapRound: roundFacts(studio, rules, SWAP_ROUND) };
}

/** A stretch of track before and after the round with a swap. */
export function swapFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const [left, width, height] = [13, 11.8, 12];
  const sketch = studio.sketch(84, 36);
  const centre = (space: number): number => left + (space - SHOWN_SPACES.first + 0.5) * width;
  const reached = played(rules, SWAP_ROUND);
  const lanes = [
    { key: 'before', top: 0.2, spaces: SWAP_ROUND.from },
    { key: 'after', top: 23.8, spaces: reached },
  ];
  for (const { key, top, spaces } of lanes) {
    sketch.fit(studio.phrase(`example-${key}`), box(0, top, left - 1, height), { size: 9, face: 'bold' });
    for (const space of range(SHOWN_SPACES.first, SHOWN_SPACES.last)) {
      const x = centre(space) - width / 2;
      sketch
        .rect(box(x, top, width, height), {
          fill: ink.tint(HUES.sky, space % 2 === 0 ? 0.26 : 0.12),
          stroke: ink.line(HUES.night, 0.75),
        })
        .label(String(space), x + 1, top + 2.3, { size: 8, face: 'bold', colour: ink.heading(HUE) });
    }
    for (const [seat, space] of spaces.entries())
      sketch.stamp(pawnMark(studio, at(PAWNS, seat)), centre(space) + 0.4, top + 7, 6.2);
  }
  for (const [seat, from] of SWAP_ROUND.from.entries()) {
    arrow(
      sketch,
      { x: centre(from), y: 13.4 },
      { x: centre(at(reached, seat)), y: 22.4 },
      { colour: ink.line(at(PAWNS, seat).colour) },
    );
  }
  return sketch.done();
}

/** The board in small, with the pawns on the origin. */
export function setupFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const [side, scale] = [170, 0.3];
  const loop = studio.sketch(side, side);
  for (const space of range(0, rules.spaces - 1)) {
    const fill = space === 0 ? ink.tint(HUES.gold, 0.38) : ink.tint(HUES.sky, space % 2 === 0 ? 0.3 : 0.14);
    loop.path(through(spaceShape(rules.spaces, side, space).outline, true), {
      fill,
      stroke: ink.line(HUES.night, 0.75),
      width: 0.6,
    });
  }
  const size = side * scale;
  const ways = studio.sketch(size, size).stamp(emblem(studio), size / 2, size / 2, 15);
  const [near, far] = [11.5, size - 11.5];
  const corners = [
    { x: near, y: far },
    { x: far, y: far },
    { x: far, y: near },
    { x: near, y: near },
  ];
  for (const [index, corner] of corners.entries())
    arrow(ways, corner, at(corners, (index + 1) % 4), { colour: ink.line(HUE), clear: 3 });
  for (const [seat, [x, y]] of (
    [
      [2.3, -5.4],
      [5.5, -2.2],
      [2.2, -2],
    ] as const
  ).entries())
    ways.stamp(pawnMark(studio, at(PAWNS, seat)), x, size + y, 3.2);
  return studio
    .sketch(size + 1, size + 1)
    .put(loop.done(), 0.5, 0.5, { scale })
    .put(ways.done(), 0.5, 0.5)
    .done();
}
