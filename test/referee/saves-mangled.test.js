import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryOf, findGame } from '../../src/games/index.ts';
import { toAnswer } from '../../src/referee/lines/reply.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { readSave } from '../../src/referee/saves/file.ts';
import { jsonLines, ROOT } from '../support/command.js';

const FOLDER = `${ROOT}/test/fixtures/saves`;
const SAVES = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.jsonl'))
  .map((name) => readFileSync(`${FOLDER}/${name}`, 'utf8'));

const place = fc.nat(1e6);
const ODD = [null, -1, 0, 1, 2, 7, 99, 0.5, 1e308, '', 'x', '__proto__', 'constructor', [], [[]], {}, true];

/** Every object and key within a value. */
function slots(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...slots(value[key])]);
}

const rowChange = fc.oneof(
  fc.tuple(place, place, fc.constantFrom(undefined, ...ODD)).map(([row, slot, odd]) => (rows) => {
    const all = slots(rows[slot % 4 === 0 ? 0 : row % rows.length]);
    const [holder, key] = all[(slot >> 2) % all.length];
    holder[key] = structuredClone(odd);
  }),
  fc.tuple(place, place).map(
    ([from, to]) =>
      (rows) =>
        rows.splice(to % rows.length, 0, rows[from % rows.length]),
  ),
  place.map((row) => (rows) => rows.splice(row % rows.length, 1)),
);

const byteChange = fc.tuple(place, fc.constantFrom(0, 1, 40, 1e6), fc.uint8Array({ maxLength: 4 }));

const mangled = fc
  .tuple(
    fc.constantFrom(...SAVES),
    fc.array(rowChange, { maxLength: 2 }),
    fc.constantFrom('utf8', 'utf8', 'utf16le', 'latin1'),
    fc.array(byteChange, { maxLength: 1 }),
  )
  .map(([text, rowChanges, encoding, byteChanges]) => {
    const rows = jsonLines(text);
    for (const change of rowChanges) change(rows);
    return byteChanges.reduce(
      (bytes, [at, cut, added]) =>
        Buffer.concat([bytes.subarray(0, at % bytes.length), added, bytes.subarray((at % bytes.length) + cut)]),
      Buffer.from(
        (encoding === 'utf16le' ? '\ufeff' : '') + rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
        encoding,
      ),
    );
  });

test('a mangled save opens and answers, or its damage is named and the good part opens', async () => {
  const seen = new Set();
  const reads = async (bytes) => {
    const save = readSave(new Uint8Array(bytes), findGame);
    if (!save.ok) {
      const { why, good } = save.error;
      seen.add(good ? 'row' : 'header');
      expect(why).toMatch(/row \d|newer|lacks/);
      if (good) expect(readSave(good.bytes, findGame).value.history.rowCount).toBe(good.lines);
      return;
    }
    const { game, history, torn, whole, rewritten } = save.value;
    seen.add(torn ? 'torn' : 'whole');
    const again = readSave(rewritten ? Buffer.from(rewritten) : whole, findGame).value;
    expect([again.history.state, again.torn, again.rewritten]).toEqual([history.state, undefined, undefined]);
    const table = { ...save.value, notation: await entryOf(game).notation(), bots: { kinds: [] } };
    for (const line of ['status', 'log all']) expect(toAnswer(table, submit(table, line)).ok).toBe(true);
  };
  await fc.assert(fc.asyncProperty(mangled, reads), { seed: 1, numRuns: 400 });
  expect([...seen].sort()).toEqual(['header', 'row', 'torn', 'whole']);
});

test.each(['\r', ' ', '{\n ', '[', '\0', '\xff', '{"a":'])(
  'a save that ends in a great many of %j is only torn or damaged',
  (unit) => {
    const save = readSave(Buffer.concat([Buffer.from(SAVES[0]), Buffer.alloc(600_000, unit, 'latin1')]), findGame);
    expect(save.ok ? save.value.history.rowCount : save.error.good.lines).toBe(jsonLines(SAVES[0]).length - 1);
  },
);

test.each([
  ['emptied', () => ' \n', 'it is empty'],
  ['made a list', (text) => JSON.stringify(jsonLines(text), null, 2), 'row 1 opens a list'],
  ['pasted from a chat', (text) => `~~~json\n${text}~~~`, 'row 1 is "~~~json"'],
  ['given a stray comma', (text) => text.replace(/\}\n$/, ',}\n'), 'the row is not valid JSON'],
  ['given a wrong time', (text) => text.replace(/\n\{"time":"/, '$&99'), 'row 2: the field time is missing or wrong'],
])('a save that was %s is refused by its cause', (_, change, cause) => {
  expect(readSave(Buffer.from(change(SAVES[0])), findGame).error.why).toContain(cause);
});
