import { at } from '../../../../core/lists.js';
import { PAWNS, type Pawn } from '../../../../core/players/pawns.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { die } from '../../../../print/art/dice.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, shrunk } from '../../../../print/geometry.js';
import type { Figures } from '../../../../print/prose/blocks.js';
import type { Studio } from '../../../../print/studio.js';
import { CARD_TYPES, type CardType } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { TILE, tile } from '../board/terrain.js';
import { cardBack, sampleCard } from '../cards/index.js';
import { energyIcon } from '../emblems.js';
import { cellCentre } from '../hexes.js';
import { CARD_HUES, PALETTE } from '../palette.js';
import { mat } from '../pieces/mat.js';
import { energyCoin, homeMarker, keyPiece, pawnFace } from '../pieces/small-pieces.js';
import { medallion } from '../woodland/animals.js';
import { legibleAt } from './legible.js';
import { smallBoard } from './overview.js';

/** Something laid on the table: its middle, its width, and how far it is turned. */
type Laid = readonly [art: Art, x: number, y: number, width: number, turn?: number];

const HEIGHT = 16;
/** Under a card, for its type's name. */
const NAME = 4.4;
/** The steps of a turn are pictured larger than the components. */
const STEP_SCALE = 1.3;
const HOURGLASS =
  'M5 1.5h14V4h-1.5c0 4-2.5 6-4 8 1.5 2 4 4 4 8H19v2.5H5V20h1.5c0-4 2.5-6 4-8-1.5-2-4-4-4-8H5zM8.5 4c0 1.3.4 2.4 1 3.4h5c.6-1 1-2.1 1-3.4zM12 13.5c-1.2 1.6-3 3.3-3.4 5.5l3.4-2 3.4 2c-.4-2.2-2.2-3.9-3.4-5.5z';

/** The small pictures of components and of a turn, by the names that the template uses. */
export function vignettes(studio: Studio, rules: Rules, pawns: readonly Pawn[]): Figures {
  const { ink } = studio;
  const [red, blue] = PAWNS;
  const lay = (width: number, things: readonly Laid[], height = HEIGHT): Art => {
    const sketch = studio.sketch(width, height);
    // A narrow page shows a picture a little smaller still.
    for (const [art, x, y, wide, turn] of things)
      sketch.stamp(legibleAt(art, (0.8 * wide) / art.width), x, y, wide, turn);
    return sketch.done();
  };
  const large = (art: Art): Art =>
    studio
      .sketch(art.width * STEP_SCALE, art.height * STEP_SCALE)
      .put(art, 0, 0, { scale: STEP_SCALE })
      .done();
  const cut = (art: Art): Art =>
    studio
      .sketch(art.width, art.height)
      .rect(
        shrunk(art, 0),
        { fill: WHITE, stroke: ink.line(PALETTE.sepia, 0.7), width: art.width / 70 },
        art.width / 24,
      )
      .put(art, 0, 0)
      .done();
  const card = (type: CardType, withCost = false): Art =>
    studio.once(`small card ${type} ${withCost}`, () => {
      const rows = rules.deck.filter((row) => row.type === type);
      const row = rows[Math.floor((rows.length - 1) / 2)] ?? at(rules.deck, 0);
      return cut(sampleCard(studio, rules, row, withCost));
    });
  const back = (): Art => studio.once('small back', () => cut(cardBack(studio)));
  const types = CARD_TYPES.filter((type) => rules.deck.some((row) => row.type === type));
  const fan = (cards: readonly Art[], x: number, y: number, width: number): Laid[] =>
    cards.map((art, index) => {
      const out = index - (cards.length - 1) / 2;
      return [art, x + out * width * 0.46, y + Math.abs(out) * width * 0.08, width, out * 13];
    });
  const coins = (x: number, y: number): Laid[] => [
    [energyCoin(studio), x - 3.6, y + 2.6, 8.4, -14],
    [energyCoin(studio), x + 3.8, y + 2.2, 8.4, 12],
    [energyCoin(studio), x, y - 2.8, 8.4],
  ];
  const dice = (x: number): Laid[] => [
    [die(studio, 4), x - 6.6, 4.6, 6, -12],
    [die(studio, 4), x, 4, 6, 6],
    [die(studio, 2), x - 6, 11.6, 6, 10],
    [die(studio, 5), x + 0.8, 11, 6, -8],
    [die(studio, 6, true), x + 7.4, 7.6, 6.4, 16],
  ];
  const steps = (): Art => {
    const sketch = studio.sketch(24, 12);
    const [from, to] = [cellCentre([1, 1], 8), cellCentre([3, 1], 8)];
    for (const column of [1, 2, 3]) {
      const { x, y } = cellCentre([column, 1], 8);
      sketch.place(tile(studio, 'grass', column), x, y, { scale: 8 / TILE });
    }
    arrow(
      sketch,
      from,
      { ...to, x: to.x + 4, y: to.y - 2 },
      { colour: ink.line(PALETTE.brick), bend: 0.36, clear: 3.6 },
    );
    return sketch.stamp(medallion(studio, red), from.x, from.y, 7).done();
  };
  return {
    players: () => lay(5, [[medallion(studio, red), 2.5, 2.5, 5]], 5),
    time: () => studio.icon(HOURGLASS, { fill: ink.shade(PALETTE.sepia) }),
    energy: () => energyIcon(studio),
    map: () => {
      const board = smallBoard(studio, rules);
      return lay(21, [[board, 10.5, 8, Math.min(21, (HEIGHT * board.width) / board.height)]]);
    },
    deck: () => lay(21, fan([back(), ...types.slice(0, 2).map((type) => card(type))], 10.5, 7.6, 9.4)),
    pawns: () =>
      lay(21, [
        [pawnFace(studio, blue, 10), 4.6, 8, 7.4, -6],
        [pawnFace(studio, red, 10), 10.4, 7.6, 7.8, 3],
        [cut(homeMarker(studio, red, 10)), 17, 11.6, 7, 8],
      ]),
    keys: () =>
      lay(21, [
        ...(rules.keys === 1 ? [] : [[cut(keyPiece(studio, 2, 10)), 14, 6.4, 9.4, 12] as const]),
        [cut(keyPiece(studio, 1, 10)), 7, 9.6, 9.4, -8],
      ]),
    tokens: () => lay(21, coins(10.5, 8)),
    mats: () => lay(21, [[cut(mat(studio, at(pawns, 0)).art), 10.5, 8, 18.4]]),
    dice: () => lay(21, dice(10)),
    roll: () => large(lay(21, dice(10))),
    take: () => large(lay(17, coins(8.5, 8))),
    play: () =>
      large(
        lay(33, [
          [card(at(types, 0)), 6, 8, 10, -8],
          [steps(), 22.6, 8.6, 21],
        ]),
      ),
    draw: () => large(lay(24, fan([back(), back(), back()], 12, 7.6, 9.6))),
    cards: () => {
      const pitch = Math.min(27, 84 / types.length);
      const laid = types.map(
        (type, index): Laid => [card(type, true), (index + 0.5) * pitch, pitch * 0.66, pitch * 0.9],
      );
      const row = lay(types.length * pitch, laid, pitch * 1.32);
      const sketch = studio.sketch(row.width, row.height + NAME).put(row, 0, 0);
      for (const [index, type] of types.entries()) {
        const style = { size: 9.5, face: 'bold', align: 'middle', colour: ink.heading(CARD_HUES[type]) } as const;
        sketch.fit(studio.phrase(`type-${type}`), box(index * pitch, row.height, pitch, NAME), style);
      }
      return sketch.done();
    },
  };
}
