import { formatValue, type RuleValue, type RuleValues } from '../../core/design/declarations.js';
import { EDITION_NAMES, type Edition } from '../../core/design/editions.js';

/** What one trial or candidate changes in the design that was given. */
export interface Variant {
  /** Such as `start=corners, least-steps=1`; empty if it changes nothing. */
  readonly label: string;
  readonly edition?: Edition;
  readonly values: RuleValues;
}

/** One value for each name, in every way. The name `edition` stands for the edition. */
export function combinations(choices: ReadonlyMap<string, readonly RuleValue[]>): Variant[] {
  let all: RuleValues[] = [{}];
  for (const [name, values] of choices)
    all = all.flatMap((some) => values.map((value) => ({ ...some, [name]: value })));
  return all.map((chosen) => {
    const { edition, ...values } = chosen;
    const words = Object.entries(chosen).map(([name, value]) => `${name}=${formatValue(value)}`);
    return { label: words.join(', '), edition: EDITION_NAMES.find((name) => name === edition), values };
  });
}
