// Which of a saved game's lines and seats were people's, and which were bots'.
import type { GameTypes, Step } from '../../core/game.js';
import { isSeating, type PlayerId, type Seated } from '../../core/players/seating.js';
import type { History } from '../../referee/history/history.js';
import { applyAll, type Move, type Version } from '../../referee/history/replay.js';
import type { Notation } from '../../referee/notation.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Study } from '../study.js';

export interface OwnedStep extends Step<GameTypes> {
  /** Whether a bot made it, or it was done to or for bots' seats alone. */
  readonly isBots: boolean;
}

export interface OwnedMove extends Move {
  readonly steps: readonly OwnedStep[];
  /** Whether a person entered it. The rest came unasked, from bots and the referee. */
  readonly isTyped: boolean;
}

export interface Whose {
  readonly moves: readonly OwnedMove[];
  /** As the game ended or now stands. */
  readonly seats: readonly Seated[];
  /** Those of them that a bot holds, or has played for a while. */
  readonly botSeats: readonly (Seated & { readonly changedHands: boolean })[];
  readonly hasPerson: boolean;
  /** The lines that people entered. */
  readonly lines: number;
  /** Rounds × players, as `simulate --pace` counts turns, less those that fell to bots. */
  readonly turns: number;
}

/** The note that a simulated game opens with. Before save format 3, nothing else told it from a game of people. */
const SIMULATED = /^Simulated game \d+ of seed \S+, played by ([a-z]+(?:, [a-z]+)*)\.$/;

/** A person who types the same words does so later than the game's start. */
function simulatedBy({ history, time }: Playthrough): string[] | undefined {
  const [row] = history.rows;
  return row?.type === 'note' && row.time === time ? SIMULATED.exec(row.text)?.[1]?.split(', ') : undefined;
}

/** A line as it was before any fix. */
export function firstVersion(line: Version): Version {
  let first = line;
  while (first.was) first = first.was;
  return first;
}

/** Whose doing an action is, or else whom it names. */
function ownersOf({ game }: History, state: GameTypes['state'], action: GameTypes['action']): readonly PlayerId[] {
  const actors = game.actors(state, action);
  return actors.length === 0 && 'player' in action && typeof action.player === 'number' ? [action.player] : actors;
}

export function readWhose(playthrough: Playthrough, study: Study, notation: Notation): Whose {
  const { game, setup, history, time } = playthrough;
  const unmarked = setup.bots ? undefined : simulatedBy(playthrough);
  const entered = new Set(history.done.flatMap(({ isFix, edits }) => (isFix ? [] : (edits[0]?.index ?? []))));
  const playedByBots = new Set<PlayerId>();
  const playedByPeople = new Set<PlayerId>();
  /** By round: the people who played in it, and the seats that bots held at its end. */
  const rounds = new Map<number, { readonly people: Set<PlayerId>; bots: readonly PlayerId[] }>();

  const moves = history.moves.map((move, index): OwnedMove => {
    const { by } = firstVersion(move);
    // Somebody may resume a simulated game and play on.
    const isSimulated = unmarked !== undefined && move.time === time;
    const applied = applyAll(game, move.before, move.actions);
    let state = move.before;
    const steps = move.actions.flatMap((action, place) => {
      const step = applied.ok ? applied.value[place] : undefined;
      if (step === undefined) return [];
      const bots = game.seating(state).flatMap(({ id, bot }) => (bot !== null || isSimulated ? [id] : []));
      const owners = ownersOf(history, state, action);
      const round = rounds.get(study.round(state)) ?? { people: new Set<PlayerId>(), bots };
      rounds.set(study.round(state), round);
      round.bots = bots;
      // Being dealt cards, corrected or renamed is not playing.
      const isPlay = !isSeating(action) && !notation.isCorrection(action) && (by !== 'referee' || 'dice' in action);
      for (const id of isPlay ? owners : []) {
        (bots.includes(id) ? playedByBots : playedByPeople).add(id);
        if (!bots.includes(id)) round.people.add(id);
      }
      state = step.state;
      const isBots = isSimulated || by === 'bot' || (owners.length > 0 && owners.every((id) => bots.includes(id)));
      return { ...step, isBots };
    });
    const isAsked = by === 'referee' && entered.has(index) && steps.some(({ isBots }) => !isBots);
    return { ...move, steps, isTyped: !isSimulated && (by === undefined || isAsked) };
  });

  const seats = game.seating(history.state).map((seat) => ({
    ...seat,
    bot: seat.bot ?? (playedByPeople.has(seat.id) ? null : (unmarked?.[seat.id] ?? null)),
  }));
  const last = study.round(history.state);
  // A round in which nothing has been done yet falls to those who sit there now.
  let botTurns = rounds.has(last) ? 0 : seats.filter(({ bot }) => bot !== null).length;
  for (const { people, bots } of rounds.values()) botTurns += bots.filter((id) => !people.has(id)).length;
  return {
    moves,
    seats,
    botSeats: seats
      .filter(({ id, bot }) => bot !== null || playedByBots.has(id))
      .map((seat) => ({ ...seat, changedHands: seat.bot === null || playedByPeople.has(seat.id) })),
    hasPerson: playedByPeople.size > 0 || seats.some(({ bot, away }) => bot === null && !away),
    lines: moves.filter(({ isTyped, actions }) => isTyped && actions.length > 0).length,
    turns: Math.max(0, last * seats.length - botTurns),
  };
}
