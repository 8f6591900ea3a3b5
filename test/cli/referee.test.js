import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, workspace } from '../support/command.js';

const CASES = join(ROOT, 'test', 'fixtures', 'cases');
const CORNERS = 'referee gtk --players Zoë,Ben --rule start=corners --no-save';

/** The order of keys and discards is free. */
function tidied(state) {
  return state.keys ? { ...state, keys: state.keys.toSorted(), discard: state.discard.toSorted() } : state;
}

const NAMES = readdirSync(CASES);
const DESIGNS = Object.fromEntries(NAMES.map((name) => [name, readFileSync(join(CASES, name))]));

test.each(NAMES.filter((name) => name.endsWith('.jsonl')))('%s replays exactly', (name) => {
  const [{ referee }, ...rows] = jsonLines(readFileSync(join(CASES, name), 'utf8'));
  const typed = rows.map(({ line }) => line).join('\n');
  const answers = jsonLines(workspace(DESIGNS).runProcess(['referee', ...referee, '--json'], typed).stdout);
  expect(answers).toHaveLength(rows.length);
  for (const [index, { line, state, ...rest }] of rows.entries()) {
    const answer = { ...answers[index], state: tidied(answers[index].state) };
    expect(answer, `row ${index + 2}: ${line}`).toMatchObject({ ...rest, state: tidied(state) });
  }
});

test('--json answers each line that is not blank or a comment, and stops at quit', () => {
  const { status, stdout } = workspace().runProcess(
    `${CORNERS} --json`,
    '# set-up\n\n44223\nboard\nnonsense\nquit\ne\n',
  );
  expect(jsonLines(stdout).map(({ ok }) => ok)).toEqual([true, true, false, true]);
  expect(status).toBe(0);
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['capitals, split accents and odd spaces', (text) => text.toUpperCase().normalize('NFD').replaceAll(' ', '\u00a0\t')],
])('input in %s means what the clean lines mean', (_, change) => {
  const { stdout } = workspace().runProcess(`${CORNERS} --json`, change('roll 4 4 2 2 3\nset Zoë energy 9\nplay a7\n'));
  expect(jsonLines(stdout).map(({ state }) => state.players[0].energy)).toEqual([6, 9, 2]);
});

test('a piped line that is not UTF-8 is refused, and a comment is not', () => {
  const { stdout } = workspace().runProcess(
    `${CORNERS} --json`,
    Buffer.from('# café\nnote café\nnote tea\n', 'latin1'),
  );
  expect(jsonLines(stdout).map(({ ok }) => ok)).toEqual([false, true]);
  expect(stdout).toContain('not UTF-8');
});

test('on a pipe there is no colour, and typed control characters are spelled out', () => {
  const { stdout } = workspace().runProcess(CORNERS, 'note \x1b[2J\x07\x9b\n\x1b]0;x\nlog\n');
  expect(stdout).toContain('Note: \\u001b[2J\\u0007\\u009b');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('an endless line is refused, and the next is answered', () => {
  const answers = jsonLines(workspace().runProcess(`${CORNERS} --json`, `${'x'.repeat(5e6)}\n44223`).stdout);
  expect(answers.map(({ code }) => code)).toEqual(['bad-input', undefined]);
});

test('the referee recommends the corner starts, and warns of losers=back', () => {
  const space = workspace();
  expect(space.run('referee gtk --players 2').stdout).toMatch(/can't see hands[\s\S]*recommend the corner starts/);
  expect(space.run('referee ub --players 4 --rule losers=back').stdout).toContain('may never end');
});
