import type { Game } from '../../core/game.js';
import { at, range } from '../../core/lists.js';
import { parsePlayers } from '../../core/players/names.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { fold, quoted } from '../../core/words/text.js';
import { splitWords } from '../../core/words/typed-values.js';
import type { Arm } from '../../lab/simulation/experiment.js';
import type { Variant } from '../../lab/simulation/variants.js';
import { type Chosen, chooseGame, type RuleFlags } from './rules.js';
import { readVariants } from './variants.js';

const MOST_VARIANTS = 100;

export interface ArmFlags extends Omit<RuleFlags, 'design'> {
  readonly design?: readonly string[];
  readonly compare?: readonly string[];
}

export interface ChosenArm extends Arm {
  /** Its design's path, and what `--compare` lays over that. */
  readonly source: Omit<Variant, 'label'> & { readonly design?: string };
}

/** `4`, `2-6`, `2,4,6`, `2-4,8` or names. */
export function readTables(game: Game, typed: string): (readonly string[])[] {
  const table = (players: string | number): readonly string[] =>
    demand(parsePlayers(String(players), game), UsageProblem);
  const spans = splitWords(fold(typed).replace(/ ?(-|\.\.) ?/g, '-'));
  if (!spans.every((span) => /^\d+(-\d+)?$/.test(span))) return [table(typed)];
  const counts = spans.flatMap((span) => {
    const [from = '', to = from] = span.split('-');
    const some = range(table(from).length, table(to).length);
    if (some.length === 0)
      throw new UsageProblem(`--players ${quoted(typed)} runs backwards. Put the smaller count first.`);
    return some;
  });
  return [...new Set(counts)].map(table);
}

/** Each design given, or the rules that the other flags give. `uses` hears of each file that is read. */
export async function chooseDesigns(name: string | undefined, flags: ArmFlags): Promise<Chosen[]> {
  const paths = flags.design ?? [undefined];
  if (paths.length > MOST_VARIANTS) throw new UsageProblem(`That is more than the limit of ${MOST_VARIANTS} designs.`);
  const designs: Chosen[] = [];
  for (const design of paths) {
    const chosen = await chooseGame(name, { ...flags, design });
    const [first = chosen] = designs;
    if (first.entry !== chosen.entry) {
      throw new UsageProblem(
        `${paths[0]} is a design for ${first.entry.game.id}, and ${design} for ${chosen.entry.game.id}. Compare designs of one game.`,
      );
    }
    designs.push(chosen);
  }
  return designs;
}

/** Each design's path, less the folders that all share, with its version. */
function designLabels(designs: readonly Chosen[], paths: readonly string[]): string[] {
  const steps = paths.map((path) => path.split(/(?<=[\\/])/));
  const first = at(steps, 0);
  const shared = first.findIndex((step, depth) => steps.some((own) => own[depth] !== step || depth === own.length - 1));
  const names = steps.map((own) => own.slice(shared).join(''));
  return designs.map(({ rules: { version } }, index) => {
    const name = at(names, index);
    const stamp = version && !name.includes(version) && `(${version})`;
    return [name, stamp, names.indexOf(name) < index && `#${index + 1}`].filter(Boolean).join(' ');
  });
}

/** One arm for each player count under each variant of each design, labelled with what differs. */
export function readArms(designs: readonly Chosen[], players: string, flags: ArmFlags): ChosenArm[] {
  const { game } = at(designs, 0).entry;
  const tables = readTables(game, players);
  const variants = readVariants(game, '--compare', flags.compare ?? [], flags, MOST_VARIANTS);
  if (designs.length * variants.length > MOST_VARIANTS)
    throw new UsageProblem(`With each design, that compares more than the limit of ${MOST_VARIANTS} variants.`);
  const names = designs.length > 1 ? designLabels(designs, flags.design ?? []) : [];
  const joined = (...parts: readonly (string | false | undefined)[]): string => parts.filter(Boolean).join(', ');
  const ruled = designs.flatMap(({ vary }, index) =>
    variants.map(({ label, values, edition }) => ({
      variant: joined(names[index], label),
      rules: vary(values, edition),
      source: { design: flags.design?.[index], edition, values },
    })),
  );
  return tables.flatMap((table) =>
    ruled.map(({ variant, rules, source }) => ({
      label: joined(variant, tables.length > 1 && `${table.length} players`),
      variant,
      source,
      setup: { rules, players: table },
    })),
  );
}
