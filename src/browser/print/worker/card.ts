// The jobs of the Design screen's table of cards.

import { stampOf } from '../../../core/design/editions.js';
import type { PictureRef } from '../../../core/design/pictures.js';
import type { BaseRules } from '../../../core/design/rules.js';
import { demand } from '../../../core/problem.js';
import { type DeckTable, tableOf } from '../../../formats/deck/table.js';
import { readSheets } from '../../../formats/deck-file.js';
import { findGame } from '../../../games/index.js';
import { unplanned } from '../../../print/files/parts.js';
import type { Size } from '../../../print/geometry.js';
import { type Images, loadImages } from '../../../print/pictures/load.js';
import { optionsFrom } from '../../../print/settings.js';
import { openStudio } from '../../../print/studio.js';
import { writeSvg } from '../../../print/writers/svg.js';
import type { Order, PageCalls } from '../messages.js';
import { openOrder } from './design.js';
import { chosenFiles } from './files.js';
import type { Shelf } from './host.js';

/** The rules are not checked again, so that a card can be drawn while another has a mistake. */
export interface CardOrder extends Pick<Order, 'game' | 'print' | 'chosen'> {
  readonly rules: BaseRules;
  /** The card's row in the deck. */
  readonly index: number;
  readonly image?: PictureRef;
  /** Differs whenever the picture's file does. */
  readonly imageStamp?: string;
}

export interface DrawnCard extends Size {
  readonly picture: Blob;
  readonly alt: string;
  /** What fell short in its picture or its words. */
  readonly notes: readonly string[];
}

/** Opening a photograph takes far longer than drawing a card, so the last is kept while its card is typed on. */
let lastImages: { readonly key: string; readonly images: Promise<Images> } | undefined;

export async function drawCard(
  shelf: Shelf,
  { rules, index, image, imageStamp, ...order }: CardOrder,
  readPicture: PageCalls['readPicture'],
): Promise<DrawnCard> {
  const { entry, settings, host } = openOrder(shelf, { ...order, design: {} }, () => {}, readPicture);
  const kit = await entry.kit();
  const options = { ...optionsFrom(settings), host };
  const pictures = { cards: rules.deck?.map((_, row) => (row === index ? image : undefined)) };
  const key = JSON.stringify([image?.source, imageStamp, options.cardSize, options.dpi]);
  if (lastImages?.key !== key) lastImages = { key, images: loadImages(pictures, ['cards'], options) };
  const studio = openStudio(entry.game.id, { ...options, images: await lastImages.images }, kit);
  const plan = { size: options.cardSize, bleed: 0, version: stampOf(rules), pictures };
  const { art, alt } =
    kit.card?.(studio, rules, plan, index) ?? kit.cards?.(studio, rules, plan).faces[index] ?? unplanned('cards');
  const notes = [...studio.pictureWarnings(), ...studio.typeface.notes()];
  const picture = new Blob([writeSvg({ art, alt: '' })], { type: 'image/svg+xml' });
  return { picture, width: art.width, height: art.height, alt, notes };
}

/** For a deck in a workbook or an older encoding, whose readers the page doesn't hold. */
export async function readTable(game: string, path: string, bytes: Uint8Array, encoding?: string): Promise<DeckTable> {
  const format = demand(findGame(game)).rulebook.deck ?? unplanned('cards');
  const host = chosenFiles(new Map([[path, { size: bytes.length, bytes }]]));
  return tableOf(path, await readSheets(path, host, encoding), format);
}
