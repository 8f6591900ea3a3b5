// The grammar of `does`, which all games share. Each game's table of effects says which words it has.
import { LIMITS } from '../limits.js';
import { collect, err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, quoted } from '../words/text.js';

export interface BaseEffect {
  readonly type: string;
  readonly amount?: number;
  readonly who?: string;
}

/** How an effect is written: its word, then its amount and whom it is for, if it has them. */
export interface Syntax {
  /** What it does, in a few words for a designer. */
  readonly summary: string;
  readonly amount?: { readonly min: number; readonly max: number };
  /** With a `usual` one, it may be left out. */
  readonly who?: { readonly allowed: readonly string[]; readonly usual?: string };
  /** For an effect that only a card can have: where in the card it may stand. */
  readonly onCards?: 'anywhere' | 'once' | 'last';
}

/** By an effect's word. One that is not `written` belongs to a game's own cards. */
export type Grammar<Type extends string = string> = Readonly<Record<Type, { readonly written?: Syntax }>>;

export type Holder = 'card' | 'rule';

export const ANY_AMOUNT = { min: -99, max: 99 } as const;
export const POSITIVE_AMOUNT = { min: 1, max: 99 } as const;
/** The rival who is named as a card is played. A house rule has nobody to ask. */
export const CHOSEN = 'chosen';

export function writtenEffects(grammar: Grammar): [string, Syntax][] {
  return Object.entries(grammar).flatMap(([type, { written }]) => (written ? [[type, written]] : []));
}

/** `energy N [WHO]`. */
export function usageOf(type: string, { amount, who }: Syntax): string {
  const whom = who && who.allowed.length > 1 && (who.usual ? '[WHO]' : 'WHO');
  return [type, amount && 'N', whom].filter(Boolean).join(' ');
}

function readWho(
  type: string,
  { who }: Syntax,
  typed: string,
  words: readonly string[],
): Result<string | undefined, string> {
  const given = typed.replaceAll(' ', '');
  if (given === '' && (who === undefined || who.usual)) return ok(who?.usual);
  if (who?.allowed.includes(given)) return ok(given);
  const next = words.find((word) => typed.split(/[^a-z]+/).includes(word));
  if (next) return err(`Put a semicolon before ${next}, to part it from ${type}.`);
  if (who === undefined || who.allowed.length === 1)
    return err(`${type} takes nothing more, so take ${quoted(typed)} out.`);
  const choices = listed(who.allowed, 'or');
  if (given === '') return err(`${type} must say whom it is for: ${choices}.`);
  return err(`${type} is for ${choices}, not ${quoted(typed)}.${didYouMean(typed, who.allowed)}`);
}

function readEffect(grammar: Grammar, typed: string, holder: Holder): Result<BaseEffect, string> {
  const known = writtenEffects(grammar);
  const words = known.map(([word]) => word);
  const first = /^[a-z]*/.exec(typed)?.[0] || typed;
  const [type, syntax] =
    known.find(([word, { who }]) => [word, ...(who?.allowed ?? []).map((whom) => word + whom)].includes(first)) ?? [];
  if (type === undefined || syntax === undefined) {
    const all = known.map(([word, written]) => usageOf(word, written));
    return err(`There is no effect ${quoted(first)}.${didYouMean(first, words) || ` The effects are ${listed(all)}.`}`);
  }
  const [, number = '', rest = ''] = /^ ?([+-]? ?\d[\d., ]*?)?(?: |$|(?=[a-z]))(.*)$/.exec(
    typed.slice(type.length),
  ) ?? ['', '', typed.slice(type.length)];
  const amount = /^[+-]? ?\d+,?$/.test(number) ? Number(number.replace(/[ ,]/g, '')) + 0 : Number.NaN;
  if (syntax.amount && !(amount >= syntax.amount.min && amount <= syntax.amount.max)) {
    const { min, max } = syntax.amount;
    const given = number || rest;
    return err(
      `${type} needs a whole number from ${min} to ${max}, as in ${type} 2${given && `, not ${quoted(given)}`}.`,
    );
  }
  if (!syntax.amount && number !== '') return err(`${type} takes no number, so take ${quoted(number)} out.`);
  const who = readWho(type, syntax, rest.trim(), words);
  if (!who.ok) return who;
  if (holder === 'rule' && syntax.onCards) return err(`Only a card can ${type}, and a house rule can't.`);
  if (holder === 'rule' && who.value === CHOSEN)
    return err(`Only a card can have a ${CHOSEN} rival, and a house rule can't.`);
  return ok({ type, ...(syntax.amount && { amount }), ...(who.value && { who: who.value }) });
}

/** Reads effects that are parted by semicolons. The failure names the word at fault and the nearest right one. */
export function parseEffects<Effect extends BaseEffect>(
  grammar: Grammar<Effect['type']>,
  does: string,
  holder: Holder,
): Result<readonly Effect[], string> {
  const parts = does.split(/[;；\n]/).flatMap((part) => fold(part) || []);
  if (parts.length === 0) return err('It names no effect.');
  if (parts.length > LIMITS.effects) return err(`It has ${parts.length} effects, and the limit is ${LIMITS.effects}.`);
  // Each has just been checked against its row of the game's table.
  const read = collect(parts, (part) => readEffect(grammar, part, holder)) as Result<Effect[], string>;
  if (!read.ok) return read;
  for (const [index, { type }] of read.value.entries()) {
    const { onCards } = grammar[type as Effect['type']].written ?? {};
    const later = read.value.slice(index + 1);
    if (onCards === 'last' && later.length > 0)
      return err(`${type} must be a card's last effect, and its only ${type}.`);
    if (onCards === 'once' && later.some((other) => other.type === type)) return err(`A card can ${type} only once.`);
  }
  return read;
}

/** The one spelling of some effects, which `parseEffects` reads back. */
export function formatEffects(grammar: Grammar, effects: readonly BaseEffect[]): string {
  const one = ({ type, amount, who }: BaseEffect): string =>
    [type, amount, who !== grammar[type]?.written?.who?.usual && who].filter((part) => part || part === 0).join(' ');
  return effects.map(one).join('; ');
}

/** Checks a `does` as a designer wrote it, and gives its one spelling. */
export function checkDoes(grammar: Grammar, does: string, holder: Holder): Result<string, string> {
  const effects = parseEffects(grammar, does, holder);
  return effects.ok ? ok(formatEffects(grammar, effects.value)) : effects;
}
