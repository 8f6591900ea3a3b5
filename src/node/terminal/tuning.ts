import { at } from '../../core/lists.js';
import { counted, listed } from '../../core/words/phrases.js';
import { FAIR_POINTS } from '../../lab/findings/weights.js';
import { sharedRules } from '../../lab/results/summary.js';
import { caveats } from '../../lab/results/trial.js';
import type { Subject } from '../../lab/simulation/play.js';
import type { Brief, TuneHost, Tuning } from '../../lab/tune/search.js';
import { givesUp, inBrief } from '../../lab/tune/verdict.js';
import { hanging, show, showCommand, showProgress, warn } from './screen.js';
import { shellPath } from './shell.js';

/** A line for each stage, which a log keeps too, and on a terminal a bar under it. */
export function stageProgress(): TuneHost {
  return {
    begin({ candidates, games, isFinal }) {
      showProgress(undefined);
      const each = `${counted(games, 'game')} a trial`;
      warn(
        isFinal
          ? `Confirming the best ${candidates} on a fresh seed, ${each}.`
          : `Trying ${counted(candidates, 'combination')}, ${each}.`,
      );
    },
    progress: showProgress,
  };
}

export function showTuning(subject: Subject, tried: number, brief: Brief, { best, stages }: Tuning): void {
  const { tables, rounds, seed } = brief;
  const { candidate, results } = at(best, 0);
  const isVaried = (words: string): boolean => candidate.label.split(', ').includes(words);
  const all = best.flatMap((finalist) => finalist.results);
  const facts = [
    counted(tried, 'combination'),
    `${listed(tables.map((table) => table.length))} players`,
    ...sharedRules(subject, all).filter((words) => !isVaried(words)),
    `seed ${seed}`,
  ];
  const length = `${rounds[0] < rounds[1] ? `${rounds[0]} to ` : ''}${counted(rounds[1], 'round')}`;
  show([`${candidate.rules.title}: ${facts.join(', ')}`], 'bold');
  show(caveats(subject, results));
  show([`Wanted: a median of ${length}, seats within ${FAIR_POINTS} points of fair, and few weaknesses.`, '']);
  for (const [rank, finalist] of best.entries()) {
    const losses = givesUp(finalist, best, rounds);
    show(hanging(`${rank + 1}. `, finalist.candidate.label), 'bold');
    show([
      ...hanging('   ', inBrief(finalist)),
      `   Gives up${losses.length > 0 ? ':' : ' nothing that was measured.'}`,
      ...losses.flatMap((loss) => hanging('   - ', loss)),
      '',
    ]);
  }
  const final = at(stages, stages.length - 1);
  show([
    `These figures are from ${counted(final.games, 'game')} a trial with seed ${final.seed}, which the search had not used. Bots played them; people will play differently.`,
  ]);
}

export function showNextStep(written: string | undefined, players: string | undefined): void {
  if (written === undefined) show(['Add --out FOLDER to keep the best as a design.'], 'dim');
  else
    showCommand(
      'Look closer',
      `simulate --design ${shellPath(written)}${players ? ` --players ${shellPath(players)}` : ''}`,
    );
}
