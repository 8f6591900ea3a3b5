// Each thing that the form can do, as a change to the design file's text.
import { formatValue, type RuleValues } from '../../../core/design/declarations.js';
import type { Edition } from '../../../core/design/editions.js';
import { ruleValues } from '../../../core/design/from-rules.js';
import { HOUSE_RULE_FIELDS, type HouseRule } from '../../../core/design/house-rules.js';
import type { Painting } from '../../../core/design/painting.js';
import type { BaseRules } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';
import { Problem } from '../../../core/problem.js';
import { fold } from '../../../core/words/text.js';
import { moveUp, removeField, setField } from '../../../formats/design/edit.js';
import { HOUSE_RULES } from '../../../formats/design/house-rules.js';
import { type Entry, editionsRules, type Form, type Parts, partsOf, unchecked } from './form.js';

/** A design file, with the form that was read from it. */
export interface Draft {
  readonly game: Game;
  readonly text: string;
  readonly form: Form;
}

export type Edit = (draft: Draft) => string;

/** What every part of the Rules tab is given. */
export interface Work extends Draft {
  readonly painting?: Painting<BaseRules>;
  /** As `Editing.change`. The edit is made again, on the newer draft, if another tab has written meanwhile. */
  keep(what: string, edit: Edit, field?: string): void;
}

/** What was typed is kept to the letter, so that a mistake can be mended. An empty field is no field. */
function written(typed: string | undefined): string | number | undefined {
  return /^(0|[1-9]\d{0,8})$/.test(typed ?? '') ? Number(typed) : typed || undefined;
}

function writtenRule(parts: Parts): object {
  return Object.fromEntries(HOUSE_RULE_FIELDS.map((part) => [part, written(parts[part])]));
}

export function withTitle({ text }: Draft, title: string): string {
  return setField(text, ['title'], title || undefined);
}

export function withRule({ text }: Draft, name: string, typed: string): string {
  return setField(text, ['rules', name], written(typed));
}

/** What a rule would be if the file left it out, as it is typed. */
export function usualValue({ game, form: { design } }: Draft, name: string): string {
  const rules = Object.fromEntries(Object.entries(design.rules ?? {}).filter(([other]) => other !== name));
  return formatValue(ruleValues(game, unchecked(game, { edition: design.edition, rules }))[name] ?? '');
}

/** For values that were picked or painted. One that is back to the usual is left out, and so follows the edition. */
export function withValues(draft: Draft, values: RuleValues): string {
  return Object.entries(values).reduce((text, [name, value]) => {
    const typed = formatValue(value);
    return withRule({ ...draft, text }, name, typed === usualValue(draft, name) ? '' : typed);
  }, draft.text);
}

/** A design's house rules replace its edition's, so the edition's are written out before the first change to them. */
function owned({ text, form }: Draft): string {
  const all = form.houseRules.map(({ parts }) => writtenRule(parts));
  return form.inherits ? setField(text, [HOUSE_RULES], all) : text;
}

export function withHouseRule(draft: Draft, parts: Parts): string {
  return setField(owned(draft), [HOUSE_RULES, draft.form.houseRules.length], writtenRule(parts));
}

/** Where a house rule is now, which may be elsewhere if another tab has changed the list. */
function placeOf({ form: { houseRules } }: Draft, entry: Entry): number {
  const named = houseRules.findIndex(({ parts }) => parts.name === entry.parts.name);
  if (named < 0) throw new Problem(`The house rule ${entry.parts.name} was renamed or removed in another tab.`);
  return houseRules.includes(entry) ? houseRules.indexOf(entry) : named;
}

export function withParts(draft: Draft, entry: Entry, parts: Readonly<Record<string, string | undefined>>): string {
  const index = placeOf(draft, entry);
  return Object.entries(parts).reduce(
    (text, [part, typed]) => setField(text, [HOUSE_RULES, index, part], written(typed)),
    owned(draft),
  );
}

export function withoutHouseRule(draft: Draft, entry: Entry): string {
  const { game, form } = draft;
  const isBare = form.houseRules.length === 1 && editionsRules(game, form.edition).length === 0;
  return removeField(owned(draft), isBare ? [HOUSE_RULES] : [HOUSE_RULES, placeOf(draft, entry)]);
}

/** Rules that fire together do so in the order of the list. */
export function withHouseRuleEarlier(draft: Draft, entry: Entry): string {
  return moveUp(owned(draft), [HOUSE_RULES], placeOf(draft, entry));
}

/** The house rules of an edition that the design has none of that name for. */
export function leftOut({ game, form }: Draft, edition = form.edition): HouseRule[] {
  const names = form.houseRules.map(({ parts }) => fold(parts.name ?? ''));
  return editionsRules(game, edition).filter(({ name }) => !names.includes(fold(name)));
}

/** The designer's own house rules stay. Those of the old edition go, unless they were changed, and the new one's come. */
export function withEdition(draft: Draft, edition: Edition): string {
  const { game, form } = draft;
  let text = setField(draft.text, ['edition'], edition === 'original' ? undefined : edition);
  if (form.inherits) return text;
  const old = editionsRules(game, form.edition).map((rule) => JSON.stringify(rule));
  const kept = form.houseRules.filter(({ rule }) => !old.includes(JSON.stringify(rule)));
  for (const [index, entry] of [...form.houseRules.entries()].reverse())
    if (!kept.includes(entry)) text = removeField(text, [HOUSE_RULES, index]);
  for (const [index, rule] of leftOut({ ...draft, form: { ...form, houseRules: kept } }, edition).entries())
    text = setField(text, [HOUSE_RULES, kept.length + index], writtenRule(partsOf(rule)));
  return text;
}
