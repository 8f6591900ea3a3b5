// What can be painted on a board: the game's own things, each house rule that marks places, and examples of such rules.
import { formatValue, type RuleValue, readValue } from '../../../core/design/declarations.js';
import type { HouseRuleFormat } from '../../../core/design/house-rules.js';
import type { Place } from '../../../core/design/painting.js';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { fold } from '../../../core/words/text.js';
import { type Draft, type Edit, type Work, withHouseRule, withParts, withValues } from './edits.js';
import { type Parts, partsOf } from './form.js';

export interface Paint {
  /** An example keeps its key when its first place makes it a rule, so it stays in hand. */
  readonly key: string;
  readonly name: string;
  readonly hint?: string;
  readonly isOrdered?: boolean;
  /** Of a house rule or an example. */
  readonly parts?: Parts;
  readonly places: readonly Place[];
  /** Gives it just these places. */
  painted(places: readonly Place[]): Edit;
}

export function paintKey(name = ''): string {
  return `rule ${fold(name)}`;
}

function placesOf(format: HouseRuleFormat, at: string | undefined): readonly Place[] {
  const places = readValue(format.places, at);
  return places.ok && typeof places.value === 'object' ? places.value : [];
}

/** A rule's places are all cells or all spaces. */
export function atOf(places: readonly Place[]): string {
  return formatValue(places as RuleValue);
}

/** The game's examples that the design has no rule of that name for. Those that mark places mark none yet. */
export function examplesOf({ game, form }: Work): Parts[] {
  const names = form.houseRules.map(({ parts }) => fold(parts.name ?? ''));
  if (names.length >= LIMITS.houseRules) return [];
  return (game.rulebook.houseRules?.examples ?? [])
    .filter(({ name }) => !names.includes(fold(name)))
    .map(({ at, ...rule }) => ({ ...partsOf(rule), ...(at && { at: atOf([]) }) }));
}

/** Typed places that can't be read don't show on the board, so a stroke would replace them unseen. */
function keepTyped(name: string, typed: string | undefined, isRead: boolean): void {
  if (!isRead && typed && typed !== atOf([]))
    throw new Problem(`Mend the places that are typed for ${name} first, so that painting loses none of them.`);
}

export function paintsOf(work: Work): Paint[] {
  const { game, form, painting } = work;
  const format = game.rulebook.houseRules;
  const own = (painting?.brushes ?? []).map(
    (brush): Paint => ({
      ...brush,
      key: brush.name,
      places: brush.places(form.rules),
      painted: (places) => (now) => {
        const values = brush.values(places, form.rules);
        for (const rule of Object.keys(values))
          keepTyped(brush.name, form.typed[rule], rule in (form.design.rules ?? {}));
        return withValues(now, values);
      },
    }),
  );
  if (format === undefined) return own;
  const marking = (parts: Parts, edit: (now: Draft, at: string) => string): Paint[] => {
    const [name, places] = [parts.name || 'No name', placesOf(format, parts.at)];
    const painted: Paint['painted'] = (all) => (now) => {
      keepTyped(name, parts.at, places.length > 0);
      return edit(now, atOf(all));
    };
    return parts.at === undefined ? [] : [{ key: paintKey(parts.name), name, parts, places, painted }];
  };
  return [
    ...form.houseRules.flatMap((entry) => marking(entry.parts, (now, at) => withParts(now, entry, { at }))),
    ...examplesOf(work).flatMap((parts) => marking(parts, (now, at) => withHouseRule(now, { ...parts, at }))),
    ...own,
  ];
}
