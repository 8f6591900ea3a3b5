import { at, sum } from '../../../core/lists.js';
import { listed } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import { correctionForm, type Figure, type Panel, type Screen, winForm } from '../../../referee/panel.js';
import type { UpperBound } from '../game.js';
import { namesAt } from '../notation/narrate.js';
import { namesOf, openRollOf, rollsSoFar, type State, sumSoFar } from '../state.js';
import { describeHouseRule } from '../steps.js';
import { controls, seatInHand } from './controls.js';
import { lessons } from './lessons.js';
import { look } from './look.js';
import { painting } from './painting.js';
import { scene } from './scene.js';

/** A round that is over, of which the state keeps nothing. */
interface Settled {
  readonly target: number;
  /** By seat. */
  readonly sums: ReadonlyMap<number, Figure>;
}

/** Read back from the lines, so that the table sees why a round was won until the next target is rolled. */
function settledRound({ stage }: State, past: readonly Move<UpperBound>[]): Settled | undefined {
  if (stage.phase !== 'target' && stage.phase !== 'over') return undefined;
  const start = past.findLastIndex(({ events }) => events.some(({ type }) => type === 'targeted'));
  let round: { readonly target: number; readonly sums: Map<number, Figure> } | undefined;
  for (const event of past.slice(start).flatMap(({ events }) => events)) {
    if (event.type === 'targeted') round = { target: event.target, sums: new Map() };
    else if (event.type === 'rolled') round?.sums.set(event.seat, sumFigure(event.roll.sum, false));
    else if (event.type === 'hit') round?.sums.set(event.seat, sumFigure(event.sum, event.sum > event.target));
  }
  return round;
}

function prompt(state: State, seat: number | null, settled: Settled | undefined): Pick<Screen, 'prompt' | 'hint'> {
  const { race, stage } = state;
  const { name } = at(race.players, seat ?? 0);
  const open = openRollOf(stage, seat);
  switch (stage.phase) {
    case 'target':
      return {
        prompt: `${name} rolls the target`,
        hint: settled ? `The last was ${settled.target}.` : 'Two dice, multiplied.',
      };
    case 'roll':
      if (open)
        return { prompt: `${name} has ${sum(open.dice)} for ${stage.target}`, hint: 'Keep it, or reroll one die.' };
      return {
        prompt: `${name} rolls for ${stage.target}`,
        hint: race.rules.reroll === 'one' ? 'Three dice, after any reroll.' : 'Three dice, added.',
      };
    case 'tie':
      return {
        prompt: 'Settle the tie',
        hint: stage.tied.some((tied) => at(race.players, tied).bot)
          ? 'Rock, paper, scissors.'
          : 'Throw rock, paper, scissors, and tap who won.',
      };
    case 'blackjack':
      return {
        prompt: `${name} has ${stage.sums[stage.due]} of ${stage.contest.target}`,
        hint: 'Hit with 1 to 3 dice, or stand.',
      };
    case 'swap':
      return { prompt: `${name} may swap places`, hint: 'All three dice were even.' };
    case 'over':
      return {
        prompt: `${listed(namesAt(race, stage.winners))} ${stage.winners.length > 1 ? 'share the win' : 'wins'}!`,
      };
  }
}

function sumFigure(total: number, isBust: boolean): Figure {
  return isBust
    ? { words: `bust with ${total}`, short: 'bust', detail: String(total) }
    : { words: `sum ${total}`, short: String(total), icon: 'dice' };
}

function sumOf({ stage }: State, seat: number): Figure[] {
  const total = sumSoFar(stage, seat);
  if (total === undefined) return [];
  const isBust = 'contest' in stage && total > stage.contest.target && total !== rollsSoFar(stage)[seat]?.sum;
  return [sumFigure(total, isBust)];
}

export const panel: Panel<UpperBound> = {
  look,
  painting,
  screen(state, past = [], viewer = undefined) {
    const settled = settledRound(state, past);
    const seat = seatInHand(state, viewer);
    const { race } = state;
    const player = { label: 'Player', options: namesOf(race) };
    return {
      ...prompt(state, seat, settled),
      seat: seat ?? undefined,
      seatUse: 'to enter your own dice, without waiting for others',
      ...controls(state, past, viewer),
      lessons: lessons(state, past),
      standings: race.spaces.map((space, seat) => [
        { words: `space ${space} of ${race.rules.spaces}`, short: String(space), icon: 'flag' },
        ...[settled?.sums.get(seat) ?? sumOf(state, seat)].flat(),
        ...(seat === race.lead && state.stage.phase !== 'over'
          ? [{ words: 'rolls the target', short: '', icon: 'target' }]
          : []),
      ]),
      scene: scene(state),
      houseRules: race.rules.houseRules?.map((rule) => ({
        name: rule.name,
        text: describeHouseRule(race.rules, rule),
      })),
      corrections: [
        correctionForm('Where a pawn stands', 'set', player, 'space', { label: 'Space', numeric: true }),
        correctionForm('Who rolls the target', 'set lead', player),
        winForm(namesOf(race)),
      ],
    };
  },
};
