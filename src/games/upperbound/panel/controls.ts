import { type Choice, listedActions } from '../../../core/choices.js';
import { at, sum } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { capitalised } from '../../../core/words/phrases.js';
import type { Move } from '../../../referee/history/replay.js';
import type { Viewer } from '../../../referee/lines/reply.js';
import { type Button, type Control, isElsewhere, type Screen } from '../../../referee/panel.js';
import { plainControl } from '../../../referee/plain-panel.js';
import { type Action, isRolling, SIGNS } from '../actions.js';
import { DICE_IN_ROLL } from '../dice.js';
import { type UpperBound, upperBound } from '../game.js';
import { format } from '../notation/format.js';
import { dueSeat, openRollOf, type StageOf, type State } from '../state.js';

type Controls = Pick<Screen, 'controls' | 'actions' | 'luck' | 'hasChoice'>;

const NOTHING: Controls = { controls: [], actions: {} };

/** The seat that the screen is for: the viewer's own while its three dice are wanted, and otherwise the one due. */
export function seatInHand(state: State, viewer?: Viewer): number | null {
  const { race, stage } = state;
  const own = viewer?.own === undefined ? -1 : seatOf(race.players, viewer.own);
  const isWanted = stage.phase === 'roll' && own >= 0 && !stage.rolls[own] && !at(race.players, own).away;
  return isWanted ? own : dueSeat(state);
}

function buttonFor(state: State, seat: number | null, action: Action): Button {
  const { players, spaces } = state.race;
  const line = format(action, state);
  const total = sum(openRollOf(state.stage, seat)?.dice ?? []);
  if (action.type === 'keep') return { label: 'Keep', detail: `a sum of ${total}`, line };
  if (action.type === 'reroll')
    return { label: `Reroll the ${action.face}`, detail: `keeping ${total - action.face}`, line };
  if (action.type === 'stand') return { label: 'Stand', line };
  if (action.type === 'blackjack') return { label: 'Blackjack', detail: 'if all agree', line };
  if (!('player' in action) || action.player === undefined) return { label: 'Pass', detail: 'stay put', line };
  const owner = seatOf(players, action.player);
  const detail = action.type === 'winner' ? 'won the tie' : `space ${spaces[owner]}`;
  return { label: at(players, owner).name, detail, line, owner };
}

/** People throw signs at each other and tap who won. A bot's sign is the referee's to throw. */
function tie(state: State, { tied }: StageOf<'tie'>, choices: readonly Choice<Action>[]): Controls {
  const people = tied.filter((seat) => at(state.race.players, seat).bot === null);
  if (people.length === 0) return NOTHING;
  const isAgainstBots = people.length < tied.length;
  const picks = listedActions(choices)
    .filter(({ type }) => type !== 'winner' || !isAgainstBots)
    .map((action) => buttonFor(state, null, action));
  const luck = { label: 'Throw', detail: 'at random', line: 'rps' };
  if (people.length === 1) {
    const signs = SIGNS.map((sign) => ({ label: capitalised(sign), line: `rps ${sign}` }));
    return { controls: [{ kind: 'buttons', buttons: [...signs, ...picks] }], actions: {}, luck };
  }
  const form = plainControl(upperBound, { format }, state, at(choices, 0));
  const judged = form.kind === 'form' ? [{ ...form, title: 'Let the referee judge the signs', submit: 'Throw' }] : [];
  return { controls: [...judged, { kind: 'buttons', buttons: picks }], actions: {}, luck };
}

/** One tap rolls the rest of a round, unless the round is being rolled by hand or players roll on their own devices. */
function luckFor({ stage }: State, past: readonly Move<UpperBound>[], viewer?: Viewer): Button {
  if (stage.phase === 'blackjack') return { label: 'Roll', detail: 'one die', line: 'hit' };
  const isByHand = (): boolean =>
    past.findLast(({ events }) => events.some(({ type }) => type === 'targeted'))?.by !== 'referee';
  const isOwnAlone = (viewer?.held.length ?? 0) > 0 || (stage.phase === 'roll' && isByHand());
  return isOwnAlone ? { label: 'Roll', line: stage.phase } : { label: 'Roll', detail: 'the round', line: 'round' };
}

export function controls(state: State, past: readonly Move<UpperBound>[], viewer?: Viewer): Controls {
  const { race, stage } = state;
  const all = upperBound.choices(state, viewer?.own);
  if (stage.phase === 'tie') return tie(state, stage, all);
  const seat = seatInHand(state, viewer);
  const player = race.players[seat ?? -1];
  if (seat === null || player === undefined || isElsewhere(player, viewer)) return NOTHING;
  const choices = all.filter(({ by, role }) => by[0] === player.id && role === undefined);
  // From a seat, dice that name nobody are that seat's own, so these name their player.
  const isNamed = stage.phase === 'roll' && viewer?.own !== undefined;
  const buttons = listedActions(choices).map((action) =>
    buttonFor(state, seat, isNamed && isRolling(action) ? { ...action, player: player.id } : action),
  );
  const dice = choices.find(({ kind }) => kind === 'dice');
  const pad = dice && plainControl(upperBound, { format }, state, dice);
  if (pad?.kind !== 'dice')
    return { controls: [{ kind: 'buttons', buttons }], actions: {}, hasChoice: buttons.length > 0 };
  const whose = isNamed && { command: `roll ${player.name}` };
  const entry: Control = { ...pad, depth: DICE_IN_ROLL, early: pad.early && 'Hit', ...whose };
  return {
    controls: [entry],
    actions: buttons[0] ? { side: buttons[0] } : {},
    luck: luckFor(state, past, viewer),
    hasChoice: buttons.length > 0,
  };
}
