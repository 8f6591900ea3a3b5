import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { OPEN_QUESTIONS, SCALES } from '../../src/core/feedback.ts';
import { findEntry, findGame } from '../../src/games/index.ts';
import { designFigures } from '../../src/lab/pool/figures.ts';
import { readPlayed } from '../../src/lab/pool/played.ts';
import { likelyCopies, MOST_PREDICTED, poolGames } from '../../src/lab/pool/pool.ts';
import { rationed } from '../../src/lab/reports/document.ts';
import { binomialChance } from '../../src/lab/statistics.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

let day = 0;

/** The text of a save whose lines were typed a minute apart, each game on a day of its own. */
async function saved(name, design, script, players = ['Ada', 'Ben']) {
  const { game, notation } = findEntry(name).value;
  let time = Date.UTC(2026, 0, ++day, 19);
  const rules = demandRules(game, design);
  const { playthrough, text } = newSave(game, { rules, players }, new Date(time));
  const rows = [];
  const table = {
    ...playthrough,
    notation: await notation(),
    bots: { kinds: [] },
    keeper: { append: (row) => rows.push(row) },
  };
  for (const line of script.split('|')) expect(submit(table, line), line).not.toMatchObject({ kind: 'refused' });
  const timed = rows.map((row) => {
    time += 60_000;
    return `${JSON.stringify({ ...row, time: new Date(time) })}\n`;
  });
  return text + timed.join('');
}

async function pooled(texts) {
  const played = texts.map(async (text, index) => {
    const save = readSave(Buffer.from(await text), findGame).value;
    const entry = findEntry(save.game.id).value;
    return readPlayed(`${index}.jsonl`, save, await entry.study(), await entry.notation());
  });
  return poolGames(await Promise.all(played));
}

const V1 = { version: '1.10', rules: { start: 'corners' } };
const ADA_WINS = '66666 a10 11,6 e|12346 e|66666 a4 1,1';
const SHORT = { rules: { spaces: 4, 'win-steps': 5 } };

test('games are pooled by design and by table, and unfinished ones give no length', async () => {
  const [first, second, third] = (
    await pooled([
      saved('gtk', V1, `note slow start|${ADA_WINS}|feedback fun=2 best=the dash|feedback fun=5`),
      saved('gtk', V1, `12346 e|set Ada energy 3|12346 e|set Ada energy 0|${ADA_WINS}|fix 1 12356 e`),
      saved('gtk', V1, '44223 a1 e|undo|redo|set Ada energy 1', ['Ada', 'Ben', 'Cy']),
      saved('gtk', { ...V1, rules: { start: 'corners', shield: 'free' } }, ADA_WINS),
      saved('ub', SHORT, '46 124 565|fix 1 46 124 566'),
    ])
  ).map(designFigures);
  expect(first).toMatchObject({
    version: '1.10',
    games: 3,
    finished: 2,
    rounds: { median: 2, least: 2, most: 3, mean: 2.5 },
    minutes: { least: 4, most: 7 },
    pace: (11 * 60) / 10,
    undos: 1,
    correctionKinds: [
      { kind: 'set energy', count: 3, games: 2 },
      { kind: 'fix roll', count: 1, games: 1 },
    ],
    notes: [{ save: 1, file: '0.jsonl', line: 0, round: 1, text: 'slow start' }],
    feedback: { people: 2, marks: { fun: { counts: [0, 1, 0, 0, 1], mean: 3.5 } }, words: { best: ['the dash'] } },
    tables: [
      { players: 2, winsBySeat: [2, 0], unfairSeats: [], gamesNeeded: 390, bots: { rounds: { median: 8 } } },
      { players: 3, finished: 0, rounds: null },
    ],
  });
  expect(third.correctionKinds).toEqual([{ kind: 'fix roll', count: 1, games: 1 }]);
  const cards = Object.values(first.use.cardUse);
  expect(first.use.cardUse).toMatchObject({ A10: { count: 2 }, A1: { count: 1 }, S1: { count: 0 } });
  expect(cards.reduce((sum, { bots }) => sum + bots, 0)).toBeCloseTo(5);
  expect([second.version, second.games, third.version, third.winsBySeat]).toEqual(['1.10', 1, null, [0, 1]]);
});

test('a seat stands out only once chance no longer explains it', async () => {
  const unfair = async (games) => {
    const [design] = await pooled(Array.from({ length: games }, () => saved('ub', SHORT, '46 124 566')));
    return designFigures(design).tables[0].unfairSeats;
  };
  expect([await unfair(6), await unfair(7)]).toEqual([[], [1, 2]]);
  expect(binomialChance({ count: 9, of: 10 }, 0.5)).toBeCloseTo(22 / 1024, 10);
  expect(binomialChance({ count: 500, of: 1000 }, 0.5)).toBe(1);
});

test("the bots' work and the players' words are bounded, and copies are noticed", async () => {
  const saves = Array.from({ length: MOST_PREDICTED + 2 }, (_, n) => saved('ub', { ...SHORT, version: `${n}` }, '46'));
  const designs = await pooled([...saves, saves.at(-1)]);
  expect(designs.filter(({ tables }) => tables[0].bots).length).toBe(MOST_PREDICTED);
  expect(designs.at(-1).tables[0].bots).toBeDefined();
  expect(likelyCopies(designs)).toEqual([['25.jsonl', '26.jsonl']]);
  expect(rationed({ width: 200, height: 300 })(Array(1000).fill('x'.repeat(1880)), String).more).toBe('700');
});

test('a folder gives one PDF, JSON and CSV, names what it skips and changes nothing', async () => {
  const good = await saved('gtk', V1, `${ADA_WINS}|note =1+1 *slow*|feedback fun=4 change=free shields`);
  const space = workspace({
    'saves/friday': good,
    'saves/old.jsonl': readFileSync(`${ROOT}/test/fixtures/inputs/evening.jsonl`),
    'saves/damaged.jsonl': good.replace('"line"', '"lime"'),
    'saves/list.txt': 'crisps',
  });
  symlinkSync(space.path('saves/friday'), space.path('link.jsonl'));
  const { stdout, stderr } = space.run('report link.jsonl saves --json --csv all.csv --out all.pdf');
  const { games, designs, skipped } = JSON.parse(stdout);
  expect([games, designs.map(({ version }) => version), skipped.length]).toEqual([2, ['1.10', null], 2]);
  expect(stderr).toMatch(/Skipped: .*damaged.jsonl is damaged at row 2.*\nSkipped: .*list.txt is not a printplay save/);
  expect(readdirSync(space.path('saves')).length).toBe(4);
  const rows = parse(space.read('all.csv'), { bom: true, columns: true });
  expect(rows).toContainEqual(expect.objectContaining({ version: '1.10', figure: 'note', text: "'=1+1 *slow*" }));
  const { text } = await readPdf(space.read('all.pdf', null));
  for (const words of ['version 1.10', 'prove very little', '=1+1 *slow*', 'free shields', 'damaged.jsonl, list.txt'])
    expect(text).toContain(words);

  space.run('report saves/friday --out one.pdf');
  expect((await readPdf(space.read('one.pdf', null))).text).toMatch(
    /version 1\.10.*What the players said.*free shields/s,
  );
  expect(space.run('report saves --csv saves/friday').status).toBe(2);
});

test('a game counts once, however many copies of it there are', async () => {
  const whole = await saved('gtk', V1, `${ADA_WINS}|note one`);
  const space = workspace({
    'saves/a-earlier.jsonl': whole.split('\n').slice(0, 2).join('\n'),
    'saves/b-whole.jsonl': whole,
    'saves/c-copy.jsonl': whole.replaceAll('\n', '\r\n'),
  });
  const pool = () => JSON.parse(space.runProcess('report saves --json').stdout);
  const { games, designs, skipped } = pool();
  expect([games, designs[0].finished, designs[0].notes.length]).toEqual([1, 1, 1]);
  expect(skipped.map(({ why }) => why)).toEqual(Array(2).fill(expect.stringMatching(/is a copy of .*b-whole/)));
  space.write('saves/d-other.jsonl', whole.replace('"one"', '"two"'));
  expect(pool().games).toBe(2);
});

test('a folder with no save, or with too many, is refused', () => {
  const many = Array.from({ length: 1001 }, (_, number) => [`many/${number}`, '{"formatVersion":2}']);
  const space = workspace({ 'none/list.txt': 'crisps', ...Object.fromEntries(many) });
  expect(space.run('report none')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no saved game in none'),
  });
  expect(space.run('report many')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('limit of 1,000 saves'),
  });
});

test("the page asks the printed form's questions", () => {
  const words = readFileSync(`${ROOT}/templates/common/words.hbs`, 'utf8');
  const scales = Object.entries(SCALES).map(([name, parts]) => [name, Object.values(parts).join(' | ')]);
  for (const [name, text] of [...scales, ...Object.entries(OPEN_QUESTIONS)])
    expect(words).toContain(`form-${name}: ${text}\n`);
});
