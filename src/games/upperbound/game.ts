import type { Game, Setup, View } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { err, ok, type Result } from '../../core/result.js';
import { type Action, actionSchema, type Correction } from './actions.js';
import type { Event, Outcome, Refusal } from './outcomes.js';
import { pass, roll, setTarget, swap } from './round.js';
import { PLAYERS, type Rules, rulebook } from './rules.js';
import { currentTarget, dueSeat, type Phase, type State } from './state.js';
import { hit, nameWinner, stand, startBlackjack, throwSigns } from './ties.js';

export interface UpperBoundView extends View {
  readonly phase: Phase;
  readonly players: readonly { readonly name: string; readonly space: number }[];
  readonly round: number;
  readonly lead: string;
  readonly target: number | null;
  readonly tied: readonly string[];
}

export interface UpperBound {
  readonly rules: Rules;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly refusal: Refusal;
  readonly view: UpperBoundView;
}

function start({ rules, players }: Setup<Rules>): Result<State, string> {
  const race = { rules, names: players, spaces: players.map(() => 0), lead: 0, round: 1 };
  return ok({ race, stage: { phase: 'target' } });
}

/** A correction never wins: the last step of the lap must be played. */
function correct({ race, stage }: State, correction: Correction): Outcome {
  const events: Event[] = [{ type: 'corrected', correction }];
  if (correction.type === 'set-lead') return ok({ state: { race: { ...race, lead: correction.seat }, stage }, events });
  const { seat, space } = correction;
  if (space >= race.rules.spaces) return err({ code: 'bad-cell', why: 'off-track', space });
  return ok({ state: { race: { ...race, spaces: race.spaces.with(seat, space) }, stage }, events });
}

function notDue(action: Action): Outcome {
  return err({ code: 'wrong-phase', why: 'not-due', action: action.type });
}

function apply(state: State, action: Action): Outcome {
  const { race, stage } = state;
  if (stage.phase === 'over') return err({ code: 'game-over', why: 'over' });
  switch (action.type) {
    case 'target':
      return stage.phase === 'target' ? setTarget(race, action.dice) : notDue(action);
    case 'roll':
      return stage.phase === 'roll' ? roll(race, stage, action.dice) : notDue(action);
    case 'rps':
      return stage.phase === 'tie' ? throwSigns(race, stage, action.signs) : notDue(action);
    case 'winner':
      return stage.phase === 'tie' ? nameWinner(race, stage, action.seat) : notDue(action);
    case 'blackjack':
      return stage.phase === 'tie' ? startBlackjack(race, stage) : notDue(action);
    case 'hit':
      return stage.phase === 'blackjack' ? hit(race, stage, action.dice) : notDue(action);
    case 'stand':
      return stage.phase === 'blackjack' ? stand(race, stage) : notDue(action);
    case 'swap':
      return stage.phase === 'swap' ? swap(race, stage, action.seat) : notDue(action);
    case 'pass':
      return stage.phase === 'swap' ? pass(race, stage) : notDue(action);
    case 'set-space':
    case 'set-lead':
      return correct(state, action);
  }
}

function view(state: State): UpperBoundView {
  const { race, stage } = state;
  const nameOf = (seat: number): string => at(race.names, seat);
  const due = dueSeat(state);
  return {
    phase: stage.phase,
    turn: due === null ? null : nameOf(due),
    players: race.names.map((name, seat) => ({ name, space: at(race.spaces, seat) })),
    winners: stage.phase === 'over' ? stage.winners.map(nameOf) : [],
    round: race.round,
    lead: nameOf(race.lead),
    target: currentTarget(stage),
    tied: stage.phase === 'tie' ? stage.tied.map(nameOf) : [],
  };
}

export const upperBound: Game<UpperBound> = {
  id: 'upperbound',
  title: 'UpperBound',
  revision: 1,
  credit: { author: 'Jared Dyreson', licence: 'MIT', url: 'https://github.com/JaredsGames/TraditionalGame' },
  players: PLAYERS,
  options: [],
  rulebook,
  actionSchema,
  start,
  apply,
  view,
};
