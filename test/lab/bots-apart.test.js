import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const SIMULATED = readFileSync(`${ROOT}/test/fixtures/inputs/simulated-0.1.0.jsonl`, 'utf8');
const ADA_WINS = ['66666 a10 11,6 e', '12346 e', '66666 a4 1,1'];
const CORNERS = 'gtk --rule start=corners';

/** Plays a game, and retimes its save: people take a minute over each line, and bots ten. */
function play(space, file, flags, lines) {
  const answers = space.answers(`referee ${flags} --seed 987654321 --save ${file}`, lines);
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
  let time = Date.parse(jsonLines(space.read(file))[0].time);
  const rows = jsonLines(space.read(file)).map((row, index) => {
    if (index > 0) time += row.follows ? 600_000 : 60_000;
    return { ...row, time: new Date(time).toISOString() };
  });
  space.write(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  return { rows, answers };
}

const pool = (space, sources) => JSON.parse(space.run(`report ${sources} --json`).stdout);

async function pages(space, sources) {
  const { stdout, stderr } = space.run(`report ${sources} --out r.pdf --force`);
  expect(stderr).toBe('');
  return { stdout, text: (await readPdf(space.read('r.pdf', null))).text };
}

test("bots' games enter no figure, whichever release saved them", async () => {
  const space = workspace({ 'bots/old.jsonl': SIMULATED });
  space.run('simulate gtk --games 1 --players 2 --save-game 1 bots/new.jsonl');
  play(space, 'bots/handed.jsonl', 'ub --players Ada,Ben --rule spaces=4', ['bot Ben', 'bot Ada']);
  // Only the note that a save is born with marks it.
  play(space, 'people.jsonl', 'gtk --players Ada,Ben', [`note ${jsonLines(SIMULATED)[1].text}`]);
  const both = pool(space, 'bots people.jsonl');
  expect(both).toMatchObject({ games: 1, botGames: 3 });
  expect(both.designs).toEqual(pool(space, 'people.jsonl').designs);
  expect(both.botSaves.find(({ file }) => file.includes('old')).bots).toEqual(['racer', 'random']);

  const { stdout, text } = await pages(space, 'bots --csv all.csv');
  expect(stdout).toContain('played by bots alone: 3 games');
  expect(text).toMatch(/0 games with people.*Played by bots alone: handed, new and old/s);
  expect(space.read('all.csv').match(/botGame/g)).toHaveLength(3);
  expect((await pages(space, 'bots/old.jsonl')).text).toMatch(/Only bots played.*is the racer bot.*is the random bot/s);
});

test("a bot's seat gives people no win, card, line, correction or time", async () => {
  const space = workspace();
  const lines = ['12346 e', 'set 2 energy 9', 'set Ada energy 0', '12346 e', 'win 2'];
  const { rows } = play(space, 'g/solo.jsonl', `${CORNERS} --players Ada --bots racer`, lines);
  expect(rows.some(({ by, actions }) => by === 'bot' && actions[0].type === 'play')).toBe(true);
  const { games, botGames, designs } = pool(space, 'g');
  expect([games, botGames]).toEqual([1, 0]);
  expect(designs[0]).toMatchObject({
    winsBySeat: [0, 0],
    botWins: 1,
    lines: 5,
    minutes: { median: 5 },
    pace: (5 * 60) / 3,
    correctionKinds: [{ kind: 'set energy', count: 1 }, { kind: 'set winners' }],
    tables: [{ players: 2, botSeats: 1 }],
  });
  expect(Object.values(designs[0].use.cardUse).filter(({ count }) => count > 0)).toEqual([]);
  const { text } = await pages(space, 'g/solo.jsonl');
  for (const words of ['is the racer bot', '5 lines from people', 'Play took 5 minutes', 'from a roll (2 rolls)'])
    expect(text).toContain(words);
});

test("a seat that changes hands is a person's only while they hold it, and its table is kept apart", async () => {
  const space = workspace();
  const flags = 'ub --players Ada,Ben';
  play(space, 'g/people.jsonl', flags, ['46 124 566', 'win Ben']);
  play(space, 'g/covered.jsonl', flags, ['46 124 566', 'bot Ben', 'join Ben', 'win Ben']);
  play(space, 'g/left.jsonl', flags, ['46 124 566', 'bot Ben', 'win Ben']);
  const [design] = pool(space, 'g').designs;
  expect(design.tables).toMatchObject([
    { botSeats: 0, games: 1, winsBySeat: [0, 1], botWins: 0 },
    { botSeats: 1, games: 2, winsBySeat: [0, 1], botWins: 1 },
  ]);
  expect((await pages(space, 'g')).text).toContain('people had 1 win and bots 1');
  expect((await pages(space, 'g/covered.jsonl')).text).toContain(
    'for part of the game, and a person had the seat last',
  );
});

test('no report of an unfinished game tells a dealt hand, the pile or the seed', async () => {
  const space = workspace();
  const lines = ['12346 e', 'set Ada energy 1', '12346 e', 'fix 2 12356 e', 'hand Ada'];
  const { rows } = play(space, 'g/a.jsonl', `${CORNERS} --players Ada,Ben --hands dealt`, lines);
  const told = async () => [
    space.run('report g --json --csv all.csv --force').stdout,
    space.read('all.csv'),
    await pages(space, 'g'),
    await pages(space, 'g/a.jsonl'),
  ];
  const first = await told();
  // The same game with another seed and other hands must read the same.
  const held = rows.flatMap(({ actions = [] }) => actions.flatMap(({ cards = [] }) => cards));
  const spare = [...'APS'].flatMap((type) => [1, 2, 3, 4, 5].map((n) => type + n)).filter((id) => !held.includes(id));
  expect(held.length).toBeGreaterThan(3);
  const other = space.read('g/a.jsonl').replace('987654321', '5');
  space.write(
    'g/a.jsonl',
    other.replace(/"[APS]\d+"/g, (id) => `"${spare[held.indexOf(JSON.parse(id))]}"`),
  );
  expect(await told()).toEqual(first);
});

test('designs that differ only in a house rule or in what a card does are apart, and the report says how', async () => {
  const design = (steps) =>
    `game: gtk\nversion: 1\ndeck: deck.csv\nhouse-rules:\n  - { name: Tail, when: roll, does: steps ${steps} }\n`;
  const deck = (steps) => `type,value,count,title,does\nadvance,1,20,,\nspecial,1,1,Dash,steps ${steps}\n`;
  const space = workspace();
  for (const [name, rule, card] of [
    ['a', 1, 1],
    ['b', 2, 1],
    ['c', 1, 2],
  ]) {
    space.write(`${name}/design.yaml`, design(rule));
    space.write(`${name}/deck.csv`, deck(card));
    play(space, `g/${name}.jsonl`, `--design ${name}/design.yaml --players 2`, [`note ${name}`]);
  }
  const { text } = await pages(space, 'g');
  expect(text).toContain('3 games of 3 designs');
  for (const words of ['“Tail: steps 2”', '“Dash: steps 2”']) expect(text).toContain(words);
});

test('with a few games, the notes and feedback of every design come before any share', async () => {
  const space = workspace();
  play(space, 'g/a.jsonl', `${CORNERS} --players Ada,Ben`, ['note slow start', ...ADA_WINS]);
  play(space, 'g/b.jsonl', 'ub --players Ada,Ben', ['win Ada', 'feedback fun=4 change=fewer ties']);
  for (const text of Object.values(await pages(space, 'g'))) {
    const places = ['slow start', 'fewer ties', 'Wins by seat'].map((words) => text.indexOf(words));
    expect(places[0]).toBeGreaterThan(0);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  }
  expect((await pages(space, 'g/a.jsonl')).text).toMatch(/slow start.*The race/s);
});
