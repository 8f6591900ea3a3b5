import { listedActions } from '../../../core/choices.js';
import { at } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { listed } from '../../../core/words/phrases.js';
import {
  type Button,
  type Control,
  correctionForm,
  type Figure,
  type Panel,
  type Screen,
} from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import type { Action } from '../actions.js';
import { type UpperBound, upperBound } from '../game.js';
import { format } from '../notation/format.js';
import { namesAt } from '../notation/narrate.js';
import { dueSeat, namesOf, rollsSoFar, type State, sumSoFar } from '../state.js';
import { look } from './look.js';
import { scene } from './scene.js';

function buttonFor(state: State, action: Action): Button {
  const { players, spaces } = state.race;
  const line = format(action, state);
  if (action.type === 'stand') return { label: 'Stand', line };
  if (action.type === 'blackjack') return { label: 'Blackjack', detail: 'if all agree', line };
  if (!('player' in action)) return { label: 'Pass', detail: 'stay put', line };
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
      return control.kind === 'dice' && control.early ? { ...control, early: 'Hit' } : control;
    });
  if (state.stage.phase === 'blackjack') return { controls: entries, actions: buttons };
  return { controls: [...entries, { kind: 'buttons', buttons }], actions: [] };
}

function prompt(state: State): Pick<Screen, 'prompt' | 'hint'> {
  const { race, stage } = state;
  const { name } = at(race.players, dueSeat(state) ?? 0);
  switch (stage.phase) {
    case 'target':
      return { prompt: `${name} rolls the target`, hint: `Round ${race.round}: two dice, multiplied.` };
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

function sumOf({ stage }: State, seat: number): Figure[] {
  const sum = sumSoFar(stage, seat);
  if (sum === undefined) return [];
  const isBust = 'contest' in stage && sum > stage.contest.target && sum !== rollsSoFar(stage)[seat]?.sum;
  return [
    isBust
      ? { words: `bust with ${sum}`, short: 'bust', detail: String(sum) }
      : { words: `sum ${sum}`, short: String(sum), icon: 'dice' },
  ];
}

export const panel: Panel<UpperBound> = {
  look,
  screen(state) {
    const { race } = state;
    const player = { label: 'Player', options: namesOf(race) };
    return {
      ...prompt(state),
      ...controls(state),
      standings: race.spaces.map((space, seat) => [
        { words: `space ${space} of ${race.rules.spaces}`, short: String(space), icon: 'flag' },
        ...sumOf(state, seat),
        ...(seat === race.lead && state.stage.phase !== 'over' ? [{ words: 'leads', short: '', icon: 'target' }] : []),
      ]),
      scene: scene(state),
      corrections: [
        correctionForm('Where a pawn stands', 'set', player, 'space', { label: 'Space', numeric: true }),
        correctionForm('Who leads', 'set lead', player),
      ],
    };
  },
};
