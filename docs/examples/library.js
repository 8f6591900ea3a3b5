import { getTheKey, printKit, resolveGetTheKeyRoll, rulesFor, simulate } from 'printplay';

const rules = rulesFor(getTheKey, { rules: { start: 'corners' } });

// Dice
const { energy, steps } = resolveGetTheKeyRoll(rules, [4, 4, 2, 2, 3]);
console.log(`${energy} energy, ${steps} steps`);

// The engine: pure functions, which give a refusal as a value
const started = getTheKey.start({ rules, players: ['Ada', 'Ben'] });
if (!started.ok) throw new Error(started.error);
const rolled = getTheKey.apply(started.value, { type: 'roll', dice: [4, 4, 2, 2, 3] });
if (!rolled.ok) throw new Error(rolled.error.code);
const played = getTheKey.apply(rolled.value.state, { type: 'play', card: 'A7' });
console.log(played.ok ? getTheKey.view(played.value.state) : played.error.code);

// Printing, in memory
const kit = await printKit(getTheKey, rules, { ink: 'low' });
console.log(kit.files.map((file) => file.name).join(' '));

// Simulation
const figures = await simulate(getTheKey, rules, { players: 3, games: 500, seed: 1 });
console.log(`${figures.finished} games finished, in a median of ${figures.rounds.median} rounds`);
