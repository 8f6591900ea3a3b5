import { availableParallelism } from 'node:os';
import { adjustmentName } from '../../../core/design/adjustments.js';
import { leanDesign } from '../../../core/design/from-rules.js';
import type { CheckedDesign } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';
import { LIMITS } from '../../../core/limits.js';
import { at } from '../../../core/lists.js';
import { UsageProblem } from '../../../core/problem.js';
import { counted } from '../../../core/words/phrases.js';
import { quoted } from '../../../core/words/text.js';
import { figures } from '../../../lab/results/figures.js';
import { caveats } from '../../../lab/results/trial.js';
import type { Subject } from '../../../lab/simulation/play.js';
import type { Rounds } from '../../../lab/tune/aims.js';
import { type Candidate, describeUnplayable, type Field, gatherField } from '../../../lab/tune/candidates.js';
import { type Brief, type Tuning, tune } from '../../../lab/tune/search.js';
import { givesUp } from '../../../lab/tune/verdict.js';
import { checkDesignFolder, writeDesign } from '../../files/designs.js';
import { readTables } from '../../flags/arms.js';
import { type Chosen, chooseGame, forRules, type RuleFlags } from '../../flags/rules.js';
import { readVariants } from '../../flags/variants.js';
import { showJson, showProgress, warn } from '../../terminal/screen.js';
import { showNextStep, showTuning, stageProgress } from '../../terminal/tuning.js';
import { startThread } from '../../threads/threads.js';

/** For a game whose study names no length. */
const USUAL_ROUNDS: Rounds = [5, 20];

export interface TuneFlags extends RuleFlags, Partial<Omit<Brief, 'tables'>> {
  readonly vary?: readonly string[];
  readonly players?: string;
  readonly out?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

function readBrief({ game, study }: Subject, flags: TuneFlags): Brief {
  const { rounds = study.guide?.rounds ?? USUAL_ROUNDS, seed = 1, workers = availableParallelism(), games } = flags;
  const { maxRounds = Math.min(LIMITS.simulatedRounds, Math.max(100, 5 * rounds[1])) } = flags;
  if (maxRounds < rounds[1]) {
    throw new UsageProblem(
      `--max-rounds ${maxRounds} would stop games short of the wanted length, up to ${counted(rounds[1], 'round')}. Raise it, or change --rounds.`,
    );
  }
  return { tables: readTables(game, flags.players ?? '4'), rounds, seed, maxRounds, workers, games };
}

function asJson(subject: Subject, { candidates, unplayable }: Field, brief: Brief, { stages, best }: Tuning): object {
  const [least, most] = brief.rounds;
  return {
    game: subject.game.id,
    seed: brief.seed,
    players: brief.tables.map((table) => table.length),
    rounds: { least, most },
    combinations: candidates.length + unplayable.length,
    unplayable,
    stages,
    best: best.map((finalist) => ({
      label: finalist.candidate.label,
      edition: finalist.candidate.rules.edition ?? 'original',
      rules: finalist.candidate.design.rules,
      score: finalist.score,
      givesUp: givesUp(finalist, best, brief.rounds),
      runs: finalist.results.map((result) => figures(subject, result)),
    })),
    notes: caveats(subject, at(best, 0).results),
  };
}

/** A design file has no `cost.P10` or `house.Mud`, so it gets the deck and the house rules that those gave. */
function asWritten(game: Game, { design, rules }: Candidate): CheckedDesign {
  const { deck, houseRules } = leanDesign(game, rules);
  return {
    ...design,
    rules: Object.fromEntries(Object.entries(design.rules ?? {}).filter(([name]) => !adjustmentName(name))),
    deck: design.deck ? rules.deck : deck,
    houseRules: design.houseRules ? (rules.houseRules ?? []) : houseRules,
  };
}

/** Gives the path of the design, if one was asked for. */
function keepBest(
  { entry, file, rules, inputs }: Chosen,
  best: Candidate,
  { out, force, design: path }: TuneFlags,
): string | undefined {
  if (out === undefined) return undefined;
  const comment = [`The best that printplay tune found: ${best.label}.`, 'Bots have tried it, and people have not.'];
  const source = file && { path: path ?? '', file: forRules(file, best.rules) };
  const written = writeDesign(out, entry.game, asWritten(entry.game, best), source, comment, { force, inputs });
  for (const made of written) warn(`Wrote ${made}`);
  if (rules.version)
    warn(`The version ${quoted(rules.version)} is left out of the new design. Give it one of its own.`);
  return written[0];
}

export async function runTune(name: string | undefined, flags: TuneFlags): Promise<void> {
  const chosen = await chooseGame(name, flags);
  const { game } = chosen.entry;
  if (flags.vary === undefined)
    throw new UsageProblem('Say which rules to try, with --vary NAME=A,B. Add --help to see the rules.');
  const subject = { game, study: await chosen.entry.study() };
  const variants = readVariants(game, '--vary', flags.vary, flags, LIMITS.tunedCombinations);
  const brief = readBrief(subject, flags);
  if (flags.out !== undefined) checkDesignFolder(flags.out, { force: flags.force, inputs: chosen.inputs });
  const field = gatherField(game, chosen, variants, brief.tables);
  if (field.candidates.length === 0) throw new UsageProblem(describeUnplayable(field));
  if (field.unplayable.length > 0) warn(describeUnplayable(field));

  const started = performance.now();
  const tuning = await tune(subject, field.candidates, brief, { startThread, ...stageProgress() });
  showProgress(undefined);
  let written: string | undefined;
  try {
    // A reader such as `head` ends the process, so the file comes first. If it fails, the answer is still shown.
    written = keepBest(chosen, at(tuning.best, 0).candidate, flags);
  } finally {
    if (flags.json) showJson(asJson(subject, field, brief, tuning));
    else showTuning(subject, variants.length, brief, tuning);
  }
  if (!flags.json) showNextStep(written, flags.players);
  warn(`Took ${((performance.now() - started) / 1000).toFixed(1)} s on ${counted(brief.workers, 'thread')}.`);
}
