// From a run's findings to the few changes that are most worth trying.
import { idOf } from '../../core/design/adjustments.js';
import { deckSize } from '../../core/design/deck.js';
import { formatValue, type RuleValue, type RuleValues } from '../../core/design/declarations.js';
import { completeDesign, ruleValues } from '../../core/design/from-rules.js';
import { type BaseRules, resolveRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { at, groupedBy, sum } from '../../core/lists.js';
import { capitalised } from '../../core/words/phrases.js';
import { lengths, type TrialResult } from '../results/trial.js';
import { botSetup } from '../simulation/play.js';
import { shareOf } from '../statistics.js';
import type { Remedy, Subject } from '../study.js';

const MOST_ADVICE = 3;
const MOST_REASONS = 2;

/** A finding that a change of rules might mend. */
export interface Trouble {
  readonly result: TrialResult;
  /** As a `Symptom` has them. */
  readonly name: string;
  readonly item?: string;
  /** How much it matters, on the scale of `tune`'s scores. */
  readonly weight: number;
  readonly words: string;
}

/** One thing worth changing, as plain data. */
export interface Advice {
  /** What to do, as a sentence with no rule's name in it. */
  readonly change: string;
  /** The findings that it answers, in sentences. */
  readonly why: string;
  /** The values to try, by the names that `--rule` takes. */
  readonly rules: RuleValues;
  /** What those are now. */
  readonly now: RuleValues;
  /** The trial that it is about, by its place in the run. */
  readonly trial: number;
}

function valueNow(game: Game, rules: BaseRules, name: string): RuleValue {
  const [kind, id] = name.split('.');
  if (id === undefined) return ruleValues(game, rules)[name] ?? '';
  if (kind === 'house') return 'on';
  const format = game.rulebook.deck;
  const rows = (rules.deck ?? []).filter((row) => format && idOf(format, row) === id);
  return kind === 'count' ? deckSize(rows) : (rows[0]?.cost ?? rows[0]?.value ?? 0);
}

/** Those of the guide's remedies that change something, can be played at this table, and bring no flaw of their own. */
function remediesFor({ game, study: { guide } }: Subject, { result, name, item }: Trouble): Remedy[] {
  const { trial, wins, fair, flaws = [] } = result;
  const { rules } = trial.setup;
  const design = completeDesign(game, rules);
  const edges = wins.map((rate) => shareOf(rate) - fair);
  const symptom = { name, item, edges, median: lengths(result).median ?? trial.maxRounds };
  return (guide?.remedies?.(rules, symptom) ?? []).flatMap((remedy) => {
    if (!remedy) return [];
    const changes = Object.entries(remedy.rules).filter(
      ([rule, value]) => formatValue(value) !== formatValue(valueNow(game, rules, rule)),
    );
    const tried = resolveRules(game, { ...design, rules: { ...design.rules, ...remedy.rules } });
    if (changes.length === 0 || !tried.ok || !game.start({ ...botSetup(game, trial), rules: tried.value }).ok)
      return [];
    const isSound = (guide?.flaws?.(tried.value) ?? []).length <= flaws.length;
    return isSound ? { words: remedy.words, rules: Object.fromEntries(changes) } : [];
  });
}

function weightOf(troubles: readonly Trouble[]): number {
  return sum(troubles.map(({ weight }) => weight));
}

/** Of several sets of rules, a designer goes on with the least troubled, so that is the one to improve. */
function troublesOfBest(results: readonly TrialResult[], troubles: readonly Trouble[]): Trouble[] {
  return groupedBy(results, ({ variant }) => variant)
    .map((own) => troubles.filter(({ result }) => own.includes(result)))
    .reduce((best, own) => (weightOf(own) <= weightOf(best) ? own : best));
}

/** A remedy, and the troubles that it answers, heaviest first. */
interface Cure {
  readonly remedy: Remedy;
  readonly troubles: readonly Trouble[];
}

/** Troubles with one first remedy are weighed together. After those come second remedies, for troubles that would go untold. */
function curesFor(subject: Subject, troubles: readonly Trouble[]): Cure[] {
  const curable = troubles
    .map((trouble) => ({ ...trouble, remedies: remediesFor(subject, trouble) }))
    .filter(({ remedies }) => remedies.length > 0);
  const groups = groupedBy(curable, ({ remedies }) => at(remedies, 0).words).sort((a, b) => weightOf(b) - weightOf(a));
  const untold = groups.flatMap((group) => group.slice(MOST_REASONS));
  return [
    ...groups.map((group) => ({ remedy: at(at(group, 0).remedies, 0), troubles: group })),
    ...untold.flatMap((trouble) => trouble.remedies.slice(1, 2).map((remedy) => ({ remedy, troubles: [trouble] }))),
  ];
}

export function advise(subject: Subject, results: readonly TrialResult[], troubles: readonly Trouble[]): Advice[] {
  const heaviestFirst = troublesOfBest(results, troubles).toSorted((a, b) => b.weight - a.weight);
  // A trouble counts once, at the table and in the seat where it is worst.
  const distinct = groupedBy(heaviestFirst, ({ name, item }) => `${name} ${item}`).map((alike) => at(alike, 0));
  // No rule is changed in two ways.
  return groupedBy(curesFor(subject, distinct), ({ remedy }) => Object.keys(remedy.rules).join())
    .slice(0, MOST_ADVICE)
    .map((rivals) => {
      const { remedy, troubles: answered } = at(rivals, 0);
      const { result } = at(answered, 0);
      const reasons = answered.slice(0, MOST_REASONS).map(({ words }) => `${capitalised(words)}.`);
      const names = Object.keys(remedy.rules);
      return {
        change: remedy.words,
        why: reasons.join(' '),
        rules: remedy.rules,
        now: Object.fromEntries(names.map((name) => [name, valueNow(subject.game, result.trial.setup.rules, name)])),
        trial: results.indexOf(result),
      };
    });
}
