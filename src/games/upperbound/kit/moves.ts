import type { Dice } from '../../../core/dice.js';
import { signed } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import { diceRow } from '../../../print/art/dice.js';
import { WHITE } from '../../../print/art/ink.js';
import { segment } from '../../../print/art/paths.js';
import { box, type Size } from '../../../print/geometry.js';
import type { Facts } from '../../../print/prose/templates.js';
import type { Studio } from '../../../print/studio.js';
import type { Rules } from '../declarations.js';
import { stepsFor } from '../steps.js';
import { ICONS } from './icons.js';
import { letter, lined, stepped } from './paint.js';
import { NAVY, RED } from './palette.js';

/** One thing that may happen to a player in a round. */
export interface Move {
  readonly art: Art;
  readonly name: string;
  readonly effect: string;
  /** The effect in a sign or a word. */
  readonly short: string;
}

/** The rules as every phrase and template is told them. */
export function ruleFacts(rules: Rules): Facts {
  return {
    ...rules,
    swaps: rules.swap !== 'off',
    nearest: rules.swap === 'nearest',
    losersBack: rules.losers === 'back',
    exact: rules.exactSteps > 0,
    rerolls: rules.reroll === 'one',
  };
}

/** The pictures for moves that no roll can show. */
export function moveIcons(studio: Studio): Record<'reroll' | 'won' | 'exact' | 'bust' | 'lost', Art> {
  const icon = (name: keyof typeof ICONS): Art => studio.icon(ICONS[name], RED);
  const won = studio.drawing('trophy', studio.ink.solid(RED, 4));
  return { reroll: icon('again'), won, exact: icon('target'), bust: icon('burst'), lost: icon('anchor') };
}

export function movesOf(studio: Studio, rules: Rules): Move[] {
  const facts = ruleFacts(rules);
  const dice = (roll: Dice): Art => diceRow(studio, roll);
  const icons = moveIcons(studio);
  const move = (key: string, art: Art, steps?: number): Move => ({
    art,
    name: studio.phrase(`special-${key}`, facts),
    effect: studio.phrase(`special-${key}-effect`, facts),
    short: steps === undefined ? studio.phrase(`special-${key}-short`, facts) : signed(steps),
  });
  return [
    rules.reroll === 'one' && move('reroll', icons.reroll),
    move('won', icons.won, stepsFor(rules, 'win')),
    rules.exactSteps > 0 && move('exact', icons.exact, stepsFor(rules, 'exact')),
    move('triple', dice([3, 3, 3]), stepsFor(rules, 'triple')),
    rules.swap !== 'off' && move('even', dice([2, 4, 6])),
    move('odd', dice([1, 5, 3]), stepsFor(rules, 'odd')),
    move('bust', icons.bust, stepsFor(rules, 'bust')),
    move('lost', icons.lost, stepsFor(rules, 'lost')),
  ].filter((one) => one !== false);
}

/** The moves in two columns, on a plaque for the foot of the board. */
export function moveChart(studio: Studio, rules: Rules, { width, height }: Size, scale: number): Art {
  const { ink } = studio;
  const moves = movesOf(studio, rules);
  const rows = Math.ceil(moves.length / 2);
  const [column, row] = [(width - 6) / 2, (height - 3) / rows];
  const sketch = studio
    .sketch(width, height)
    .path(stepped(box(0, 0, width, height), 0.9), { ...lined(ink, WHITE, 1, 0.5), join: 'miter' })
    .path(segment(width / 2 + 1, 3, width / 2 + 1, height - 3), { stroke: ink.line(NAVY, 0.5), width: 0.2 });
  const [line, size] = [Math.min(4.2, row / 2), rows > 3 ? 9 : 10];
  for (const [index, { art, name, effect }] of moves.entries()) {
    const [x, y] = [2.4 + Math.floor(index / rows) * (column + 3.2), 1.5 + ((index % rows) + 0.5) * row];
    const what = 'a move on the board';
    sketch.frame(art, box(x, y - 3.1, 14, 6.2));
    letter(sketch, scale, name, box(x + 15.4, y - line, column - 15.8, line), { size, face: 'bold', what });
    letter(sketch, scale, effect, box(x + 15.4, y, column - 15.8, line), { size: size - 0.5, what });
  }
  return sketch.done();
}
