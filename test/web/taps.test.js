import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { Client } from '../../src/web/page/taps/client.ts';
import { emptyDraft, isAwake, withFace } from '../../src/web/page/taps/draft.ts';
import { Tray } from '../../src/web/page/taps/tray.ts';
import { directConnection } from '../../src/web/room/direct.ts';
import { roomAt } from '../support/room.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const GAPS = [50, 90, 250, 450, 1000, 2000];
const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

/** A page's taps without its screen. Its network can be `up`, `down`, or `deaf`: requests arrive, but nothing returns. */
function phone(room, latency = 20) {
  const direct = directConnection(room);
  const travel = () => new Promise((resolve) => setTimeout(resolve, latency / 2));
  let network = 'up';
  const client = new Client({
    follow: (receive, report) =>
      direct.follow((snapshot) => travel().then(() => network === 'up' && receive(snapshot)), report),
    async send(change) {
      await travel();
      const answer = network === 'down' ? undefined : await direct.send(change);
      await travel();
      if (answer === undefined || network !== 'up') throw new Error('No answer.');
      return answer;
    },
  });
  const tray = new Tray(client);
  client.start();
  client.receive(room.snapshot());
  return {
    client,
    tray,
    setNetwork(state) {
      network = state;
      if (state === 'up') client.receive(room.snapshot());
    },
    /** Taps faces in a row each, from row `from` on, `gap` after the one before. */
    async tap(dice, gap = 300, from = 0) {
      for (const [index, face] of [...dice].map(Number).entries()) {
        await wait(gap);
        const pad = client.snapshot.table.screen.controls.find(({ kind }) => kind === 'dice');
        const draft = pad && (tray.draft ?? emptyDraft(pad, true));
        const row = from + index;
        if (pad && row < pad.count && isAwake(pad, draft, row, face)) tray.set(pad, withFace(draft, row, face));
      }
    },
  };
}

function upperBound() {
  const { room, play, lines } = roomAt('ub', 'target 4 6');
  const rolls = async () => {
    await wait(3000);
    return lines()
      .slice(1)
      .map((line) => line.replace(/\D/g, ''));
  };
  return { room, play, rolls };
}

describe.each(GAPS)('with taps %i ms apart', (gap) => {
  test.each([20, 400])('a second tap on any die changes nothing, with answers after %i ms', async (latency) => {
    for (const doubled of [0, 1, 2]) {
      const { room, rolls } = upperBound();
      const { tap } = phone(room, latency);
      for (const [row, face] of [...'125'].entries())
        for (let count = row === doubled ? 2 : 1; count > 0; count--) await tap(face, gap, row);
      await wait(latency);
      await tap('544', gap);
      expect(await rolls()).toEqual(['125', '544']);
    }
  });

  test('a steady run all counts, equal dice too', async () => {
    const { room, rolls } = upperBound();
    const { tap } = phone(room);
    for (const roll of ['444', '425', '566']) await tap(roll, gap);
    expect(await rolls()).toEqual(['444', '425', '566']);
  });

  test.each([1, 2])('a roll that a slower phone is %i dice into is entered once', async (begun) => {
    const { room, rolls } = upperBound();
    const [first, second] = [phone(room), phone(room)];
    await second.tap('114'.slice(0, begun));
    await first.tap('114', 50);
    await second.tap('114'.slice(begun), gap, begun);
    expect(second.client.notice).toContain('Not counted: Ada’s 1');
    await wait(2000);
    await second.tap('425');
    expect(await rolls()).toEqual(['114', '425']);
  });

  test.each([50, 500, 1000])('so is one that it begins %i ms after the other has finished', async (lag) => {
    const { room, rolls } = upperBound();
    const [first, second] = [phone(room), phone(room)];
    await first.tap('114', 50);
    await second.tap('1', lag);
    await second.tap('14', gap, 1);
    expect(second.client.notice).toContain('did not count');
    expect([await rolls(), second.tray.draft]).toEqual([['114'], undefined]);
  });
});

test.each([50, 450, 1000])(
  'undo on two phones %i ms apart takes back one line, and the slower is told',
  async (gap) => {
    const { room, play, rolls } = upperBound();
    play('114|425');
    const [first, second] = [phone(room), phone(room)];
    void first.client.send({ submission: { line: 'undo' }, label: 'Undo' });
    await wait(gap);
    void second.client.send({ submission: { line: 'undo' }, label: 'Undo' });
    expect(await rolls()).toEqual(['114']);
    expect(second.client.notice).toMatch(/not count/i);
  },
);

test('the same roll, finished on two phones at one instant, is entered once', async () => {
  const { room, rolls } = upperBound();
  const phones = [phone(room), phone(room)];
  for (const [row, face] of [...'114'].entries()) for (const { tap } of phones) await tap(face, 0, row);
  expect(await rolls()).toEqual(['114']);
  expect(phones[1].client.notice).toBe('Not counted: Ada’s 1 1 4. The game had already moved on.');
});

describe.each(['down', 'deaf'])('with the network %s', (state) => {
  async function waiting() {
    const table = upperBound();
    const device = phone(table.room);
    device.setNetwork(state);
    await device.tap('114');
    await wait(2000);
    expect(device.client.outbox).toMatchObject({ isWaiting: true, entry: { label: 'Ada’s 1 1 4' } });
    return { ...table, ...device };
  }

  test('a roll waits for an hour, through a note, and entering it again adds nothing', async () => {
    const { tap, play, setNetwork, rolls, client, tray } = await waiting();
    await tap('114');
    play('note the wind is up');
    await wait(3_600_000);
    setNetwork('up');
    await wait(600);
    expect(client.notice).toBe('Counted: Ada’s 1 1 4.');
    await tap('114');
    expect([await rolls(), tray.draft]).toEqual([['114'], undefined]);
  });

  test('Cancel gives the waiting roll back to be mended, and says so if it had already counted', async () => {
    const { tap, setNetwork, rolls, client, tray } = await waiting();
    void client.outbox.cancel();
    await wait(0);
    expect(tray.draft.faces).toEqual([1, 1]);
    setNetwork('up');
    await wait(1000);
    if (state === 'down') await tap('5', 300, 2);
    else expect(client.notice).toBe('Too late to cancel: Ada’s 1 1 4 had already counted.');
    expect([await rolls(), tray.draft]).toEqual([[state === 'down' ? '115' : '114'], undefined]);
  });
});

test('a waiting roll outlasts corrections, but never falls to the next player', async () => {
  for (const [meanwhile, counts] of [
    ['set Ben space 2|rename Ada Ann', true],
    ['roll 6 6 5', false],
  ]) {
    const { room, play } = upperBound();
    const { tap, setNetwork, client } = phone(room);
    setNetwork('down');
    await tap('114');
    await wait(2000);
    play(meanwhile);
    setNetwork('up');
    await wait(1000);
    expect(client.notice).toMatch(counts ? /^Counted/ : /^Not counted: Ada’s 1 1 4/);
    expect(room.snapshot().table.state.turn).toBe('Ben');
  }
});

test('a cancelled entry that turns up late is not applied', () => {
  const { room, lines } = roomAt('ub');
  finished(room.changing({ id: 'slow', withdraw: true }));
  expect(finished(room.changing({ id: 'slow', moment: room.snapshot().moments.step, line: '46' })).code).toBe(
    'withdrawn',
  );
  expect(lines()).toEqual([]);
});
