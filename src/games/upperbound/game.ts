import type { Dice } from '../../core/dice.js';
import type { Game, Setup, View } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { STRANGER, seatOf, seatPlayers, winningSeats } from '../../core/players/seating.js';
import { err, map, ok, type Result } from '../../core/result.js';
import { type Action, actionSchema, type Correction, isRolling } from './actions.js';
import { actors, choices } from './choices.js';
import { PLAYERS, type Rules } from './declarations.js';
import type { Event, Outcome, Refusal } from './outcomes.js';
import { roll, setTarget } from './rolls.js';
import { pass, swap } from './round.js';
import { rulebook } from './rulebook.js';
import { changeSeating } from './seating.js';
import { currentTarget, dueSeat, openRollOf, type Phase, type State } from './state.js';
import { hit, nameWinner, stand, startBlackjack, throwSigns } from './ties.js';

export interface UpperBoundView extends View {
  readonly phase: Phase | 'reroll';
  readonly players: readonly (View['players'][number] & { readonly space: number })[];
  /** In the phase `reroll`: the dice of the player due. */
  readonly dice: Dice | null;
  readonly lead: string;
  readonly target: number | null;
  readonly tied: readonly string[];
}

export interface UpperBound {
  readonly rules: Rules;
  readonly table: object;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly refusal: Refusal;
  readonly view: UpperBoundView;
}

function start({ rules, players, bots }: Setup<Rules>): Result<State, string> {
  const race = { rules, players: seatPlayers(players, bots), spaces: players.map(() => 0), lead: 0, round: 1 };
  return ok({ race, stage: { phase: 'target' } });
}

/** A corrected space never wins: the last step of the lap must be played. */
function correct({ race, stage }: State, correction: Extract<Correction, { player: unknown }>, seat: number): Outcome {
  const events: Event[] = [{ type: 'corrected', correction }];
  if (correction.type === 'set-lead') {
    if (at(race.players, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
    return ok({ state: { race: { ...race, lead: seat }, stage }, events });
  }
  const { space } = correction;
  if (space >= race.rules.spaces) return err({ code: 'bad-cell', why: 'off-track', space });
  return ok({ state: { race: { ...race, spaces: race.spaces.with(seat, space) }, stage }, events });
}

function notDue({ type }: Pick<Action, 'type'>): Outcome {
  return err({ code: 'wrong-phase', why: 'not-due', action: type });
}

/** The actions that name a player. */
type Named = Extract<Action, { player: unknown }>;

function applyNamed(state: State, action: Named): Outcome {
  const { race, stage } = state;
  const seat = seatOf(race.players, action.player);
  if (seat < 0 && action.type !== 'join') return err(STRANGER);
  switch (action.type) {
    case 'winner':
      return stage.phase === 'tie' ? nameWinner(race, stage, seat) : notDue(action);
    case 'swap':
      return stage.phase === 'swap' ? swap(race, stage, seat) : notDue(action);
    case 'set-space':
    case 'set-lead':
      return correct(state, action, seat);
    case 'leave':
    case 'return':
    case 'join':
    case 'rename':
    case 'bot':
      return changeSeating(state, action);
  }
}

function apply(state: State, action: Action): Outcome {
  const { race, stage } = state;
  const { type } = action;
  if (stage.phase === 'over' && type !== 'rename') return err({ code: 'game-over', why: 'over' });
  switch (type) {
    case 'roll':
    case 'throw':
    case 'keep':
    case 'reroll':
    case 'die':
      return stage.phase === 'roll' ? roll(race, stage, action) : notDue(action);
    case 'target':
      return stage.phase === 'target' ? setTarget(race, action.dice) : notDue(action);
    case 'rps':
      return stage.phase === 'tie' ? throwSigns(race, stage, action.signs) : notDue(action);
    case 'blackjack':
      return stage.phase === 'tie' ? startBlackjack(race, stage) : notDue(action);
    case 'hit':
      return stage.phase === 'blackjack' ? hit(race, stage, action.dice) : notDue(action);
    case 'stand':
      return stage.phase === 'blackjack' ? stand(race, stage) : notDue(action);
    case 'pass':
      return stage.phase === 'swap' ? pass(race, stage) : notDue(action);
    case 'set-winners':
      return map(winningSeats(race.players, action.players), (winners) => ({
        state: { race, stage: { phase: 'over', winners } },
        events: [{ type: 'corrected', correction: action }],
      }));
    default:
      return applyNamed(state, action);
  }
}

function view(state: State): UpperBoundView {
  const { race, stage } = state;
  const nameOf = (seat: number): string => at(race.players, seat).name;
  const due = dueSeat(state);
  const open = openRollOf(stage, due);
  return {
    phase: open ? 'reroll' : stage.phase,
    turn: due === null ? null : nameOf(due),
    players: race.players.map(({ name, away, bot }, seat) => ({ name, away, bot, space: at(race.spaces, seat) })),
    winners: stage.phase === 'over' ? stage.winners.map(nameOf) : [],
    round: race.round,
    dice: open?.dice ?? null,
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
  table: [],
  codes: ['bad-cell'],
  rulebook,
  actionSchema,
  start,
  apply,
  view,
  seating: (state) => state.race.players,
  choices,
  actors,
  isUnordered: isRolling,
};
