import type { DeckRow } from '../../../../core/design/deck.js';
import { at } from '../../../../core/lists.js';
import type { Studio } from '../../../../print/studio.js';
import { type CardType, cardOf, HIGHEST_STAND_IN, hasType, SUITS } from '../../cards.js';
import { effectsOf } from '../../effects/carry-out.js';
import type { Effect } from '../../effects/effect.js';
import { describeEffects } from '../../effects/sentences.js';
import type { Rules } from '../../rules/declarations.js';
import { cardCost } from '../../rules/rulebook.js';
import { SCENES } from './scenery/scenes.js';
import { sceneFor, sceneNameFor } from './scenery/special-scenes.js';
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
  /** A ruling that the card's effects need, where there is room for it. */
  readonly reminder?: string;
  readonly standIn?: string;
}

/** Values past the last scene take this many of the strongest in turn. */
const STRONGEST = 3;
/** Written words of more characters than this are set as a deck's own text is, which may take the picture's room. */
const LONGEST_EFFECT = 100;

/** From 1. It follows from the card alone, so that changing one card never means reprinting another. */
function sceneNumber({ type, value }: CardEntry): number {
  const { length } = SCENES[type];
  return value <= length ? value : length - STRONGEST + 1 + ((value - length - 1) % STRONGEST);
}

export function sceneOf(row: CardEntry): Scene {
  return sceneFor(effectsOf(row.does, 'card')) ?? at(SCENES[row.type], sceneNumber(row) - 1);
}

/** The first of these that a card needs. */
function reminderOf(studio: Studio, rules: Rules, effects: readonly Effect[]): string | undefined {
  const uses = (type: Effect['type']): boolean => effects.some((effect) => effect.type === type);
  const needed = {
    push: uses('push') && hasType(rules.deck, 'shield'),
    shift: uses('shift'),
    rank: effects.some((effect) => 'who' in effect && (effect.who === 'leader' || effect.who === 'last')),
    skip: uses('skip'),
    steal: uses('steal'),
    swap: uses('swap'),
  };
  const key = Object.entries(needed).find(([, isNeeded]) => isNeeded)?.[0];
  return key && flourish(studio, `reminder-${key}`);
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
  const effects = effectsOf(row.does, 'card');
  const written = text || effects.length === 0 ? undefined : describeEffects(rules, effects);
  const isLong = written !== undefined && written.length > LONGEST_EFFECT;
  const scene = type === 'special' ? sceneNameFor(effects) : sceneNumber(row);
  const ours = (part: string): string | undefined =>
    showsScene && scene !== undefined && !row.title && text === undefined
      ? flourish(studio, `${part}-${type}-${scene}`)
      : undefined;
  const title = row.title || ours('name');
  const suit = type === 'special' || value > HIGHEST_STAND_IN ? undefined : SUIT_SIGNS[SUITS[type]];
  return {
    id,
    ...numbers,
    title: title ?? kind,
    kind: title && numbers.value !== undefined ? kind : undefined,
    effect:
      type === 'special' && (text || isLong) ? undefined : (written ?? studio.phrase(`card-${type}-effect`, facts)),
    text: isLong ? written : text,
    flavour,
    markup: rules.markup,
    ourFlavour: flavour || type === 'special' ? undefined : ours('flavour'),
    reminder: written && !isLong && !flavour ? reminderOf(studio, rules, effects) : undefined,
    standIn: suit && studio.phrase('card-stand-in', { card: `${value === 1 ? 'A' : value}${suit}` }),
  };
}
