import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { refusalCodes } from '../src/core/game.ts';
import { GAMES } from '../src/games/index.ts';
import { COMMANDS } from '../src/node/start/commands.ts';
import { buildProgram } from '../src/node/start/main.ts';
import { ROOT, workspace } from './support/command.js';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? [`docs/${name}`] : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

const { commands } = buildProgram(COMMANDS);
const SECTIONS = new Map(
  read('docs/commands.md')
    .split(/^## /m)
    .map((text) => [anchorOf(text.split('\n', 1)[0]), text]),
);

/** The flags in a section's table, and in the shared groups that it links to. */
function documentedFlags(anchor) {
  const text = SECTIONS.get(anchor) ?? '';
  return [...matches(text, /^\| `(--[\w-]+)/gm), ...matches(text, /\(#(\w+-flags)\)/g).flatMap(documentedFlags)];
}

test.each(commands.map((command) => [command.name(), command]))(
  'the documented flags of %s are the accepted ones, and its help has examples',
  (name, command) => {
    expect(documentedFlags(name).sort()).toEqual(command.options.map(({ long }) => long).sort());
    expect(workspace().run(`${name} --help`).stdout).toContain(`Examples:\n  printplay ${name}`);
  },
);

test.each(PAGES)('in %s, every link leads somewhere and every example uses accepted flags', (page) => {
  for (const link of matches(read(page).replace(/```.*?```|`[^`\n]+`/gs, ''), /\]\((?!https:)([^)]+)\)/g)) {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    expect(existsSync(join(ROOT, target)), link).toBe(true);
    if (anchor) expect(matches(read(target), /^#+ (.*)$/gm).map(anchorOf), link).toContain(anchor);
  }
  for (const example of matches(read(page), /(?:^|`|npx )printplay ([a-z]+ [^`#\n]*)/gm)) {
    const command = commands.find((candidate) => example.startsWith(`${candidate.name()} `));
    const accepted = ['--help', ...(command?.options.map(({ long }) => long) ?? [])];
    expect(accepted, example).toEqual(expect.arrayContaining(matches(example, / (--[\w-]+)/g)));
  }
});

test('every rule, variant and refusal code is documented', () => {
  const rules = GAMES.flatMap(({ game }) => Object.entries(game.rulebook.declarations));
  for (const word of rules.flatMap(([name, { values = {} }]) => [name, ...Object.keys(values)])) {
    expect(read('docs/rules.md')).toContain(`\`${word}\``);
  }
  for (const code of GAMES.flatMap(({ game }) => refusalCodes(game)))
    expect(read('docs/referee.md')).toContain(`\`${code}\``);
});

test('the README’s turn is what the referee says', () => {
  const [, args, transcript] = /\$ npx printplay (referee .*)\n([^`]*)```/.exec(read('README.md'));
  const { stdout } = workspace().run(args, matches(transcript, /^.*> (.*)$/gm).join('\n'));
  const answers = transcript.split('\n').filter((line) => line !== '' && !line.includes('> '));
  expect(answers.length).toBeGreaterThan(2);
  for (const line of answers) expect(stdout).toContain(line);
});
