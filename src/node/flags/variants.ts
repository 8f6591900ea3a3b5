import { formatValue, type RuleValue } from '../../core/design/declarations.js';
import { parseEdition } from '../../core/design/editions.js';
import { declarationOf, parseRule, ruleName } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { range } from '../../core/lists.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { fold } from '../../core/words/text.js';
import { splitList } from '../../core/words/typed-values.js';
import { combinations, type Variant } from '../../lab/simulation/variants.js';
import { warn } from '../terminal/screen.js';
import type { RuleFlags } from './rules.js';
import { splitAssignment } from './values.js';

/** Commas part the values here, so a list can't have them as it does after --rule. */
const LIST_HINTS: Readonly<Record<string, string>> = {
  list: 'commas part the values, so write a list with slashes, as in 1/2/3,2/3/4',
  cells: 'commas part the values, so write a cell as 6x4, as in none,6x4/6x5',
};

/** What one item of a list stands for. `8-24` is every number from 8 to 24. */
function readItem(game: Game, flag: string, name: string, item: string): RuleValue[] {
  if (ruleName(name) === 'edition') return [demand(parseEdition(item), UsageProblem)];
  const kind = declarationOf(game, ruleName(name))?.kind ?? '';
  const read = (typed: string): RuleValue => {
    const rule = parseRule(game, name, typed);
    if (rule.ok) return rule.value[1];
    throw new UsageProblem(LIST_HINTS[kind] ? `${rule.error} In ${flag}, ${LIST_HINTS[kind]}.` : rule.error);
  };
  const ends = kind === 'number' ? /^(\d+) ?(?:-|\.\.) ?(\d+)$/.exec(fold(item))?.slice(1) : undefined;
  const numbers = ends?.map((end) => Number(read(end)));
  return numbers ? range(Math.min(...numbers), Math.max(...numbers)) : [read(item)];
}

/** Every combination of the values in some `NAME=A,B` flags. */
export function readVariants(
  game: Game,
  flag: '--compare' | '--vary',
  lists: readonly string[],
  { rule = [], edition }: Omit<RuleFlags, 'design'>,
  limit: number,
): Variant[] {
  const fixed = [...rule.map((typed) => ruleName(typed.split('=')[0] ?? '')), edition && 'edition'];
  const choices = new Map<string, RuleValue[]>();
  for (const typed of lists) {
    const [typedName, list] = splitAssignment(flag, typed, 'start=free,corners');
    const name = ruleName(typedName);
    const all = splitList(list).flatMap((item) => readItem(game, flag, typedName, item));
    const values = [...new Map(all.map((value) => [formatValue(value), value])).values()];
    if (choices.has(name)) throw new UsageProblem(`${flag} names ${name} twice. Put all its values in one list.`);
    if (flag === '--compare' && values.length < 2)
      throw new UsageProblem(`--compare needs two values or more, as in start=free,corners. For one, use --rule.`);
    if (fixed.includes(name)) warn(`${flag} sets ${name}, so the other flag that sets it is ignored.`);
    choices.set(name, values);
  }
  const count = [...choices.values()].reduce((product, values) => product * values.length, 1);
  if (count > limit) {
    throw new UsageProblem(
      `That is ${count < 1e15 ? grouped(count) : 'too many'} combinations, and the limit is ${grouped(limit)}. Give ${flag} fewer values.`,
    );
  }
  return combinations(choices);
}
