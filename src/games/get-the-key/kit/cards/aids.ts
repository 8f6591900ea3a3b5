import { range } from '../../../../core/lists.js';
import { PAWNS, type Pawn } from '../../../../core/players/pawns.js';
import { Problem } from '../../../../core/problem.js';
import type { Art } from '../../../../print/art/art.js';
import { pawnName } from '../../../../print/art/pieces.js';
import { type Box, box } from '../../../../print/geometry.js';
import type { ExtraCard } from '../../../../print/kit.js';
import { readProse } from '../../../../print/prose/blocks.js';
import { proseOnCards } from '../../../../print/prose/cards.js';
import { teaching } from '../../../../print/prose/lessons.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_BODY, SMALLEST_TYPE } from '../../../../print/text/fit.js';
import type { Rules } from '../../rules/declarations.js';
import { mostPlayers } from '../../rules/rulebook.js';
import { markFigures } from '../board/marks.js';
import { sheetFacts } from '../facts.js';
import { houseLessons } from '../house-rules.js';
import { PALETTE } from '../palette.js';
import { animal } from '../woodland/animals.js';
import { payFigure, pushCompass } from './aid-figures.js';
import { aidBack } from './back.js';
import { border, ruleOff, withBleed } from './border.js';
import type { Stock } from './stock.js';
import { flourish } from './wording.js';

const HEAD = 7.4;
const MOST_CARDS = 8;
/** A card with this much height for words, as a tarot card has, takes the fuller text by itself. */
const TALL = 88;

function textArea({ panel, unit }: Stock): Box {
  const [side, top] = [1.7 * unit, (HEAD + 0.9) * unit];
  return box(panel.x + side, panel.y + top, panel.width - 2 * side, panel.height - top - unit);
}

/** An aid takes more cards before its type goes under the least. On small cards it may shrink with them. */
function aidText(studio: Studio, rules: Rules, stock: Stock): readonly Art[] {
  const least = Math.min(SMALLEST_BODY, stock.body);
  const floor = Math.max(SMALLEST_TYPE, least * Math.min(1, stock.unit / 0.85));
  const facts = sheetFacts(rules);
  const { house, lessons } = houseLessons(studio, rules, 'aid');
  const space = textArea(stock);
  for (const count of range(1, MOST_CARDS)) {
    const markdown = studio.markdown('get-the-key/aid', {
      ...facts,
      house,
      // House rules take the room that the fuller text would.
      roomy: lessons.length === 0 && (count > 1 || space.height > TALL * stock.unit),
    });
    const smallest = count === 1 ? least : count < 4 ? floor : SMALLEST_TYPE;
    for (
      let size = Math.max(least, stock.body - 1);
      size >= smallest;
      size = size > smallest ? Math.max(smallest, size - 0.5) : 0
    ) {
      const prose = readProse(studio, teaching(studio, markdown, lessons), {
        ...markFigures(studio, rules),
        pay: (width) => payFigure(studio, rules, width, size),
        compass: (width) => pushCompass(studio, rules, width, size),
      });
      const cards = proseOnCards(studio, prose, { hue: PALETTE.sepia, space, cards: count, size });
      if (cards) return cards;
    }
  }
  throw new Problem(
    `There is no room for the player aid, even on ${MOST_CARDS} cards at ${SMALLEST_TYPE} pt. Shorten its template.`,
  );
}

function aidFront(studio: Studio, pawn: Pawn, text: Art, title: string, stock: Stock): Art {
  const { ink } = studio;
  const { width, height, unit, panel } = stock;
  const [head, side] = [HEAD * unit, 6 * unit];
  const area = textArea(stock);
  const sketch = studio
    .sketch(width, height)
    .put(border(studio, 'aid', pawn.colour, stock), 0, 0)
    .rect({ ...panel, height: head }, { fill: ink.tint(PALETTE.parchment, 1) }, unit)
    .path(`M${panel.x} ${panel.y + head}h${panel.width}`, { stroke: ink.line(pawn.colour), width: 0.25 })
    .frame(animal(studio, pawn), box(area.x, panel.y + 0.8 * unit, side, side))
    .frame(animal(studio, pawn), box(area.x + area.width - side, panel.y + 0.8 * unit, side, side), { mirror: true })
    .fit(title, box(area.x + side + 1, panel.y + 0.3, area.width - 2 * side - 2, head - 0.4), {
      size: 12.5 * unit,
      face: 'logo',
      align: 'middle',
      shortenAt: SMALLEST_TYPE,
      what: "the player aid's title",
    })
    .put(text, area.x, area.y);
  return withBleed(studio, ruleOff(studio, sketch, pawn.colour, stock).done(), stock);
}

/** Each player's cards together. */
export function aids(studio: Studio, rules: Rules, stock: Stock, players = mostPlayers(rules)): ExtraCard[] {
  const texts = aidText(studio, rules, stock);
  return PAWNS.slice(0, players).flatMap((pawn) => {
    const name = pawnName(studio, pawn);
    const reverse = (): Art => aidBack(studio, pawn.colour, animal(studio, pawn), stock);
    const back = {
      get art() {
        return studio.once(`aid back ${pawn.name} ${stock.width} ${stock.height}`, reverse);
      },
      alt: studio.phrase('aid-back-alt', { name }),
    };
    return texts.map((text, index) => {
      const title = flourish(studio, index === 0 ? 'aid-title' : 'aid-title-more') ?? name;
      const art = aidFront(studio, pawn, text, title, stock);
      const id = pawn.name.toLowerCase() + (texts.length > 1 ? `-${index + 1}` : '');
      return { id, art, alt: `${studio.phrase('aid-alt', { name })}. ${wordsOn(text)}`, back };
    });
  });
}

/** A card is one figure to a screen reader, so its words go into its description. */
function wordsOn({ marks }: Art): string {
  const words = marks.map((mark) =>
    mark.kind === 'label' ? mark.words : mark.kind === 'inset' ? (mark.tag?.alt ?? '') : '',
  );
  return words.join(' ').replace(/\s+/g, ' ').trim();
}
