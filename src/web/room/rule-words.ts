import { type Declaration, type Declarations, formatValue, type RuleValue } from '../../core/design/declarations.js';
import { changedRules } from '../../core/design/from-rules.js';
import type { Game, Setup } from '../../core/game.js';

/** What follows a semicolon only helps whoever sets the rule. */
function subject({ summary }: Declaration): string {
  return summary.replace(/;.*/, '');
}

/** A flag's `name=value` means nothing on a page, so it becomes the label and the value that the form shows. */
export function inPageWords(text: string, declarations: Declarations): string {
  return text.replace(/([a-z-]+)=([a-z\d-]+)/g, (flag, name: string, value: string) => {
    const declaration = declarations[name];
    return declaration ? `“${subject(declaration)}: ${value}”` : flag;
  });
}

/** How these rules differ from the author's. */
export function describeChanges(game: Game, rules: Setup['rules']): string[] {
  return changedRules(game, rules).flatMap((flag) => {
    const [name = '', value = ''] = flag.split('=');
    const declaration = game.rulebook.declarations[name];
    if (declaration === undefined) return [];
    return `${subject(declaration)}: ${declaration.kind === 'choice' ? declaration.values[value] : value.replaceAll('/', ' / ')}.`;
  });
}

/** Values as they are typed into the form. */
export function asTyped(values: Readonly<Record<string, unknown>> = {}): Record<string, string> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, formatValue(value as RuleValue)]));
}
