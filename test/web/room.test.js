import { expect, test } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { actionOf, listedActions } from '../../src/core/choices.ts';
import { GAMES } from '../../src/games/index.ts';
import { plainPanel } from '../../src/referee/plain-panel.ts';
import { splitName } from '../../src/web/page/play/names.ts';
import { directConnection } from '../../src/web/room/direct.ts';
import { loadPlayable } from '../../src/web/room/host.ts';
import { Room } from '../../src/web/room/room.ts';
import { buttonsOf, memoryHost, roomAt, seeded } from '../support/room.js';

const CORNERS = { rules: { start: 'corners' } };
const TYPED = /\btype\b|\bprintplay\b|Bearer|\buse set\b|\bset \w+ (key|energy|hand)\b|\bhelp\b/i;

const DESIGNED = {
  rules: { start: 'corners', discard: 'one', rocks: '3,2/3,3/20,12' },
  deck: [
    { type: 'advance', value: 7, count: 4, cost: 2 },
    { type: 'push', value: 3, count: 4 },
    { type: 'shield', value: 3, count: 3, cost: 0 },
    { type: 'special', value: 1, count: 3, title: 'Windfall', text: 'Take 5 energy.' },
  ],
};

test.each([
  ['gtk', {}],
  ['gtk', { ...CORNERS, hands: 'open' }],
  ['gtk', { board: false }],
  ['gtk', DESIGNED],
  ['ub', { rules: { spaces: 6 } }],
])('in %s with %j, a button is dimmed just when the referee would refuse it, in the page’s words', (name, options) => {
  const { room, play } = roomAt(name, '', options);
  const { game, notation, history } = room.table;
  const pick = seeded(7);
  for (let step = 0; step < 120 && game.choices(history.state).length > 0; step++) {
    const { screen, latest } = room.snapshot().table;
    for (const { line, refusal } of buttonsOf(screen)) {
      const { ok, say } = room.questions.preview(line);
      // Staying put is accepted, but it is no way towards anything.
      if (!refusal?.includes('no steps left')) expect(ok, line).toBe(refusal === undefined);
      expect(`${say} ${refusal}`).not.toMatch(TYPED);
    }
    expect([screen.prompt, screen.hint, ...latest].join(' ')).not.toMatch(TYPED);
    const offered = buttonsOf(screen).map(({ line }) => line);
    const open = listedActions(game.choices(history.state)).filter(({ type }) => !['win', 'move'].includes(type));
    for (const action of open) expect(offered).toContain(notation.format(action, history.state));
    const choices = game.choices(history.state).filter(({ type }) => type !== 'win');
    play(notation.format(actionOf(pick(choices), pick), history.state));
  }
  expect(history.moves.length).toBeGreaterThan(20);
});

test.each(GAMES)('$game.title can be played to its end on a plain panel, with no server', async (entry) => {
  const playable = await loadPlayable(entry);
  const room = new Room(memoryHost([{ ...playable, panel: plainPanel(entry.game, playable.notation) }]));
  const connection = directConnection(room);
  let snapshot;
  connection.follow(
    (next) => {
      snapshot = next;
    },
    () => {},
  );
  const send = async (submission) =>
    expect(
      await connection.send({ id: crypto.randomUUID(), moment: snapshot.moments.exact, ...submission }),
    ).toMatchObject({
      ok: true,
    });
  await send({ request: { type: 'new', game: entry.alias, players: ['Ada', 'Ben'], rules: {}, board: false } });
  const pick = seeded(3);
  while (snapshot.table.state.winners.length === 0) {
    const { screen } = snapshot.table;
    const lines = screen.controls.flatMap(({ kind, command, count, parts, buttons }) => {
      if (kind === 'dice') return [`${command} ${Array.from({ length: count }, () => pick([...'123456'])).join(' ')}`];
      return kind === 'form'
        ? [parts.map((part) => (part.options ? pick(part.options) : part)).join(' ')]
        : buttons.map(({ line }) => line);
    });
    await send({ line: pick(lines) });
  }
  expect((await connection.board()).size).toBe(0);
});

test('a shield is on offer by name until the engine stops taking it', () => {
  const { room, play } = roomAt('gtk', '66666|move key|e|66666|move key|e|66666|p3', CORNERS);
  const shields = () =>
    room
      .snapshot()
      .table.screen.pause.groups.flatMap(({ buttons }) => buttons)
      .filter(({ refusal }) => !refusal)
      .map(({ line }) => line);
  expect(shields()).toEqual(expect.arrayContaining(['shield Ada S3', 'shield Ben S3']));
  play('shield Ada S3|set Ben energy 2|note hm');
  expect(shields().filter((line) => line.includes('Ben'))).toEqual(['shield Ben S1', 'shield Ben S2']);
  expect(buttonsOf(room.snapshot().table.screen).find(({ line }) => line === 'play S4').caution).toContain('Cy’s own');
  play('a1');
  expect(room.snapshot().table.screen.pause).toBeUndefined();
});

test('a place that is not on offer gets the engine’s reason', () => {
  const { room, play } = roomAt('gtk');
  const spot = (label) => room.snapshot().table.screen.scene.choice.spots.find((other) => other.label === label);
  const [taken, far] = [spot('5,1'), spot('20,13')];
  play('place 5,1');
  expect(room.questions.place(taken)).toBe("5,1 is Ada's start. Choose another.");
  play('place 6,1|place 7,1|44223');
  expect(room.questions.place(far)).toMatch(/^20,13 is \d+ steps from 5,1 and Ada has 2\.$/);
});

test('a designer’s costs, discard and special card are on the page', () => {
  const { room, play } = roomAt('gtk', '44223', DESIGNED);
  const screen = () => room.snapshot().table.screen;
  const price = (line) => buttonsOf(screen()).find((button) => button.line === line).price?.short;
  expect(['play A7', 'play P3', 'play S3', 'discard A7'].map(price)).toEqual(['2', undefined, '0', undefined]);
  play('discard X1');
  expect([screen().aside, screen().chore]).toEqual([undefined, undefined]);
  play('X1');
  expect(screen().chore).toEqual({ title: 'Carry out X1', text: 'X1 (Windfall): "Take 5 energy."' });
  play('e|44223');
  expect(screen().chore).toBeUndefined();
  expect(room.snapshot().table.variants).toContain('Cells that nobody enters: 3,2 / 3,3 / 20,12.');
});

test('a new game keeps the last table’s changes until they are emptied, and what follows them', () => {
  const { room } = roomAt('gtk', '', { rules: { rows: 7, rocks: '3,2/3,3' } });
  const [original] = room.questions.lobby().games[0].editions;
  expect([original.changes, original.usual.rocks]).toEqual([{ rows: '7', rocks: '3,2/3,3' }, 'none']);
  finished(
    room.applying('new', {
      request: { type: 'new', game: 'gtk', players: ['Ada', 'Ben'], rules: { rows: '', 'start-energy': '0, 2' } },
    }),
  );
  expect(room.table.setup.rules).toMatchObject({
    rows: 13,
    keyRows: [6, 8, 5, 9, 4, 10],
    startEnergy: [0, 2],
    rocks: [
      [3, 2],
      [3, 3],
    ],
  });
});

test('a written line that the referee doesn’t know is refused without the terminal’s advice', () => {
  expect(roomAt('ub', '46').room.questions.preview('fix 1 zzzz').say).toBe('The referee doesn\'t know "zzzz".');
});

test('sums follow blackjack', () => {
  const { room, play } = roomAt('ub', '46 554 446 112|blackjack|hit 6 5');
  const sums = () => room.snapshot().table.screen.standings.map(([, sum]) => sum.words);
  expect(sums()).toEqual(['bust with 25', 'sum 14', 'sum 4']);
  play('hit 3');
  expect(sums()).toEqual(['bust with 25', 'sum 17', 'sum 4']);
});

test.each(['hidden', 'open'])('with %s hands the table is told once to shuffle', (hands) => {
  const { room, play } = roomAt('gtk', '', { ...CORNERS, players: ['Ada', 'Ben'], hands });
  if (hands === 'open') play('a1 a2 a3|a4 a5 a6');
  const discards = [
    'A7 A8 A9 A10',
    ...['P', 'S'].flatMap((type) => [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((value) => type + value)),
  ];
  play(`set discard ${discards.join(' ')}|66666|a1`);
  const said = ['e', hands === 'open' ? 'draw p1' : '66666'].map((line) => {
    play(line);
    const { latest, screen } = room.snapshot().table;
    return [...latest, screen.prompt, screen.hint].join(' ');
  });
  expect(said.join(' ').match(/\bshuffle\b/gi)).toHaveLength(1);
});

test('the log has every line, with its dice and the way back to it', () => {
  const { room, play } = roomAt('ub', `46|${'set Ada space 1|'.repeat(600)}114`);
  play('fix 1 target 5 6');
  const log = room.questions.log();
  expect(log).toHaveLength(602);
  expect([log[0], log.at(-1)]).toMatchObject([
    { number: 1, dice: [[5, 6]], was: ['46'], undos: 603 },
    { number: 602, dice: [[1, 1, 4]], undos: 2 },
  ]);
});

test('the lobby starts from the last table, warns of a rule, and marks every save', () => {
  const { room, play } = roomAt('ub', 'rename Ben Bea|leave Cy|join Dee', { rules: { spaces: 5 } });
  expect(room.snapshot().table.pawns).toEqual([0, 1, 2, 3]);
  expect(room.questions.lobby()).toMatchObject({
    players: ['Ada', 'Bea', 'Dee'],
    games: [{ id: 'upperbound', values: { spaces: 5 } }, { id: 'get-the-key' }],
  });
  expect(room.questions.advice({ game: 'ub', rules: {} })).toEqual([]);
  expect(room.questions.advice({ game: 'ub', rules: { losers: 'back' } })[0]).toMatch(
    /^With “What losing a round costs: back”, .* may never end/,
  );
  play('set Ada space 4|46 665 112 114');
  for (let count = 0; count < 14; count++) finished(room.applying(`again ${count}`, { request: { type: 'rematch' } }));
  const progress = room.questions.lobby().saves.map((save) => save.progress);
  expect(progress).toEqual([...Array(13).fill('Not finished: round 1'), 'Finished: Ada won in round 1']);
});

test('a line made for one game is refused by the next, with the reason', () => {
  const { room, lines } = roomAt('ub');
  const { moments } = room.snapshot();
  finished(room.applying('again', { request: { type: 'rematch' } }));
  for (const moment of Object.values(moments))
    expect(finished(room.changing({ id: moment, moment, line: 'set Ada space 3' })).say).toContain('Another game');
  expect(lines()).toEqual([]);
});

test.each([
  [['Alexandria Smith', 'Alexandria Jones', 'Alexandra']],
  [['Player one', 'Player two', 'Player three']],
  [['Christopher', 'Christophe', 'Christine', 'Chris']],
  [['Maximiliana A', 'Maximiliana B', 'Bo']],
])('the names %j stay distinct when cut to two letters of the head and five of the tail', (names) => {
  const shown = names.map((name) => splitName(name, names)).map(([head, tail]) => head.slice(0, 2) + tail.slice(0, 5));
  expect(new Set(shown).size).toBe(names.length);
});
