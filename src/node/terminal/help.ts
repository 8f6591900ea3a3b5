import { choicesOf, type Declaration, defaultValue } from '../../core/design/declarations.js';
import { wrap } from '../../core/words/columns.js';
import { GAMES } from '../../games/index.js';

const HELP_WIDTH = 80;
const TERM_WIDTH = 37;

/** A command to suggest, spelled the way that this one was run. */
export function commandLine(args: string): string {
  return `${process.env.npm_command === 'exec' ? 'npx ' : ''}printplay ${args}`;
}

export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  printplay ${line}`).join('\n')}`;
}

function ruleHelp(name: string, declaration: Declaration): string {
  const values =
    declaration.kind === 'choice'
      ? choicesOf(declaration.values)
          .map(([word]) => word)
          .join('|')
      : declaration.kind === 'number'
        ? `${defaultValue(declaration, {})}|${declaration.min}..${declaration.max}`
        : declaration.kind === 'cells'
          ? 'none|C,R/C,R/...'
          : 'N,N,...';
  return wrap(declaration.summary, HELP_WIDTH - TERM_WIDTH)
    .map((line, index) => (index === 0 ? `  ${name}=${values}` : '').padEnd(TERM_WIDTH) + line)
    .join('\n');
}

/** Every game's rules, straight from their declarations. */
export function rulesHelp(): string {
  return GAMES.map(({ game }) => {
    const rules = Object.entries(game.rulebook.declarations).map(([name, declaration]) => ruleHelp(name, declaration));
    return `\nRules for ${game.id} (the default comes first):\n${rules.join('\n')}`;
  }).join('\n');
}
