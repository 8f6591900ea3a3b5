import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Client } from '../../src/web/page/taps/client.ts';
import { Tray } from '../../src/web/page/taps/tray.ts';
import { directConnection } from '../../src/web/room/direct.ts';
import { roomAt } from '../support/room.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const GAPS = [50, 120, 250, 450];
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
    /** Each die comes `gap` after the one before. A space is time enough to look at the table. */
    async tap(dice, gap = 300) {
      for (const face of dice) {
        await wait(face === ' ' ? 2000 : gap);
        if (face !== ' ') tray.add(Number(face));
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
  test.each([gap, 900])('a double tap on the last die counts once, after dice %i ms apart', async (pace) => {
    const { room, rolls } = upperBound();
    const { tap, client } = phone(room);
    await tap('114', pace);
    await tap('4 ', gap);
    expect(client.notice).toContain('double tap on 4 counted once');
    await tap('425', pace);
    expect(await rolls()).toEqual(['114', '425']);
  });

  test.each([0, 30, gap, 280, 320, 620, 900])('and so it does with no pause, among dice %i ms apart', async (pace) => {
    for (const next of [['425'], ['325'], ['425', '566']]) {
      const { room, rolls } = upperBound();
      const { tap } = phone(room);
      await tap('114', pace);
      await tap('4', gap);
      await tap(next.join(''), pace);
      expect(await rolls()).toEqual(['114', ...next]);
    }
  });

  test.each([
    ['114442', ['114', '442']],
    ['114444', ['114', '444']],
  ])('the steady run %s makes whole rolls', async (run, expected) => {
    const { room, rolls } = upperBound();
    const { tap, tray } = phone(room);
    await tap(run, gap);
    expect([await rolls(), tray.dice]).toEqual([expected, []]);
  });

  test.each([20, 400])('a steady run all counts, equal dice too, with answers after %i ms', async (latency) => {
    const { room, rolls } = upperBound();
    await phone(room, latency).tap('444425566', gap);
    expect(await rolls()).toEqual(['444', '425', '566']);
  });

  test.each([0, 1, 2])('a roll that a second phone is %i dice into is entered once', async (begun) => {
    const { room, rolls } = upperBound();
    const [first, second] = [phone(room), phone(room)];
    await second.tap('114'.slice(0, begun));
    await first.tap('114', 50);
    await second.tap('114'.slice(begun), gap);
    expect(second.client.notice).toContain('did not count');
    await second.tap(' 425');
    expect(await rolls()).toEqual(['114', '425']);
  });

  test('undo on two phones takes back one line, and the slower is told', async () => {
    const { room, play, rolls } = upperBound();
    play('114|425');
    const [first, second] = [phone(room), phone(room)];
    void first.client.send({ submission: { line: 'undo' }, label: 'Undo' });
    await wait(gap);
    void second.client.send({ submission: { line: 'undo' }, label: 'Undo' });
    expect(await rolls()).toEqual(['114']);
    expect(second.client.notice).toMatch(/not count/i);
  });
});

test('a run that starts with the face before it and ends in a double tap loses only that', async () => {
  const { room, rolls } = upperBound();
  const { tap } = phone(room);
  await tap('114425', 400);
  await tap('5', 120);
  expect(await rolls()).toEqual(['114', '425']);
});

test('the same roll, finished on two phones at one instant, is entered once', async () => {
  const { room, rolls } = upperBound();
  const phones = [phone(room), phone(room)];
  for (const face of [1, 1, 4]) for (const { tray } of phones) tray.add(face);
  expect(await rolls()).toEqual(['114']);
  expect(phones[1].client.notice).toBe('Not counted: Ada’s 1 1 4. The game had already moved on.');
});

test('dice tapped ahead of a tie are dropped, with a word', async () => {
  const { room, play, rolls } = upperBound();
  play('114|425');
  const { tap, client } = phone(room, 500);
  await tap('52466', 60);
  expect(await rolls()).toEqual(['114', '425', '524']);
  expect(client.notice).toBe('The dice tapped ahead (6 6) did not count.');
});

describe.each(['down', 'deaf'])('with the network %s', (state) => {
  async function waiting() {
    const table = upperBound();
    const device = phone(table.room);
    await device.tap('11');
    device.setNetwork(state);
    await device.tap('4 ');
    expect(device.client.outbox).toMatchObject({ isWaiting: true, entry: { label: 'Ada’s 1 1 4' } });
    return { ...table, ...device };
  }

  test('a roll waits for an hour, through a note and a rename, and entering it again adds nothing', async () => {
    const { tap, play, setNetwork, rolls, client, tray } = await waiting();
    await tap('114');
    play('note the wind is up');
    await wait(3_600_000);
    await tap('1');
    setNetwork('up');
    await wait(600);
    expect(client.notice).toBe('Counted: Ada’s 1 1 4.');
    await tap('14');
    expect([await rolls(), tray.dice]).toEqual([['114'], []]);
  });

  test('Backspace takes the waiting roll back, and says so if it had already counted', async () => {
    const { tap, setNetwork, rolls, client, tray } = await waiting();
    tray.erase();
    expect(tray.dice).toEqual([1, 1]);
    setNetwork('up');
    await wait(1000);
    if (state === 'down') await tap('5');
    else expect(client.notice).toBe('Too late to cancel: Ada’s 1 1 4 had already counted.');
    expect([await rolls(), tray.dice]).toEqual([[state === 'down' ? '115' : '114'], []]);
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
    await tap('114 ');
    play(meanwhile);
    setNetwork('up');
    await wait(1000);
    expect(client.notice).toMatch(counts ? /^Counted/ : /^Not counted: Ada’s 1 1 4/);
    expect(room.snapshot().table.state.turn).toBe('Ben');
  }
});

test('a cancelled entry that turns up late is not applied', () => {
  const { room, lines } = roomAt('ub');
  room.change({ id: 'slow', withdraw: true });
  expect(room.change({ id: 'slow', moment: room.snapshot().moments.step, line: '46' }).code).toBe('withdrawn');
  expect(lines()).toEqual([]);
});
