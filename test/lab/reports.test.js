import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, workspace } from '../support/command.js';
import { inkOn, readPdf } from '../support/pdf.js';

async function readReport(space, args, runner = space.run) {
  const run = runner(args);
  expect(run.status, run.stderr).toBe(0);
  const report = await readPdf(space.read('report.pdf', null));
  for (const page of report.pages) expect((await inkOn(page, 2)).nearestEdge).toBeGreaterThan(6.35);
  return { ...report, ...run };
}

test('a simulation report has the findings and figures of its run', async () => {
  const args = 'simulate gtk --compare start=free,corners --games 600 --report report.pdf --json';
  const { text, stdout } = await readReport(workspace(), args);
  const { findings, differences, runs } = JSON.parse(stdout);
  expect(findings.length).toBeGreaterThan(2);
  // A line may break after the hyphen in a rule's name.
  const unbroken = text.replaceAll('- ', '-');
  for (const finding of [...differences.results, ...findings.slice(differences.results.length)])
    expect(unbroken).toContain(finding);
  expect(text).toContain(`Rounds: median ${runs[0].rounds.median} ${runs[1].rounds.median}`);
});

test('a game report tells the game as it stands, with real minutes, and leaves the save alone', async () => {
  const space = workspace();
  const lines = [
    '66666 a10 11,6 e',
    'note *slow* <b> 李',
    '11111',
    'undo',
    '12345 e',
    'set 1 energy 9',
    '66666 a4 1,1',
  ];
  space.answers('referee gtk --players Zoë,Ben --rule start=corners --save game.jsonl', lines);
  const minutes = [0, 3, 3, 3, 3, 5, 5, 12];
  const rows = jsonLines(space.read('game.jsonl')).map((row, index) => ({
    ...row,
    time: new Date(minutes[index] * 60_000),
  }));
  const save = rows.map((row) => JSON.stringify(row)).join('\n');
  space.write('game.jsonl', save);
  const { text, stderr } = await readReport(space, 'report --out report.pdf');
  for (const words of [
    'Zoë won in round 2',
    'The race',
    'What each player held',
    'Play took 12 minutes, and the median turn took 3.',
    'This game took 2.',
    'Energy from a roll (3 rolls)',
    '*slow* <b> [U+674E]',
    'Correction: Zoë has 9 energy.',
    'Would you play again?',
  ]) {
    expect(text).toContain(words);
  }
  expect(stderr).toContain('The font lacks 李');
  expect(space.read('game.jsonl')).toBe(save);
});

test('a report follows people who come and go, and tells the game as it was fixed', async () => {
  const space = workspace();
  const turn = '12346 e';
  const lines = [
    '44225 e',
    'leave Bne',
    turn,
    turn,
    'join Dee',
    'rename Bne Ben',
    'join Ben',
    turn,
    'set Dee energy 7',
    'leave Cy',
    turn,
  ];
  const answers = space.answers('referee gtk --players Ada,Bne,Cy --rule start=corners', [
    ...lines,
    'fix 1 66666 e',
    'fix 9 none',
  ]);
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  const { text } = await readReport(space, 'report --out report.pdf');
  for (const words of [
    'Ada, Ben, Cy and Dee played, with start=corners.',
    'Ben was away from round 1 (line 2), and came back in round 2 (line 7).',
    'Dee joined in round 2 (line 5).',
    'Bne became Ben in round 2 (line 6).',
    'Cy left in round 2 (line 10), and is still away.',
    'dotted while they were away',
    'Line 1 was fixed from “44225 e” to “66666 e”.',
    'Line 9 was removed. It was “set Dee energy 7”.',
  ]) {
    expect(text).toContain(words);
  }
});

const input = (name) => readFileSync(`${ROOT}/test/fixtures/inputs/${name}`);

test('a report has the local date of its game', async () => {
  const space = workspace({ 'evening.jsonl': input('evening.jsonl') });
  space.settings.env.TZ = 'America/Los_Angeles';
  const { text } = await readReport(space, 'report evening.jsonl --out report.pdf', space.runProcess);
  expect(text).toContain('Game report, 2026-12-25');
});

test('a report gives up early on rules under which bots never finish', async () => {
  const space = workspace({ 'stuck.jsonl': input('push-only.jsonl') });
  const { text } = await readReport(space, 'report stuck.jsonl --out report.pdf');
  expect(text).toMatch(/finished none of \d\d simulated games within 1,000 rounds/);
});

test.each([
  ['ub --players 8 --rule losers=back --rule spaces=4', []],
  ['gtk --players 2 --no-board', ['44223 e', 'win 2']],
])('a game of %s with little in it still gets a report', async (game, lines) => {
  const space = workspace();
  space.answers(`referee ${game}`, lines);
  expect((await readReport(space, 'report --out report.pdf')).text).toMatch(/unfinished|Blue won/);
});
