import type { Dice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import { STRANGER, seatOf } from '../../core/players/seating.js';
import { err, ok } from '../../core/result.js';
import type { Rolling } from './actions.js';
import { closestSeats, type Rolls, resolveRoll, targetOf } from './dice.js';
import type { Event, Outcome } from './outcomes.js';
import { decide } from './round.js';
import { type OpenRoll, openRollOf, type Race, type StageOf } from './state.js';

const NONE = [] as const;

/** The first seat from `first` on whose player is present and has yet to roll; past the last seat if there is none. */
function firstMissing({ players }: Race, rolls: Rolls, first: number): number {
  let seat = first;
  while (seat < players.length && (rolls[seat] || players[seat]?.away)) seat++;
  return seat;
}

export function setTarget(race: Race, dice: Dice): Outcome {
  const target = targetOf(dice);
  const rolls = race.players.map(() => null);
  return ok({
    state: { race, stage: { phase: 'roll', target, rolls, due: firstMissing(race, rolls, 0), open: NONE } },
    events: [{ type: 'targeted', seat: race.lead, dice, target }],
  });
}

function openBesides(open: readonly OpenRoll[], seat: number): OpenRoll[] {
  return open.filter((other) => other.seat !== seat);
}

/** Takes a seat's dice as they finally lie. */
function settle(race: Race, stage: StageOf<'roll'>, seat: number, dice: Dice, isSecond: boolean): Outcome {
  const { target } = stage;
  const roll = resolveRoll(dice);
  const rolls = stage.rolls.slice();
  rolls[seat] = roll;
  const events: Event[] = [{ type: 'rolled', seat, roll, target, isSecond }];
  const due = firstMissing(race, rolls, stage.due);
  if (due === race.players.length)
    return decide(race, { target, rolls, busts: [] }, closestSeats(target, rolls), false, events);
  const open = isSecond ? openBesides(stage.open, seat) : stage.open;
  return ok({ state: { race, stage: { phase: 'roll', target, rolls, due, open } }, events });
}

function leaveOpen(race: Race, { target, rolls, due, open }: StageOf<'roll'>, roll: OpenRoll, event: Event): Outcome {
  const others = openBesides(open, roll.seat);
  return ok({
    state: { race, stage: { phase: 'roll', target, rolls, due, open: [...others, roll] } },
    events: [event],
  });
}

function notDue({ type }: Rolling): Outcome {
  return err({ code: 'wrong-phase', why: 'not-due', action: type });
}

export function roll(race: Race, stage: StageOf<'roll'>, action: Rolling): Outcome {
  const seat = action.player === undefined ? stage.due : seatOf(race.players, action.player);
  if (seat < 0) return err(STRANGER);
  if (at(race.players, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  if (stage.rolls[seat]) return err({ code: 'not-allowed', why: 'has-rolled', seat });
  const open = stage.open.length > 0 ? openRollOf(stage, seat) : undefined;
  switch (action.type) {
    case 'roll':
      return open ? notDue(action) : settle(race, stage, seat, action.dice, false);
    case 'throw':
      if (open || race.rules.reroll === 'off') return notDue(action);
      return leaveOpen(
        race,
        stage,
        { seat, dice: action.dice },
        { type: 'first-roll', seat, roll: resolveRoll(action.dice), target: stage.target },
      );
    case 'keep':
      return open && open.again === undefined ? settle(race, stage, seat, open.dice, true) : notDue(action);
    case 'reroll': {
      if (open === undefined || open.again !== undefined) return notDue(action);
      const again = open.dice.indexOf(action.face);
      if (again < 0) return err({ code: 'not-allowed', why: 'no-such-die', seat, face: action.face });
      return leaveOpen(race, stage, { seat, dice: open.dice, again }, { type: 'picked-up', seat, face: action.face });
    }
    case 'die':
      return open?.again === undefined
        ? notDue(action)
        : settle(race, stage, seat, open.dice.with(open.again, at(action.dice, 0)), true);
  }
}
