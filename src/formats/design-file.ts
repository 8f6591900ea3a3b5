import { LIMITS } from '../core/limits.js';
import { readDeck } from './deck-file.js';
import { type DesignFile, type DesignReader, parseDesign } from './design/parse.js';
import { fileText } from './text-file.js';

export type { DesignFile };

/** Reads a design file and its deck. Each rule is checked alone here, and with the others by `resolveRules`. */
export async function readDesign(path: string, reader: DesignReader): Promise<DesignFile> {
  const { host, warn, uses } = reader;
  uses?.(path);
  const text = fileText(host.readBytes(path, 'design file', LIMITS.designBytes), path, 'design file');
  const { deckPath, encoding, ...file } = parseDesign(path, text, reader);
  const format = file.game.rulebook.deck;
  if (deckPath === undefined || format === undefined) return file;
  const { rows, places, pictures, backs } = await readDeck(deckPath, format, host, warn, encoding);
  return {
    ...file,
    design: { ...file.design, deck: rows },
    cardPlaces: places,
    pictures: { ...file.pictures, cards: pictures, backs },
  };
}
