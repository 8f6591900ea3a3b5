import { plainWords } from '../../../core/design/markup.js';
import type { SeenDice } from '../../../core/dice.js';
import { counted, listed } from '../../../core/words/phrases.js';
import { tidy } from '../../../core/words/text.js';
import { type Card, rowOf, SIGNS } from '../cards.js';
import { type RollOutcome, resolveRoll } from '../dice.js';
import { cardEffects } from '../effects/carry-out.js';
import { describeEffects } from '../effects/sentences.js';
import type { Rules } from '../rules/declarations.js';

function matchWords({ matches }: RollOutcome): string {
  const [first, second] = matches;
  if (first === undefined) return 'no match';
  if (second) return `pairs of ${first.face} and ${second.face}`;
  return first.count === 2 ? `a pair of ${first.face}s` : `${first.count === 3 ? 'three' : 'four'} ${first.face}s`;
}

const TOO_LOW = { 'at-least': 'is below', exceeds: 'is not above', equals: 'is not' } as const;

/** `pairs of 4 and 2: +6 energy, 2 free steps.`, with the reason when the steps fall short of a match. */
export function describeRoll(rules: Rules, dice: SeenDice, outcome: RollOutcome): string {
  const { energy, steps, matches } = outcome;
  const gains = `${energy > 0 ? `+${energy}` : 'no'} energy, ${steps > 0 ? counted(steps, 'free step') : 'no free steps'}`;
  const missed = matches.map(({ face }) => face).filter((face) => face > steps);
  const why =
    missed.length > 0 ? ` The movement die, ${dice.at(-1)}, ${TOO_LOW[rules.freeMove]} ${listed(missed, 'or')}.` : '';
  const bare = resolveRoll({ ...rules, leastEnergy: 0, leastSteps: 0 }, dice);
  const floors = [energy > bare.energy && `${energy} energy`, steps > bare.steps && counted(steps, 'step')];
  const least = listed(floors.filter((floor) => floor !== false));
  return `${matchWords(outcome)}: ${gains}.${why}${least && ` Every roll gives at least ${least}.`}`;
}

/** A card's id, with its title if the design gives one. */
export function cardLabel(rules: Rules, card: Card): string {
  const title = rowOf(rules.deck, card)?.title;
  return title ? `${card} (${tidy(title)})` : card;
}

/** What a special card does: its own text, or else a sentence written from its effects. */
export function specialText(rules: Rules, card: Card): string {
  const written = rowOf(rules.deck, card)?.text ?? '';
  const text =
    tidy(rules.markup ? plainWords(written, SIGNS) : written) || describeEffects(rules, cardEffects(rules.deck, card));
  return text ? `"${text}"` : 'it has no text';
}
