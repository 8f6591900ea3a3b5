import { designChanges } from '../../core/design/changes.js';
import { type BaseRules, type Design, resolveRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { err, ok, type Result } from '../../core/result.js';
import { botSettings } from '../../core/table-options.js';
import { counted } from '../../core/words/phrases.js';
import type { Variant } from '../simulation/variants.js';

/** The players' names, for each player count that a candidate is tried with. */
export type Tables = readonly (readonly string[])[];

/** A combination that can be played at every table. */
export interface Candidate extends Variant {
  /** The design that was given, with this combination laid over it. It is no longer that design's version. */
  readonly design: Design;
  readonly rules: BaseRules;
  /** How many rules it changes in the design that was given. The deck counts as one. */
  readonly changes: number;
}

export interface Unplayable {
  readonly label: string;
  readonly why: string;
}

export interface Field {
  readonly candidates: readonly Candidate[];
  readonly unplayable: readonly Unplayable[];
}

function playable(game: Game, design: Design, tables: Tables): Result<BaseRules, string> {
  const rules = resolveRules(game, design);
  if (!rules.ok) return err(rules.error.message);
  for (const players of tables) {
    const start = game.start({ rules: rules.value, players, ...botSettings(game) });
    if (!start.ok) return start;
  }
  return ok(rules.value);
}

/** Values that are fine alone may be unplayable together. Such combinations are set aside, with the cause. */
export function gatherField(
  game: Game,
  given: { readonly design: Design; readonly rules: BaseRules },
  variants: readonly Variant[],
  tables: Tables,
): Field {
  const candidates: Candidate[] = [];
  const unplayable: Unplayable[] = [];
  for (const variant of variants) {
    const { edition = given.design.edition, values, label } = variant;
    const design = { ...given.design, version: undefined, edition, rules: { ...given.design.rules, ...values } };
    const rules = playable(game, design, tables);
    if (rules.ok) {
      const changed = designChanges(game, given.rules, rules.value);
      const changes = changed.rules.length + Math.min(1, changed.cards.length);
      candidates.push({ ...variant, design, rules: rules.value, changes });
    } else unplayable.push({ label, why: rules.error });
  }
  return { candidates, unplayable };
}

export function describeUnplayable({ candidates, unplayable }: Field): string {
  const { label, why } = at(unplayable, 0);
  const count = counted(unplayable.length, 'combination');
  const lead = candidates.length === 0 ? 'No combination can be played' : `Left out ${count} that can't be played`;
  return `${lead}. With ${label}: ${why}`;
}
