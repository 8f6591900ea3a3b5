import { describe, expect, test } from 'vitest';
import { submit } from '../../src/referee/lines/submit.ts';
import { sitAt, sitAtCorners } from '../support/table.js';

const three = { players: 'Ada,Ben,Cy' };

describe('fix', () => {
  test('replays what followed, and says what the table must change', () => {
    const game = sitAtCorners('11223|e|33126|move key|e', three);
    expect(game.play('fix 1 11443').say).toMatch(/^Line 1 is now "11443", not "11223"\. Ada has 2 more energy\. /);
    expect(game.play('fix 3 44126').say).toContain('Ben has 1 more energy; Ben is on 17,11, not 18,11.');
    expect(game.play('log').say).toMatch(/^1\. 11443 \(fixed; was "11223"\) → Ada rolls pairs of 4 and 1/);
    expect(game.play('undo').say).toContain(
      'Took back "fix 3 44126". Ben has 1 less energy; Ben is on 18,11, not 17,11.',
    );
    expect(game.play('redo').state.players[1].cell).toEqual([17, 11]);
  });

  test('removes a line without renumbering the others, and can put one in its place', () => {
    const game = sitAtCorners('66661|a1|a2|e');
    expect(game.play('fix 2 none').say).toContain('Red has 1 more energy; A1 is not in the discard pile.');
    expect(game.play('log').say).toMatch(/2\. none \(fixed; was "a1"\) → Removed\.\n3\. a2/);
    expect(game.refusal('fix 2 none')).toMatch(/^not-allowed: Line 2 is already removed/);
    expect(game.play('fix 2 a3').state.discard).toEqual(['A3', 'A2']);
  });

  test('keeps a later line with its player when the turn order changes', () => {
    const game = sitAtCorners('order 20 10 15|set 1 energy 7', three);
    expect(game.play('fix 1 order 10 20 15').say).toContain('The turn order is Ben, Cy and Ada');
    expect(game.each('energy')).toEqual([0, 0, 7]);
    game.play('44223');
    expect(game.refusal('fix 1 none')).toMatch(
      /^not-allowed: Line 3, "44223", was made by Ben, and would fall to Ada\./,
    );
  });

  test('keeps later lines with a newcomer whose name is put right, and with nobody else', () => {
    const game = sitAtCorners('join Cyy|join Di|set Cyy energy 4|set Di energy 5');
    game.play('fix 1 join Cy');
    expect(game.refusal('fix 1 none')).toMatch(/Line 3, .* not in the game/);
    game.play('fix 3 none|fix 1 none');
    expect(game.view().players.map(({ name, energy }) => [name, energy])).toEqual([
      ['Red', 0],
      ['Blue', 0],
      ['Di', 5],
    ]);
  });

  test.each([
    ['gtk', '44225|move 5,3|e', 'fix 1 44223', /Line 2.*5,3 is 4 steps from 1,1 and Red has 2/, 'fix 1 44223 anyway'],
    ['gtk', '44225|a6|e|12345|e|66123', 'fix 1 33225', /Line 2.*costs 6 energy and Red has 5/, 'fix 1 33225 anyway'],
    ['gtk', '44225|e|12345|e', 'fix 2 none', /Line 4.*made by Blue, and would fall to Red/, 'undo 3'],
    ['gtk', '44225|e|12345|e', 'fix 2 none anyway', /^not-allowed: Line 4.*would fall to Red/, 'undo 3'],
    ['ub', '46|124|124|winner Blue', 'fix 2 125', /Line 4.*not time/, 'fix 2 125 anyway'],
    ['ub', '46|125|124|46', 'fix 2 124', /Line 4.*not time/, 'fix 2 124 anyway'],
  ])('in %s after %s, %s is refused with the one line that would go through', (name, script, line, why, offer) => {
    const game = name === 'gtk' ? sitAtCorners(script) : sitAt(name, script);
    expect(game.refusal(line)).toMatch(why);
    expect(game.type(line)).toMatchObject({ code: 'not-allowed', offer: [offer], say: expect.stringContaining(offer) });
    expect(submit(game.table, line, { voice: 'page' }).lines.join(' ')).not.toMatch(/type|help/);
    game.play(offer);
  });

  test('anyway takes back a key that was never reached, and the win that came of it', () => {
    const game = sitAtCorners('55126|a5|11,6|e|12345|e|66666|a4|1,1', { players: 'Ada,Ben' });
    expect(game.view().winners).toEqual(['Ada']);
    const { say, state } = game.play('fix 1 55123 anyway');
    expect(say).toContain('Line 3, "11,6", is now "move 6,3": 11,6 is 10 steps from 1,1 and Ada has 5.');
    expect(state).toMatchObject({ winners: [], keys: { length: 2 }, players: [{ hasKey: false, cell: [1, 1] }, {}] });
    expect(game.play('log').say).toContain('3. move 6,3 (after the fix to line 1; was "11,6")');
    expect(game.play('fix 1 55123 anyway').state).toEqual(state);
    expect(game.play('undo 2').state.winners).toEqual(['Ada']);
  });

  test('anyway keeps a later push, and is one step of undo', () => {
    const game = sitAtCorners('66126|a1|8,4|e|33125|p3|e');
    expect(game.each('cell')[0]).toEqual([5, 4]);
    expect(game.play('fix 1 66125 anyway').state.players[0].cell).toEqual([1, 1]);
    expect(game.play('undo').state.players[0].cell).toEqual([5, 4]);
  });

  test('anyway drops a card that could not be paid for, with its steps, and previews what the table will do', () => {
    const game = sitAtCorners('66123 a6 7,4 e', { players: 'Ada,Ben' });
    expect(game.refusal('fix 1 65123 a6 7,4 e anyway')).toMatch(/^not-enough-energy: As line 1/);
    game.play('undo|66123|a6 7,4 e');
    expect(submit(game.table, 'can fix 1 55123 anyway', { voice: 'page' }).lines).toEqual([
      'Line 1 will be "55123", not "66123".',
      'Line 2, "a6 7,4 e", will become "end": A6 costs 6 energy and Ada has 5.',
      'Ada will move their pawn from 7,4 to 1,1.',
      'Ada will take 5 energy tokens.',
      'Ada will take A6 back from the discard pile.',
      '1 card will go back on the draw pile.',
    ]);
    expect(game.play('fix 1 65123 anyway').state).toMatchObject({
      turn: 'Ben',
      discard: [],
      players: [{ cell: [1, 1], energy: 0 }, {}],
    });
  });

  test('says which steps were gained but never taken', () => {
    expect(sitAtCorners('55123|e').play('can fix 1 55126').say).toContain(
      'Red will have gained 5 steps that were never',
    );
  });

  test.each(['fix', 'fix 1', 'fix 0 e', 'fix 3 e', 'fix 1 undo', 'fix 1 fix 1 none', 'fix 1 4422'])(
    '%s is bad input',
    (line) => expect(sitAtCorners('44223|e').refusal(line)).toMatch(/^bad-input/),
  );

  test('works past a win, and can be tried first', () => {
    const game = sitAt('ub', 'set Red space 15|46 665 112');
    expect(game.play('can fix 1 none').say).toMatch(
      /Red's pawn will move from space 16 to space 1\..*Nobody will have won/,
    );
    expect(game.view().winners).toEqual(['Red']);
  });
});

test('undo and redo take several lines, all or none', () => {
  const game = sitAtCorners('44225|a2|e');
  expect(game.refusal('undo 4')).toBe('nothing-to-undo: Only 3 lines can be undone.');
  expect(game.play('undo 2').say).toContain('Took back 2 lines: "e" and "a2". Red has 2 more energy');
  expect(game.refusal('redo 3')).toMatch(/^nothing-to-redo/);
  expect(game.refusal('undo 0')).toMatch(/^bad-input/);
  expect(game.play('redo 2').state.turn).toBe('Blue');
});

describe('people who come and go', () => {
  test('a newcomer places and draws, and then the player due rolls', () => {
    const game = sitAt('gtk', '1,1|2,1|a1 a2 a3|p1 p2 p3|12345|e', { hands: 'open' });
    expect(game.play('join Zoë Ann').say).toContain('Put a key on 11,5. Zoë Ann chooses a start cell');
    expect(game.refusal('leave Red')).toMatch(/^wrong-phase/);
    expect(game.play('3,1').state).toMatchObject({ phase: 'draw', turn: 'Zoë Ann' });
    expect(game.play('s1 s2 s3').state).toMatchObject({ phase: 'roll', turn: 'Blue' });
  });

  test('somebody away draws nothing, and a round is still one turn each', () => {
    const game = sitAtCorners('66661|a1|leave Ada|12345|e', three);
    expect([game.each('cards'), game.each('away'), game.view().round]).toEqual([[2, 3, 3], [true, false, false], 1]);
    expect(game.play('12345|e').state).toMatchObject({ round: 2, turn: 'Ben' });
    expect(game.refusal('set turn Ada')).toMatch(/^not-allowed: Ada is away/);
    expect(game.play('join ada|join Di').state.players.map(({ cards }) => cards)).toEqual([2, 3, 3, 3]);
    expect(game.play('12345|e').state.players[0].cards).toBe(3);
  });

  test('only a whole name comes back', () => {
    const game = sitAt('ub', 'leave Ben', three);
    expect(game.play('join Be').say).toMatch(/new player.*Ben is still away/);
    expect(game.refusal('join Cy')).toBe('not-allowed: Cy is already playing.');
    expect(game.play('46 112 665 113').state.round).toBe(2);
  });

  test('seats are limited by the keys and the cards', () => {
    expect(sitAtCorners('', { rules: { 'key-rows': [5, 6] } }).refusal('join Cy')).toMatch(/room for 2 players/);
    expect(sitAtCorners('', { rules: { 'hand-size': 11 } }).refusal('join Cy')).toMatch(/room for 2 players/);
  });

  test('a rename keeps its spelling, is checked like any name, and leaves the roll for order open', () => {
    const game = sitAtCorners('rename Red to "Zoë Ann"|rename zoe ann Émile|rename 1 ÉMILE|order 5 30');
    expect(game.each('name')).toEqual(['Blue', 'ÉMILE']);
    expect(game.refusal('rename Blue emile')).toMatch(/^not-allowed: Somebody is already called ÉMILE/);
    for (const name of ['', '7', 'x'.repeat(41)]) expect(game.refusal(`rename Blue ${name}`)).toMatch(/^bad-input/);
  });
});

test.each([
  ['set Blue energy 3', true],
  ['set Blue energy 3|set Blue hand 2|set Blue hand S3|set discard P2|reshuffle|note hm|rename Red Ada', true],
  ['set Blue energy 3|set Blue cell 20,13', false],
])('after a push and %s, a shield is taken: %s', (lines, ok) => {
  expect(sitAtCorners(`66661|p2|${lines}`).type('shield Blue S3').ok).toBe(ok);
});

test('move key and move home go as far as the steps do; done and next end the turn', () => {
  const game = sitAtCorners('44225');
  expect(game.play('move key').state.players[0].cell).toEqual([5, 3]);
  expect(game.play('set steps 8|move key').state).toMatchObject({ steps: 2, keys: [[11, 8]] });
  expect(game.refusal('move key')).toMatch(/^not-allowed: Red already carries a key/);
  expect(game.play('done|12345 next|66666|a4|move home').state.winners).toEqual(['Red']);
});

test('a card is played by its title, unless two share it', () => {
  const titles = ['Dash!', 'Shield Wall', 'Twin', 'Twin', 'A1', 'Dash On'];
  const deck = titles.map((title, index) => ({ type: 'advance', value: index + 1, count: 2, title }));
  const game = sitAtCorners('66661', { deck, rules: { 'hand-size': 6 } });
  expect(game.play('play dash|shield wall|"Dash On"|a1').state.discard).toEqual(['A1', 'A2', 'A6', 'A1']);
  expect(game.refusal('twin')).toBe('bad-input: "Twin" could be A3 or A4. Name the card by its id.');
});

test('a hidden hand is corrected by a count', () => {
  expect(sitAtCorners('set Blue hand 2').each('cards')).toEqual([3, 2]);
  expect(sitAtCorners().refusal('set Blue hand 4')).toMatch(/^not-allowed/);
  expect(sitAtCorners('', { hands: 'open' }).refusal('set Blue hand 2')).toMatch(/name the cards/);
});

test('options says who can do what', () => {
  const { say, options } = sitAtCorners('set Ben energy 2|33125|p1', three).play('options');
  expect(say).toContain('Ben:\n  shield Ben S1 or S2\n  leave Ben');
  expect(say).toContain(
    'Ada:\n  play A1, A2, P2, S1 or S2\n  move to any cell within 3 steps of 1,1, or move key\n  end',
  );
  expect(options.find(({ lines }) => lines[0].startsWith('move')).lines).toHaveLength(12);
});

test('somebody who leaves closes the chance to shield only if the turn was theirs', () => {
  expect(sitAtCorners('set Ben energy 3|66661|p2|leave Cy', three).type('shield Ben S3').ok).toBe(true);
  expect(sitAtCorners('set Ben energy 3|66661|p2|leave Ada', three).refusal('shield Ben S3')).toMatch(/^wrong-phase/);
});

test.each([
  ['note :) ok', ':) ok'],
  ['note: fine', 'fine'],
  ['note:fine', 'fine'],
  ['note : fine', 'fine'],
])('%s keeps %s', (line, text) => expect(sitAtCorners().play(line).say).toBe(`Noted: ${text}`));

describe('x is a plain die that matches nothing', () => {
  test.each([
    ['44xx3', 4, 0],
    ['roll 4 4 x x 5', 4, 4],
    ['4 X 4 x 4', 4, 4],
    ['x4441', 8, 0],
    ['xxxxx', 0, 0],
    ['x x x x 6', 0, 0],
    ['1234x', 0, 0],
    ['22xx6 a1', 1, 3],
  ])('%s leaves %i energy and %i steps', (line, energy, steps) =>
    expect(sitAtCorners().play(line).state).toMatchObject({ phase: 'act', steps, players: [{ energy }, {}] }),
  );

  test.each([
    ['44xxx', /^bad-input: With a match the movement die counts/],
    ['44x3', /^bad-input: A roll is 5 dice/],
    ['x4', /^wrong-phase: It is not time to play/],
  ])('%s is refused', (line, why) => expect(sitAtCorners().refusal(line)).toMatch(why));
});
