import { listedActions } from '../../../core/choices.js';
import { at } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { listed } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import {
  type Button,
  type Control,
  correctionForm,
  type Figure,
  type Panel,
  type Screen,
  winForm,
} from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import type { Action } from '../actions.js';
import { DICE_IN_ROLL } from '../dice.js';
import { type UpperBound, upperBound } from '../game.js';
import { format } from '../notation/format.js';
import { namesAt } from '../notation/narrate.js';
import { dueSeat, namesOf, rollsSoFar, type State, sumSoFar } from '../state.js';
import { describeHouseRule } from '../steps.js';
import { look } from './look.js';
import { scene } from './scene.js';

function buttonFor(state: State, action: Action): Button {
  const { players, spaces } = state.race;
  const line = format(action, state);
  if (action.type === 'stand') return { label: 'Stand', line };
  if (action.type === 'blackjack') return { label: 'Blackjack', detail: 'if all agree', line };
  if (!('player' in action) || action.player === undefined) return { label: 'Pass', detail: 'stay put', line };
  const owner = seatOf(players, action.player);
  const detail = action.type === 'winner' ? 'won the tie' : `space ${spaces[owner]}`;
  return { label: at(players, owner).name, detail, line, owner };
}

function controls(state: State): Pick<Screen, 'controls' | 'actions'> {
  const choices = upperBound.choices(state);
  const buttons = listedActions(choices).map((action) => buttonFor(state, action));
  const entries = choices
    .filter(({ kind }) => kind === 'dice' || kind === 'each')
    .map((choice) => plainControl(upperBound, { format }, state, choice))
    .map((control): Control => {
      if (control.kind === 'form') return { ...control, title: 'Let the referee judge the signs', submit: 'Throw' };
      return control.kind === 'dice' ? { ...control, depth: DICE_IN_ROLL, early: control.early && 'Hit' } : control;
    });
  if (state.stage.phase === 'blackjack') return { controls: entries, actions: { side: buttons[0] } };
  return { controls: [...entries, { kind: 'buttons', buttons }], actions: {} };
}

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

function prompt(state: State, settled: Settled | undefined): Pick<Screen, 'prompt' | 'hint'> {
  const { race, stage } = state;
  const { name } = at(race.players, dueSeat(state) ?? 0);
  switch (stage.phase) {
    case 'target':
      return {
        prompt: `${name} rolls the target`,
        hint: settled ? `The last was ${settled.target}.` : 'Two dice, multiplied.',
      };
    case 'roll':
      return {
        prompt: `${name} rolls for ${stage.target}`,
        hint: race.rules.reroll === 'one' ? 'Reroll one die if you like, then tap all three.' : 'Three dice, added.',
      };
    case 'tie':
      return { prompt: 'Settle the tie', hint: 'Throw rock, paper, scissors, and tap who won.' };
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

function sumFigure(sum: number, isBust: boolean): Figure {
  return isBust
    ? { words: `bust with ${sum}`, short: 'bust', detail: String(sum) }
    : { words: `sum ${sum}`, short: String(sum), icon: 'dice' };
}

function sumOf({ stage }: State, seat: number): Figure[] {
  const sum = sumSoFar(stage, seat);
  if (sum === undefined) return [];
  const isBust = 'contest' in stage && sum > stage.contest.target && sum !== rollsSoFar(stage)[seat]?.sum;
  return [sumFigure(sum, isBust)];
}

export const panel: Panel<UpperBound> = {
  look,
  screen(state, past = []) {
    const settled = settledRound(state, past);
    const { race } = state;
    const player = { label: 'Player', options: namesOf(race) };
    return {
      ...prompt(state, settled),
      ...controls(state),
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
