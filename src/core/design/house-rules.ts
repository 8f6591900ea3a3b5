import { LIMITS } from '../limits.js';
import { err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, hasControls, quoted, tidy } from '../words/text.js';
import { allowedValues, type Declaration, type Pair, readValue } from './declarations.js';
import { checkDoes, type Grammar } from './effects.js';
import { ICON_PREFIX } from './pictures.js';

/** A designer's own rule, checked, with each field in its one spelling. A place is a cell or a space. */
export interface HouseRule<Place extends Pair | number = Pair | number> {
  readonly name: string;
  readonly when?: string;
  readonly at?: readonly Place[];
  readonly if?: string;
  readonly does?: string;
  /** The steps that it takes to enter one of its places. */
  readonly cost?: number;
  /** Takes the place of the sentence that is written from the other fields. */
  readonly text?: string;
  readonly icon?: string;
}

/** What a game's house rules may say. */
export interface HouseRuleFormat {
  readonly effects: Grammar;
  /** The values of `when`, each with its meaning. */
  readonly moments: Readonly<Record<string, { readonly summary: string }>>;
  /** The values of `if` besides `leader`, `last` and `seat N`. */
  readonly conditions: readonly string[];
  readonly seats: number;
  /** How `at` is written. */
  readonly places: Declaration;
  /** Absent where entering a place can have no cost. */
  readonly highestCost?: number;
  /** One of each sort, as a designer would write it. */
  readonly examples: readonly (Omit<HouseRule, 'at'> & { readonly at?: string })[];
}

/** What every engine reports when a house rule fires, by its place in the design's list. */
export interface Fired {
  readonly type: 'fired';
  readonly seat: number;
  readonly rule: number;
}

export function isFired(event: { readonly type: string }): event is Fired {
  return event.type === 'fired';
}

export const HOUSE_RULE_FIELDS = ['name', 'when', 'at', 'if', 'does', 'cost', 'text', 'icon'] as const;
type Field = (typeof HOUSE_RULE_FIELDS)[number];

/** `index` and `field` say where in the list the mistake is. */
export interface HouseRuleFault {
  readonly index?: number;
  readonly field?: string;
  readonly message: string;
}

export function conditionsOf({ conditions }: HouseRuleFormat): string[] {
  return ['leader', 'last', ...conditions];
}

function shown(given: unknown): string {
  return quoted(typeof given === 'object' ? JSON.stringify(given) : String(given));
}

function oneOf(field: Field, words: readonly string[], given: unknown, more = ''): Result<string, string> {
  const squeezed = (text: string): string => fold(text).replace(/[ _-]/g, '');
  const word = words.find((candidate) => squeezed(candidate) === squeezed(String(given)));
  if (word) return ok(word);
  const all = listed([...words, ...(more ? [more] : [])], 'or');
  return err(`${field} must be ${all}, not ${shown(given)}.${didYouMean(String(given), words)}`);
}

function words(field: Field, given: unknown, most: number): Result<string, string> {
  if (typeof given === 'object') return err(`${field} must be text. Put it in quotation marks.`);
  const text = tidy(String(given));
  if (hasControls(text)) return err(`${field} holds a control character. Write it again as plain text.`);
  return [...text].length > most ? err(`${field} is too long: the limit is ${most} characters.`) : ok(text);
}

function readField(format: HouseRuleFormat, field: Field, given: unknown): Result<unknown, string> {
  switch (field) {
    case 'name':
      return words(field, given, LIMITS.nameCharacters);
    case 'text':
      return words(field, given, LIMITS.houseRuleCharacters);
    case 'icon':
      return /^icon: ?[a-z\d-]+$/.test(fold(String(given)))
        ? ok(fold(String(given)).replace(' ', ''))
        : err(`icon must be ${ICON_PREFIX}NAME, with a name from game-icons.net, not ${shown(given)}.`);
    case 'when':
      return oneOf(field, Object.keys(format.moments), given);
    case 'if': {
      const seat = /^seat ?(\d+)$/.exec(fold(String(given)))?.[1];
      if (seat === undefined) return oneOf(field, conditionsOf(format), given, 'seat N');
      const fits = Number(seat) >= 1 && Number(seat) <= format.seats;
      return fits ? ok(`seat ${Number(seat)}`) : err(`There is no seat ${seat}: the seats are 1 to ${format.seats}.`);
    }
    case 'does':
      return checkDoes(format.effects, Array.isArray(given) ? given.join(';') : String(given), 'rule');
    case 'at': {
      const places = readValue(format.places, given);
      if (!places.ok || String(places.value) === '')
        return err(`at must be ${allowedValues(format.places).replace('none, or ', '')}, not ${shown(given)}.`);
      const all: readonly unknown[] = Array.isArray(places.value) ? places.value : [];
      return ok([...new Map(all.map((place) => [String(place), place])).values()]);
    }
    case 'cost': {
      if (format.highestCost === undefined) return err('In this game a place has no cost. Use does, as in steps -1.');
      const declared = { kind: 'number', summary: '', min: 1, max: format.highestCost, default: 1 } as const;
      const cost = readValue(declared, given);
      return cost.ok ? cost : err(`cost must be ${allowedValues(declared)}, not ${shown(given)}.`);
    }
  }
}

/** Why fields that are each right make no rule together. */
function misfit(rule: Partial<HouseRule>): readonly [Field, string] | undefined {
  const hasMoment = rule.when !== undefined || rule.at !== undefined;
  if (!rule.name) return ['name', 'It needs a name.'];
  if (rule.when && rule.at) return ['at', 'It has both when and at. Make it two rules.'];
  if (rule.cost && !rule.at) return ['cost', 'A cost needs at, for the places that take so many steps to enter.'];
  if (rule.cost && rule.if) return ['if', 'A cost takes no if: it is the same for everybody.'];
  if ((rule.does || rule.if) && !hasMoment)
    return [rule.does ? 'does' : 'if', 'It needs when or at, to say when it applies.'];
  if (!rule.does && !rule.cost && !rule.text)
    return ['name', 'It does nothing. Give it does, or a text for the table to carry out.'];
  return undefined;
}

function readRule(format: HouseRuleFormat, given: unknown): Result<HouseRule, Omit<HouseRuleFault, 'index'>> {
  if (typeof given !== 'object' || given === null || Array.isArray(given))
    return err({ message: 'It must have a name and what it does, as in { name: Boost, when: …, does: steps 1 }.' });
  const fields = new Map<Field, unknown>();
  for (const [typed, value] of Object.entries(given)) {
    const field = HOUSE_RULE_FIELDS.find((known) => known === fold(typed));
    if (field === undefined) {
      // Between braces, YAML takes what follows a comma for a field of its own.
      const isCut = value === null || value === '';
      const hint = isCut
        ? ' If it belongs to the value before it, put that whole value in quotation marks.'
        : didYouMean(typed, HOUSE_RULE_FIELDS) || ` The fields are ${listed(HOUSE_RULE_FIELDS)}.`;
      return err({ field: typed, message: `There is no field ${quoted(typed)}.${hint}` });
    }
    if (fields.has(field)) return err({ field: typed, message: `It has ${field} twice. Keep one.` });
    if (value !== undefined && value !== null && value !== '') fields.set(field, value);
  }
  const entries: [Field, unknown][] = [];
  for (const field of HOUSE_RULE_FIELDS.filter((known) => fields.has(known))) {
    const value = readField(format, field, fields.get(field));
    if (!value.ok) return err({ field, message: value.error });
    entries.push([field, value.value]);
  }
  // Each field has just been checked.
  const rule = Object.fromEntries(entries) as unknown as HouseRule;
  const [field, message] = misfit(rule) ?? [];
  return message ? err({ field, message }) : ok(rule);
}

/** A mistake in a house rule, with the rule's name in front. */
export function inHouseRule(rule: unknown, index: number, message: string): string {
  const name = typeof rule === 'object' && rule !== null && 'name' in rule ? rule.name : undefined;
  return `In ${name ? `the house rule ${shown(name)}` : `house rule ${index + 1}`}: ${message}`;
}

/** The one door through which a design's `house-rules` are checked. */
export function readHouseRules(
  format: HouseRuleFormat,
  given: readonly unknown[],
): Result<HouseRule[], HouseRuleFault> {
  if (given.length > LIMITS.houseRules)
    return err({ message: `There are ${given.length} house rules, and the limit is ${LIMITS.houseRules}.` });
  const rules: HouseRule[] = [];
  for (const [index, one] of given.entries()) {
    const rule = readRule(format, one);
    if (!rule.ok) return err({ ...rule.error, index, message: inHouseRule(one, index, rule.error.message) });
    if (rules.some(({ name }) => fold(name) === fold(rule.value.name)))
      return err({
        index,
        field: 'name',
        message: `Two house rules are called ${quoted(rule.value.name)}. Rename one.`,
      });
    rules.push(rule.value);
  }
  return ok(rules);
}

/** Whether the referee and the bots carry a rule out. Otherwise it is only read out. */
export function isCarriedOut({ does, cost }: HouseRule): boolean {
  return does !== undefined || cost !== undefined;
}

/** What a table is told, at the start, of the house rules that it carries out itself. */
export function readOut(rules: readonly HouseRule[] = []): string[] {
  return rules.flatMap((rule) =>
    isCarriedOut(rule) ? [] : `The table carries out ${rule.name}, with corrections: ${rule.text}`,
  );
}

/** The seat, from 0, that a condition names, if it names one. */
export function seatIn(condition: string | undefined): number | undefined {
  return condition?.startsWith('seat ') ? Number(condition.slice('seat '.length)) - 1 : undefined;
}

/**
 * Judges one of the conditions that all games share. `toGo` gives, by seat, how far each player is from winning, and
 * undefined for one who is away.
 */
export function meets(
  condition: string | undefined,
  seat: number,
  toGo: () => readonly (number | undefined)[],
): boolean {
  if (condition !== 'leader' && condition !== 'last') return (seatIn(condition) ?? seat) === seat;
  const all = toGo();
  const present = all.filter((distance) => distance !== undefined);
  const [least, most] = [Math.min(...present), Math.max(...present)];
  return least < most && all[seat] === (condition === 'leader' ? least : most);
}

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

/** What follows "is" or "are": `in the lead`, `second in turn order`. A game's own condition is its own word. */
export function conditionWords(condition: string): string {
  const seat = seatIn(condition);
  if (seat !== undefined) return `${ORDINALS[seat]} in turn order`;
  return condition === 'leader' ? 'in the lead' : condition;
}
