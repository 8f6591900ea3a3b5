import { type Dice, looksLikeDice, parseDice, parseRoll } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import type { PlayerId, Seated } from '../../../core/players/seating.js';
import { collect, err, map, ok } from '../../../core/result.js';
import { counted } from '../../../core/words/phrases.js';
import { didYouMean } from '../../../core/words/suggest.js';
import { fold, quoted } from '../../../core/words/text.js';
import {
  alone,
  type Parsed,
  parseAfterPlayer,
  parsePlayer,
  parseSet,
  parseWhole,
  splitCommand,
} from '../../../referee/grammar.js';
import { parseWinners } from '../../../referee/seating.js';
import { type Action, isRolling, type Rolling, SIGNS, type Sign } from '../actions.js';
import { THROWS } from '../choices.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from '../dice.js';
import type { State } from '../state.js';

type Actions = Parsed<readonly Action[]>;

const NEEDS = { target: 'The target is 2 dice', roll: 'A roll is 3 dice', hit: 'A hit is 1 to 3 dice' };

function parseThrow(type: keyof typeof THROWS, typed: string): Actions {
  return map(parseRoll(typed, THROWS[type], NEEDS[type]), (dice) => [{ type, dice }]);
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
  const present = race.players.flatMap(({ away }, seat) => (away ? [] : seat));
  const players = present.length;
  const waiting = stage.phase === 'roll' ? present.filter((seat) => !stage.rolls[seat]).length : 0;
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

function parseCorrection(typed: string, players: readonly Seated[]): Parsed<Action> {
  return parseSet<Action>(typed, players, {
    example: `set ${players[0]?.name} space 3`,
    table: { lead: (value) => map(parsePlayer(value, players), (player) => ({ type: 'set-lead', player })) },
    player: {
      space: (player, value) =>
        map(parseWhole(value, 'A space', 0, 999_999), (space) => ({ type: 'set-space', player, space })),
    },
  });
}

/** What follows a word about one player's three dice, after that player's name if it has one. */
function parseRolling(word: string, typed: string): Parsed<Rolling> {
  if (word === 'keep') return alone(word, typed, { type: word });
  if (word === 'roll') return map(parseRoll(typed, THROWS.roll, NEEDS.roll), (dice) => ({ type: word, dice }));
  return map(parseRoll(typed.replace(/^(the|a) /, ''), [1], 'Give the face of the 1 die to roll again'), (dice) => ({
    type: 'reroll',
    face: at(dice, 0),
  }));
}

function parseNamedRolling(word: string, rest: string, { race }: State): Actions {
  const unnamed = parseRolling(word, rest);
  if (unnamed.ok || !/^\D/.test(rest) || /^[([{⚀-⚅]/.test(rest)) return map(unnamed, (action) => [action]);
  return parseAfterPlayer(rest, race.players, (player, after) =>
    map(parseRolling(word, after), (action) => [{ ...action, player }]),
  );
}

/** From a seat of their own, a player's three dice are theirs, whoever is due. */
export function parse(line: string, state: State, viewer?: PlayerId): Actions | undefined {
  const actions = parseLine(line, state);
  const [action, another] = actions?.ok ? actions.value : [];
  const isOwn = viewer !== undefined && action && !another && isRolling(action) && action.player === undefined;
  return isOwn ? ok([{ ...action, player: viewer }]) : actions;
}

function parseLine(line: string, state: State): Actions | undefined {
  const { players } = state.race;
  const [word, rest] = splitCommand(line);
  switch (word) {
    case 'roll':
    case 'reroll':
    case 'keep':
      return parseNamedRolling(word, rest, state);
    case 'target':
      return parseThrow(word, rest.replace(/(\d) ?[x×*] ?(?=\d)/, '$1 '));
    case 'hit':
      return parseThrow(word, rest);
    case 'rps':
      return parseSigns(rest);
    case 'winner':
    case 'swap':
      return map(parsePlayer(parsePlayer(rest, players).ok ? rest : rest.replace(/^with /, ''), players), (player) => [
        { type: word, player },
      ]);
    case 'blackjack':
    case 'stand':
    case 'pass':
      return alone(word, rest, [{ type: word }]);
    case 'win':
      return map(parseWinners(rest, players), (winners) => [{ type: 'set-winners', players: winners }]);
    case 'set':
      return map(parseCorrection(rest, players), (action) => [action]);
    default: {
      if (looksLikeDice(line) || /^[⚀-⚅]/.test(line)) return parseBareDice(line, state);
      const { phase } = state.stage;
      const signs = phase === 'tie' ? parseSigns(line) : undefined;
      if (signs?.ok) return signs;
      // Only a whole name, so that a mistyped command is never taken for a choice.
      const player = players.find(({ name }) => fold(name) === line)?.id;
      if (player === undefined || (phase !== 'tie' && phase !== 'swap')) return undefined;
      return ok([{ type: phase === 'tie' ? 'winner' : 'swap', player }]);
    }
  }
}
