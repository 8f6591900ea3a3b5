import { type Dice, formatDice, looksLikeDice, parseDice, parseRoll } from '../../../core/dice.js';
import { range } from '../../../core/lists.js';
import { parseSeat } from '../../../core/players.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { didYouMean } from '../../../core/suggest.js';
import { fold, quoted } from '../../../core/text.js';
import { counted } from '../../../core/words.js';
import { alone, type Parsed, parseSet, parseWhole, splitCommand } from '../../../referee/grammar.js';
import { type Action, SIGNS, type Sign } from '../actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from '../dice.js';
import type { State } from '../state.js';

type Actions = Parsed<readonly Action[]>;

const SIZES = { target: [DICE_IN_TARGET], roll: [DICE_IN_ROLL], hit: range(1, DICE_IN_ROLL) };
const NEEDS = { target: 'The target is 2 dice', roll: 'A roll is 3 dice', hit: 'A hit is 1 to 3 dice' };

function parseThrow(type: keyof typeof SIZES, typed: string): Actions {
  return map(parseRoll(typed, SIZES[type], NEEDS[type]), (dice) => [{ type, dice }]);
}

/** Cuts typed dice into rolls of the given sizes. Digits typed together must belong to one roll. */
export function splitRolls(typed: string, dice: Dice, sizes: readonly number[]): Parsed<Dice[]> {
  const runs = fold(typed).match(/\d+/g) ?? [];
  let count = 0;
  const breaks = runs.map((run) => (count += run.length));
  const rolls: Dice[] = [];
  let end = 0;
  for (const size of sizes) {
    rolls.push(dice.slice(end, end + size));
    end += size;
    if (runs.length > 1 && !breaks.includes(end)) {
      return err('Those dice are grouped wrongly. The target is 2 dice and each roll is 3, as in 46 114 425.');
    }
  }
  return ok(rolls);
}

/** Bare dice mean whatever is due, or a whole round, or all the rolls still due in this one. */
function parseBareDice(line: string, { race, stage }: State): Actions {
  const dice = parseDice(line);
  if (!dice.ok) return dice;
  const count = dice.value.length;
  const players = race.names.length;
  const waiting = stage.phase === 'roll' ? players - stage.rolls.length : 0;
  const isRound = count === DICE_IN_TARGET + DICE_IN_ROLL * players;
  if (isRound || (waiting > 0 && count === DICE_IN_ROLL * waiting)) {
    const sizes = [
      ...(isRound ? [DICE_IN_TARGET] : []),
      ...Array<number>(isRound ? players : waiting).fill(DICE_IN_ROLL),
    ];
    return map(splitRolls(line, dice.value, sizes), (rolls) =>
      rolls.map((roll) => ({ type: roll.length === DICE_IN_TARGET ? 'target' : 'roll', dice: roll })),
    );
  }
  if (stage.phase === 'blackjack') return parseThrow('hit', line);
  if (stage.phase === 'target' && count !== DICE_IN_TARGET) {
    return err(
      `The target is 2 dice, and a whole round is 2 and then 3 for each of the ${players} players. You typed ${counted(count, 'die', 'dice')}.`,
    );
  }
  return parseThrow(stage.phase !== 'roll' && count === DICE_IN_TARGET ? 'target' : 'roll', line);
}

function parseSign(word: string): Parsed<Sign> {
  const sign = SIGNS.find((candidate) => candidate.startsWith(word));
  return sign ? ok(sign) : err(`${quoted(word)} is not rock, paper or scissors.${didYouMean(word, SIGNS)}`);
}

function parseSigns(typed: string): Actions {
  const words = /^[rps]+$/.test(typed) ? [...typed] : typed.match(/[^\s,;/+()[\]-]+/g);
  if (words === null) return err('Give one sign for each tied player: rps rock paper');
  return map(collect(words, parseSign), (signs) => [{ type: 'rps', signs }]);
}

function parseCorrection(typed: string, names: readonly string[]): Parsed<Action> {
  return parseSet<Action>(typed, names, {
    example: `set ${names[0]} space 3`,
    table: { lead: (value) => map(parseSeat(value, names), (seat) => ({ type: 'set-lead', seat })) },
    player: {
      space: (seat, value) =>
        map(parseWhole(value, 'A space', 0, 999_999), (space) => ({ type: 'set-space', seat, space })),
    },
  });
}

export function parse(line: string, state: State): Actions | undefined {
  const { names } = state.race;
  const [word, rest] = splitCommand(line);
  switch (word) {
    case 'target':
      return parseThrow(word, rest.replace(/(?<=\d) ?[x×*] ?(?=\d)/, ' '));
    case 'roll':
    case 'hit':
      return parseThrow(word, rest);
    case 'rps':
      return parseSigns(rest);
    case 'winner':
    case 'swap':
      return map(parseSeat(parseSeat(rest, names).ok ? rest : rest.replace(/^with /, ''), names), (seat) => [
        { type: word, seat },
      ]);
    case 'blackjack':
    case 'stand':
    case 'pass':
      return alone(word, rest, [{ type: word }]);
    case 'set':
      return map(parseCorrection(rest, names), (action) => [action]);
    default: {
      if (looksLikeDice(line) || /^[⚀-⚅]/.test(line)) return parseBareDice(line, state);
      const { phase } = state.stage;
      const signs = phase === 'tie' ? parseSigns(line) : undefined;
      if (signs?.ok) return signs;
      // Only a whole name, so that a mistyped command is never taken for a choice.
      const seat = names.map(fold).indexOf(line);
      if (seat < 0 || (phase !== 'tie' && phase !== 'swap')) return undefined;
      return ok([{ type: phase === 'tie' ? 'winner' : 'swap', seat }]);
    }
  }
}

/** Players go by seat number, which no name can be mistaken for. */
export function format(action: Action): string {
  switch (action.type) {
    case 'target':
    case 'roll':
    case 'hit':
      return `${action.type} ${formatDice(action.dice)}`;
    case 'rps':
      return `rps ${action.signs.join(' ')}`;
    case 'winner':
    case 'swap':
      return `${action.type} ${action.seat + 1}`;
    case 'blackjack':
    case 'stand':
    case 'pass':
      return action.type;
    case 'set-space':
      return `set ${action.seat + 1} space ${action.space}`;
    case 'set-lead':
      return `set lead ${action.seat + 1}`;
  }
}
