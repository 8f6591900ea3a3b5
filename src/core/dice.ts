import * as v from 'valibot';
import { err, ok, type Result } from './result.js';
import { counted } from './words/phrases.js';
import { fold, quoted } from './words/text.js';

export const FACES = [1, 2, 3, 4, 5, 6] as const;
export type Face = (typeof FACES)[number];
export type Dice = readonly Face[];
/** Dice as a player sees them. Null, typed `x`, is a die whose face doesn't matter and wasn't given. */
export type SeenDice = readonly (Face | null)[];

/** Pips on a three-by-three grid, counted along the rows. */
export const PIPS: Readonly<Record<Face, readonly number[]>> = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};

export function diceSchema(least: number, most = least): v.GenericSchema<Dice> {
  return v.pipe(v.array(v.picklist(FACES)), v.minLength(least), v.maxLength(most));
}

/** Every ordered roll of so many dice, each as likely as any other. */
export function allRolls(count: number): Dice[] {
  return count === 0 ? [[]] : allRolls(count - 1).flatMap((dice) => FACES.map((face) => [...dice, face]));
}

export function formatDice(dice: SeenDice): string {
  return dice.map((face) => face ?? 'x').join(' ');
}

const SEPARATORS = /[\s,;+/()[\]{}-]/g;

/** Whether folded text is nothing but digits and what may stand between dice. */
export function looksLikeDice(text: string): boolean {
  return /^\d+$/.test(text.replace(SEPARATORS, ''));
}

/** Reads any number of dice: `44223`, `4 4 2 2 3`, `(4,4,2,2)+3`. */
export function parseDice(typed: string): Result<Dice, string> {
  const text = fold(typed).replace(/[⚀-⚅]/g, (pips) => String(pips.charCodeAt(0) - 0x267f));
  const dice: Face[] = [];
  for (const character of text.replace(SEPARATORS, '')) {
    const face = FACES.find((candidate) => String(candidate) === character);
    if (face === undefined) return err(`A die shows 1 to 6, not ${quoted(character)}.`);
    dice.push(face);
  }
  return ok(dice);
}

/** Reads a roll of a known size. `need` opens the refusal: "A roll is 3 dice". */
export function parseRoll(typed: string, counts: readonly number[], need: string): Result<Dice, string> {
  const dice = parseDice(typed);
  if (!dice.ok || counts.includes(dice.value.length)) return dice;
  return err(`${need}, and you typed ${counted(dice.value.length, 'die', 'dice')}.`);
}
