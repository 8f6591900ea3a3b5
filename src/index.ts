import * as v from 'valibot';
import type { Game, GameTypes } from './core/game.js';
import { at } from './core/lists.js';
import { checkPlayers, parsePlayers } from './core/players/names.js';
import { type PlayerId, seatToPlayer } from './core/players/seating.js';
import { demand } from './core/problem.js';
import { wholeSchema } from './core/schemas.js';
import * as gtk from './games/get-the-key/game.js';
import { entryOf } from './games/index.js';
import * as ub from './games/upperbound/game.js';
import type { Advice } from './lab/findings/advice.js';
import { findOut, sentences } from './lab/findings/findings.js';
import { type Figures, figures } from './lab/results/figures.js';
import { runExperiment, type Settings } from './lab/simulation/experiment.js';
import type { OwnFiles } from './node/print/host.js';
import { DEFAULT_OPTIONS, type PrintOptions as HostedOptions, upright } from './print/options.js';
import type { PrintedKit } from './print/render.js';

export { type Design, demandRules as rulesFor } from './core/design/rules.js';
export { allRolls, type Dice, type Face, formatDice, parseDice } from './core/dice.js';
export type { Game, GameTypes, Setup, Step } from './core/game.js';
export { Problem } from './core/problem.js';
export type { Result } from './core/result.js';
export { resolveRoll as resolveGetTheKeyRoll } from './games/get-the-key/dice.js';
export type { GetTheKey } from './games/get-the-key/game.js';
export { resolveRoll as resolveUpperBoundRoll } from './games/upperbound/dice.js';
export type { UpperBound } from './games/upperbound/game.js';
export { CARD_SIZES, PAPERS } from './print/options.js';
export type { Advice, Figures, PrintedKit };

/** An action that names its player by `seat`, from 0 in turn order. */
type BySeat<Action> = Action extends { readonly player: PlayerId }
  ? Omit<Action, 'player'> & { readonly seat: number }
  : never;

export interface Engine<T extends GameTypes> extends Omit<Game<T>, 'actionSchema' | 'apply'> {
  actionSchema(seats: number): v.GenericSchema<unknown, T['action'] | BySeat<T['action']>>;
  apply(state: T['state'], action: T['action'] | BySeat<T['action']>): ReturnType<Game<T>['apply']>;
}

/** A game as the library offers it, where an action may give a seat in place of a player's id. */
function engineOf<T extends GameTypes>(game: Game<T>): Engine<T> {
  return {
    ...game,
    actionSchema(seats) {
      const byPlayer = game.actionSchema();
      const seated = v.looseObject({ seat: wholeSchema(0, seats - 1) });
      const isBySeat = (given: unknown): boolean => v.is(seated, given) && v.is(byPlayer, { ...given, player: 0 });
      return v.union([byPlayer, v.custom<BySeat<T['action']>>(isBySeat)]);
    },
    // Putting `player` in the place of `seat` is the inverse of `BySeat`.
    apply: (state, action) => game.apply(state, seatToPlayer(action, game.seating(state)) as T['action']),
  };
}

export const getTheKey = engineOf(gtk.getTheKey);
export const upperBound = engineOf(ub.upperBound);

export type PrintOptions = Omit<HostedOptions, 'host'> & OwnFiles;

/** Draws a game's kit in memory. Nothing is written to disk. */
export async function printKit<T extends GameTypes>(
  engine: Engine<T>,
  rules: T['rules'],
  options: Partial<PrintOptions> = {},
): Promise<PrintedKit> {
  const entry = entryOf(engine);
  const { game } = entry;
  const [{ planKit }, { renderKit }, { nodeHost }, kit] = await Promise.all([
    import('./print/plan.js'),
    import('./print/render.js'),
    import('./node/print/host.js'),
    entry.kit(),
  ]);
  const paper = upright(options.paper ?? DEFAULT_OPTIONS.paper);
  return renderKit(
    await planKit(
      { game, kit, rules, stopwatch: await entry.stopwatch() },
      { ...DEFAULT_OPTIONS, ...options, paper, host: nodeHost(options) },
    ),
  );
}

export interface SimulateOptions extends Omit<Settings, 'ratesDecisions'> {
  /** A count, or names. */
  readonly players: number | readonly string[];
}

/** Lets bots play, and gives the figures that `simulate --json` does. */
export async function simulate<T extends GameTypes>(
  engine: Engine<T>,
  rules: T['rules'],
  options: SimulateOptions,
): Promise<Figures & { readonly advice: readonly Advice[]; readonly findings: readonly string[] }> {
  const { game, study } = entryOf(engine);
  const subject = { game, study: await study() };
  const players = demand(
    typeof options.players === 'number'
      ? parsePlayers(String(options.players), game)
      : checkPlayers(options.players, game),
  );
  const { startThread } = await import('./node/threads/threads.js');
  const results = await runExperiment(subject, [{ label: '', setup: { rules, players } }], options, { startThread });
  const found = findOut(subject, results);
  return { ...figures(subject, at(results, 0)), advice: found.advice, findings: sentences(found) };
}
