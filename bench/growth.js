// How time and memory grow with the length of a saved game, the number of saves in a report and the size of a deck.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { BIN, folder, interleaved, median, peakMemory, printplay, report, settings } from './measure.js';
import { grainyPng } from './pictures.js';

async function compare(title, jobs, rounds = 5) {
  const medians = await interleaved(
    jobs.map(
      ({ args }) =>
        () =>
          printplay(args, 'status\n').ms,
    ),
    rounds,
  );
  const rows = jobs.map(({ name, args }, index) => [
    name,
    { 'median ms': Math.round(medians[index]), 'peak MB': peakMemory(args, 'status\n') },
  ]);
  report(title, Object.fromEntries(rows));
}

/** Repeats a turn of real rows, with a card played and reshuffled, until the save has so many. */
function longSave(lines) {
  const [header, ...turn] = readFileSync(join(folder, 'turn.jsonl'), 'utf8').trimEnd().split('\n');
  const rows = Array.from({ length: lines }, (_, index) => turn[index % turn.length]);
  writeFileSync(join(folder, `${lines}.jsonl`), `${[header, ...rows].join('\n')}\n`);
  return { name: `${lines} lines`, args: `resume ${lines}.jsonl --json` };
}

/** From typing a fix to line 1, which replays every other line, to its answer; beside the time that resuming takes. */
async function fixFirstLine(lines) {
  const rounds = [];
  for (let round = 0; round < 5; round++) {
    const referee = spawn(process.execPath, [BIN, ...longSave(lines).args.split(' ')], settings);
    const answers = createInterface({ input: referee.stdout })[Symbol.asyncIterator]();
    const ask = async (line) => {
      const start = performance.now();
      referee.stdin.write(`${line}\n`);
      const { ok, say } = JSON.parse((await answers.next()).value);
      if (!ok) throw new Error(say);
      return performance.now() - start;
    };
    rounds.push({ resume: await ask('status'), fix: await ask('fix 1 66123') });
    referee.stdin.end();
    await once(referee, 'close');
  }
  const [fix, resume] = ['fix', 'resume'].map((job) => median(rounds.map((times) => times[job])));
  return [`${lines} lines`, { 'median ms': Math.round(fix), '× resuming': Number((fix / resume).toFixed(2)) }];
}

/** Every card has a title and a text of its own, so no drawing is shared between cards. */
function deck(cards) {
  const rows = Array.from(
    { length: cards },
    (_, index) => `${'aps'[index % 3]},${1 + (Math.floor(index / 3) % 99)},Card ${index},The story of card ${index}.`,
  );
  writeFileSync(join(folder, `${cards}.csv`), `type,value,title,text\n${rows.join('\n')}\n`);
  writeFileSync(join(folder, `${cards}.yaml`), `game: gtk\ndeck: ${cards}.csv\n`);
  return { name: `${cards} cards`, args: `print --design ${cards}.yaml --only cards` };
}

/** Every card has a picture of its own. */
async function picturedDeck(cards) {
  for (let index = 0; index < cards; index++) writeFileSync(join(folder, `${index}.png`), await grainyPng(index));
  const rows = Array.from({ length: cards }, (_, index) => {
    return `${'aps'[index % 3]},${1 + (Math.floor(index / 3) % 99)},${index}.png`;
  });
  writeFileSync(join(folder, `${cards}-pictures.csv`), `type,value,image\n${rows.join('\n')}\n`);
  writeFileSync(join(folder, `${cards}-pictures.yaml`), `game: gtk\ndeck: ${cards}-pictures.csv\n`);
  return { name: `${cards} pictures`, args: `print --design ${cards}-pictures.yaml --only cards` };
}

/** Twenty combinations, times so many amounts of starting energy. */
function search(energies) {
  const vary = `--vary least-steps=0-4 --vary least-energy=0-3 --vary start-energy=${[...Array(energies).keys()]}`;
  return { name: `${20 * energies} combinations`, args: `tune gtk --rule start=corners ${vary} --workers 2` };
}

/** One whole game of bots', played again on so many days with a note and an answer each time. */
function evenings(saves) {
  const [header, ...rows] = readFileSync(join(folder, 'game.jsonl'), 'utf8').trimEnd().split('\n');
  mkdirSync(join(folder, `saves-${saves}`));
  for (let day = 1; day <= saves; day++) {
    const time = new Date(Date.UTC(2026, 0, day));
    const first = JSON.stringify({ ...JSON.parse(header), time });
    const said = [
      { time, type: 'note', text: `A remark on day ${day}.` },
      { time, type: 'feedback', answers: { fun: 1 + (day % 5), best: `The end of game ${day}.` } },
    ].map((row) => JSON.stringify(row));
    writeFileSync(join(folder, `saves-${saves}`, `${day}.jsonl`), `${[first, ...rows, ...said].join('\n')}\n`);
  }
  return { name: `${saves} saves`, args: `report saves-${saves}` };
}

printplay('referee gtk --players 4 --rule start=corners --save turn.jsonl', '44223\na1\ne\nreshuffle\n');
await compare('Resuming a saved game', [1000, 10_000, 100_000].map(longSave));
report('A fix to line 1', Object.fromEntries([await fixFirstLine(10_000), await fixFirstLine(100_000)]));
await compare('Printing a deck with its backs', [30, 300].map(deck));
await compare('Printing a deck of pictures', [await picturedDeck(30), await picturedDeck(300)]);
printplay('simulate gtk --rule start=corners --games 1 --save-game 1 game.jsonl');
await compare('Pooling saves in a report', [10, 100, 1000].map(evenings), 3);
await compare('Tuning', [1, 10].map(search), 3);
