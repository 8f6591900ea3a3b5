import { at } from '../../../../core/lists.js';
import type { Art, Picture } from '../../../../print/art/art.js';
import type { CardArt, CardFace, CardPlan } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { CARD_TYPES, hasType } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { aids } from './aids.js';
import { back, designersBack } from './back.js';
import { front } from './front.js';
import { stockOf } from './stock.js';
import type { CardEntry } from './wording.js';
import { blankFront, miniature } from './wordless.js';

export function card(
  studio: Studio,
  rules: Rules,
  { size, bleed, version, pictures }: CardPlan,
  index: number,
): CardFace {
  const stock = stockOf(size, bleed);
  return {
    ...front(studio, rules, at(rules.deck, index), stock, { version, picture: pictures.cards?.[index] }),
    back: designersBack(studio, pictures.backs?.[index], stock),
  };
}

export function cards(studio: Studio, rules: Rules, plan: CardPlan): CardArt {
  const { size, bleed, players, pictures } = plan;
  const stock = stockOf(size, bleed);
  let shared: Picture | undefined;
  return {
    faces: rules.deck.map((_, index) => card(studio, rules, plan, index)),
    // Drawn only when it is printed.
    get back() {
      shared ??= back(studio, rules.title, stock, pictures.back);
      return shared;
    },
    aids: aids(studio, rules, stock, players),
    spares: CARD_TYPES.filter((type) => type === 'special' || hasType(rules.deck, type)).map((type) => ({
      get art() {
        return studio.once(`spare ${type} ${size.width} ${size.height} ${bleed}`, () =>
          blankFront(studio, type, stock),
        );
      },
      alt: studio.phrase('card-spare-alt'),
    })),
  };
}

/** For figures: a standard card with no words but its value, which is legible down to 14 mm wide, or a `largeCost`. */
export function sampleCard(studio: Studio, rules: Rules, row: CardEntry, largeCost = false): Art {
  return miniature(studio, rules, row, stockOf(), largeCost);
}

/** For figures: the standard back, without its title. */
export function cardBack(studio: Studio): Art {
  return back(studio, undefined, stockOf()).art;
}
