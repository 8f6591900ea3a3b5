import type { DeckRow } from '../../../../core/design/deck.js';
import { at } from '../../../../core/lists.js';
import type { Studio } from '../../../../print/studio.js';
import { type CardType, cardOf, HIGHEST_STAND_IN, SUITS } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { cardCost } from '../../rules/rulebook.js';
import { SCENES } from './scenery/scenes.js';
import type { Scene } from './scenery/stage.js';

const SUIT_SIGNS = { hearts: '♥', spades: '♠', diamonds: '♦' } as const;

export type CardEntry = DeckRow<CardType>;

/** All that a front says. */
export interface Wording {
  readonly id: string;
  /** Each is left out where it would tell a player nothing. */
  readonly value?: number;
  readonly cost?: number;
  /** On the ribbon. */
  readonly title: string;
  /** The type and value, when the title is something else. */
  readonly kind?: string;
  readonly effect?: string;
  /** The deck's own, as is the flavour. */
  readonly text?: string;
  readonly flavour?: string;
  /** Whether those two are marked up. */
  readonly markup?: boolean;
  readonly ourFlavour?: string;
  readonly standIn?: string;
}

/** Values past the last scene take this many of the strongest in turn. */
const STRONGEST = 3;

/** From 1. It follows from the card alone, so that changing one card never means reprinting another. */
function sceneNumber({ type, value }: CardEntry): number {
  const { length } = SCENES[type];
  return value <= length ? value : length - STRONGEST + 1 + ((value - length - 1) % STRONGEST);
}

export function sceneOf(row: CardEntry): Scene {
  return at(SCENES[row.type], sceneNumber(row) - 1);
}

/** A phrase that play doesn't need, so a translation that lacks it goes without, rather than have English. */
export function flourish(studio: Studio, key: string): string | undefined {
  const wanted = studio.isReworded(key) || /^en\b/i.test(studio.phrase('language'));
  return (wanted && studio.phrase(key)) || undefined;
}

/** The numbers on a front. A special card with a cost of its own has a value only for its id, and if free shows neither. */
export function numbersOf(rules: Rules, { type, value, cost: own }: CardEntry): Pick<Wording, 'value' | 'cost'> {
  const cost = cardCost(rules, cardOf(type, value));
  if (type !== 'special' || own === undefined) return { value, cost };
  return cost === 0 ? {} : { cost };
}

/** Our name and flavour belong to our scene, and give way to a designer's title, text or picture. */
export function wordingOf(studio: Studio, rules: Rules, row: CardEntry, showsScene: boolean): Wording {
  const { type, value, text, flavour } = row;
  const id = cardOf(type, value);
  const cost = cardCost(rules, id);
  const numbers = numbersOf(rules, row);
  const facts = { value, cost, hexes: rules.push === 'hexes' };
  const kind = studio.phrase(`card-${type}`, facts);
  const ours = (part: string): string | undefined =>
    showsScene && type !== 'special' && !row.title && text === undefined
      ? flourish(studio, `${part}-${type}-${sceneNumber(row)}`)
      : undefined;
  const title = row.title || ours('name');
  const suit = type === 'special' || value > HIGHEST_STAND_IN ? undefined : SUIT_SIGNS[SUITS[type]];
  return {
    id,
    ...numbers,
    title: title ?? kind,
    kind: title && numbers.value !== undefined ? kind : undefined,
    effect: type === 'special' && text ? undefined : studio.phrase(`card-${type}-effect`, facts),
    text,
    flavour,
    markup: rules.markup,
    ourFlavour: flavour ? undefined : ours('flavour'),
    standIn: suit && studio.phrase('card-stand-in', { card: `${value === 1 ? 'A' : value}${suit}` }),
  };
}
