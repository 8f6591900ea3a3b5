import { collect, err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { fold } from '../words/text.js';
import type { DesignVersion } from './editions.js';

/** A place on a board: column and row. */
export type Pair = readonly [number, number];
export type RuleValue = string | number | readonly number[] | readonly Pair[];
/** Rule values by the names that users write, such as `hand-size`. */
export type RuleValues = Readonly<Record<string, RuleValue>>;

interface Bounds {
  readonly min: number;
  readonly max: number;
}

/** The one description of a rule. Validation, help, `init` and the JSON Schema are all drawn from it. */
export type Declaration = { readonly summary: string } & (
  | {
      readonly kind: 'choice';
      /** Each value with its meaning. The first word is the default; numbers come after the words. */
      readonly values: Readonly<Record<string, string>>;
    }
  | ({ readonly kind: 'number'; readonly default: number } & Bounds)
  | ({
      readonly kind: 'list';
      /** How many numbers it takes, where that is limited. */
      readonly length?: Bounds;
      /** The default, which may follow rules declared before this one. */
      default(earlier: RuleValues): readonly number[];
    } & Bounds)
  /** A list of cells, by default none. The bounds are those of a column or a row. */
  | ({ readonly kind: 'cells' } & Bounds)
);

export type Declarations = Readonly<Record<string, Declaration>>;

type CamelCase<Name> = Name extends `${infer First}-${infer Rest}` ? `${First}${Capitalize<CamelCase<Rest>>}` : Name;

type ValueOf<Rule> = Rule extends { readonly values: infer Values }
  ? keyof Values
  : Rule extends { readonly kind: 'number' }
    ? number
    : Rule extends { readonly kind: 'cells' }
      ? readonly Pair[]
      : readonly number[];

/** A game's `Rules`: a camel-case field for each declaration, so that the two can't drift apart. */
export type RulesOf<Declared extends Declarations> = DesignVersion & { readonly title: string } & {
  readonly [Name in keyof Declared as CamelCase<Name>]: ValueOf<Declared[Name]>;
};

/** A choice's values with their meanings, the default first. An object would list its numbers first. */
export function choicesOf(values: Readonly<Record<string, string>>): [word: string, meaning: string][] {
  const isNumber = ([word]: [string, string]): number => Number(/^\d/.test(word));
  return Object.entries(values).sort((a, b) => isNumber(a) - isNumber(b));
}

export function defaultValue(declaration: Declaration, earlier: RuleValues): RuleValue {
  switch (declaration.kind) {
    case 'choice':
      return choicesOf(declaration.values)[0]?.[0] ?? '';
    case 'number':
      return declaration.default;
    case 'list':
      return declaration.default(earlier);
    case 'cells':
      return [];
  }
}

/** What a rule accepts, in words. */
export function allowedValues(declaration: Declaration): string {
  if (declaration.kind === 'choice')
    return listed(
      choicesOf(declaration.values).map(([word]) => word),
      'or',
    );
  if (declaration.kind === 'cells') return 'none, or a list of cells such as 6,4/6,5';
  const span = `from ${declaration.min} to ${declaration.max}`;
  if (declaration.kind === 'number') return `a whole number ${span}`;
  const { length } = declaration;
  const count = length ? `${length.min}${length.max > length.min ? ` to ${length.max}` : ''} ` : '';
  return `a list of ${count}whole numbers ${span}`;
}

/** A value as `--rule` takes it. */
export function formatValue(value: RuleValue): string {
  if (typeof value !== 'object') return String(value);
  return value.join(value.some((item) => typeof item === 'object') ? '/' : ',') || 'none';
}

function wholeNumber(given: unknown, { min, max }: Bounds): Result<number, undefined> {
  const number = typeof given === 'string' && /^\d+(\.0+)?$/.test(fold(given)) ? Number(fold(given)) : given;
  const fits = typeof number === 'number' && Number.isInteger(number) && number >= min && number <= max;
  return fits ? ok(number) : err(undefined);
}

/** The runs of numbers that were written together. Each must be whole cells, so a stray number is never paired up. */
function numberRuns(given: unknown): unknown[][] {
  if (typeof given === 'string') {
    // Spaces part cells where commas are still there to part a column from its row; PowerShell leaves none.
    const text = fold(given)
      .replace(/ ?[,x×] ?/g, ',')
      .replace(/[()[\]]/g, ' ');
    const runs = text.split(text.includes(',') ? /[/; ]/ : /[/;]/);
    return runs.map((run) => run.match(/[^ ,]+/g) ?? []);
  }
  if (!Array.isArray(given)) return [[given]];
  return given.every((item) => typeof item === 'number') ? [given] : given.flatMap(numberRuns);
}

/** `6,4/6,5`, `6x4 6x5`, `[[6, 4], [6, 5]]` or `none`. */
function readCells(given: unknown, bounds: Bounds): Result<Pair[], undefined> {
  if (typeof given === 'string' && fold(given) === 'none') return ok([]);
  const cells: Pair[] = [];
  for (const run of numberRuns(given)) {
    for (let index = 0; index < run.length; index += 2) {
      const [column, row] = [wholeNumber(run[index], bounds), wholeNumber(run[index + 1], bounds)];
      if (!column.ok || !row.ok) return err(undefined);
      cells.push([column.value, row.value]);
    }
  }
  return ok(cells);
}

/** Checks a value as a flag or a file gave it. */
export function readValue(declaration: Declaration, given: unknown): Result<RuleValue, undefined> {
  switch (declaration.kind) {
    case 'choice': {
      // YAML 1.1 tools rewrite a bare `off` as false.
      const word = given === false ? 'off' : typeof given === 'object' ? '' : fold(String(given)).replace(/[ _]/g, '-');
      return Object.hasOwn(declaration.values, word) ? ok(/^\d/.test(word) ? Number(word) : word) : err(undefined);
    }
    case 'number':
      return wholeNumber(given, declaration);
    case 'list': {
      const written: unknown = typeof given === 'string' ? given.match(/[^\s,;/[\]]+/g) : given;
      const items: unknown[] = Array.isArray(written) ? written : [written];
      const { min = 0, max = items.length } = declaration.length ?? {};
      return items.length < min || items.length > max
        ? err(undefined)
        : collect(items, (item) => wholeNumber(item, declaration));
    }
    case 'cells':
      return readCells(given, declaration);
  }
}
