import { at } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import type { Studio } from '../../../../print/studio.js';
import type { Deck } from '../../cards.js';
import type { Rules } from '../../rules.js';
import { cards } from '../cards.js';

const PLAN = { size: { width: 63, height: 88 }, bleed: 0, pictures: {} };

export function sampleCard(studio: Studio, rules: Rules, row: Deck[number]): Art {
  return at(cards(studio, { ...rules, deck: [row] }, PLAN).faces, 0).art;
}

export function cardBack(studio: Studio, rules: Rules): Art {
  return cards(studio, { ...rules, deck: rules.deck.slice(0, 1) }, PLAN).back.art;
}
