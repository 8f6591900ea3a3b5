import type { Game, GameTypes } from './core/game.js';
import { at } from './core/lists.js';
import { checkPlayers, parsePlayers } from './core/players/names.js';
import { demand } from './core/problem.js';
import { entryOf } from './games/index.js';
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
export { type GetTheKey, getTheKey } from './games/get-the-key/game.js';
export { resolveRoll as resolveUpperBoundRoll } from './games/upperbound/dice.js';
export { type UpperBound, upperBound } from './games/upperbound/game.js';
export { CARD_SIZES, PAPERS } from './print/options.js';
export type { Figures, PrintedKit };

export type PrintOptions = Omit<HostedOptions, 'host'> & OwnFiles;

/** Draws a game's kit in memory. Nothing is written to disk. */
export async function printKit<T extends GameTypes>(
  game: Game<T>,
  rules: T['rules'],
  options: Partial<PrintOptions> = {},
): Promise<PrintedKit> {
  const [{ planKit }, { renderKit }, { nodeHost }, kit] = await Promise.all([
    import('./print/plan.js'),
    import('./print/render.js'),
    import('./node/print/host.js'),
    entryOf(game).kit(),
  ]);
  const paper = upright(options.paper ?? DEFAULT_OPTIONS.paper);
  return renderKit(planKit({ game, kit, rules }, { ...DEFAULT_OPTIONS, ...options, paper, host: nodeHost(options) }));
}

export interface SimulateOptions extends Settings {
  /** A count, or names. */
  readonly players: number | readonly string[];
}

/** Lets bots play, and gives the figures that `simulate --json` does. */
export async function simulate<T extends GameTypes>(
  game: Game<T>,
  rules: T['rules'],
  options: SimulateOptions,
): Promise<Figures & { readonly findings: readonly string[] }> {
  const subject = { game, study: await entryOf(game).study() };
  const players = demand(
    typeof options.players === 'number'
      ? parsePlayers(String(options.players), game)
      : checkPlayers(options.players, game),
  );
  const { startThread } = await import('./node/threads/threads.js');
  const results = await runExperiment(subject, [{ label: '', setup: { rules, players } }], options, { startThread });
  return { ...figures(subject, at(results, 0)), findings: sentences(findOut(subject, results)) };
}
