import { formatValue, type RuleValues } from '../../core/declarations.js';
import { range } from '../../core/lists.js';
import { parsePlayers } from '../../core/players.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { parseRule } from '../../core/rules.js';
import { fold, quoted } from '../../core/text.js';
import { splitList, splitWords } from '../../core/typed-list.js';
import type { Arm } from '../../lab/experiment.js';
import type { Chosen } from './rules.js';
import { splitAssignment } from './values.js';

const MOST_ARMS = 100;

/** `4`, `2-6`, `2,4,6`, `2-4,8` or names. */
function tables({ entry }: Chosen, typed: string): (readonly string[])[] {
  const table = (players: string | number): readonly string[] =>
    demand(parsePlayers(String(players), entry.game), UsageProblem);
  const spans = splitWords(fold(typed).replace(/ ?(-|\.\.) ?/g, '-'));
  if (!spans.every((span) => /^\d+(-\d+)?$/.test(span))) return [table(typed)];
  return spans.flatMap((span) => {
    const [from = '', to = from] = span.split('-');
    const counts = range(table(from).length, table(to).length);
    if (counts.length === 0)
      throw new UsageProblem(`--players ${quoted(typed)} runs backwards. Put the smaller count first.`);
    return counts.map(table);
  });
}

/** Every combination of the compared values. */
function variants({ entry }: Chosen, comparisons: readonly string[]): RuleValues[] {
  let all: RuleValues[] = [{}];
  for (const typed of comparisons) {
    const [name, list] = splitAssignment('--compare', typed, 'start=free,corners');
    const values = [...new Set(splitList(list))].map((value) =>
      demand(parseRule(entry.game, name, value), UsageProblem),
    );
    if (values.length < 2)
      throw new UsageProblem(`--compare needs two values or more, as in start=free,corners. For one, use --rule.`);
    if (all.length * values.length > MOST_ARMS)
      throw new UsageProblem(`That compares more than the limit of ${MOST_ARMS} variants.`);
    all = all.flatMap((earlier) => values.map(([rule, value]) => ({ ...earlier, [rule]: value })));
  }
  return all;
}

/** One arm for each player count under each variant, labelled with what differs. */
export function readArms(chosen: Chosen, players: string, comparisons: readonly string[]): Arm[] {
  const seated = tables(chosen, players);
  return seated.flatMap((names) =>
    variants(chosen, comparisons).map((variant) => {
      const differences = Object.entries(variant).map(([name, value]) => `${name}=${formatValue(value)}`);
      const label = [...differences, ...(seated.length > 1 ? [`${names.length} players`] : [])].join(', ');
      return { label, setup: { rules: chosen.vary(variant), players: names } };
    }),
  );
}
