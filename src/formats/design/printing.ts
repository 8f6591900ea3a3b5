import type { Pictures } from '../../core/design/pictures.js';
import { listed } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, quoted } from '../../core/words/text.js';
import { pictureRef } from '../picture-name.js';
import type { Field } from './outline.js';
import { type FieldContext, pathText, plainText } from './text-field.js';

export const IMAGE_NAMES = ['back', 'cover'] as const;

/** A line of the `print` block, which is left for printing to judge. */
export interface WrittenSetting {
  readonly name: string;
  /** As it would be typed after its flag. */
  readonly text: string;
  readonly place: string;
}

export function readImages(fields: readonly Field[], context: FieldContext): Pictures {
  const pictures: { -readonly [Name in keyof Pictures]: Pictures[Name] } = {};
  for (const field of fields) {
    const name = IMAGE_NAMES.find((known) => known === fold(field.name));
    if (name === undefined) {
      const hint = didYouMean(field.name, IMAGE_NAMES) || ` It has ${listed(IMAGE_NAMES)}.`;
      throw context.refuse(field, `images has no ${quoted(field.name)}.${hint}`);
    }
    if (name in pictures) throw context.refuse(field, `the ${name} is given twice. Remove one.`);
    if (name === 'back' && !context.game.rulebook.deck) {
      context.warn(field, `${context.game.title} has no cards, so the back is ignored.`);
    } else {
      pictures[name] = pictureRef(
        pathText(field, context) ?? '',
        context.placeOf(field),
        context.resolve,
        context.report,
      );
    }
  }
  return pictures;
}

export function readPrintBlock(fields: readonly Field[], context: FieldContext): WrittenSetting[] {
  return fields.flatMap((field) => {
    const { name, value } = field;
    const isList = Array.isArray(value) && value.every((item) => typeof item !== 'object');
    const text = isList ? value.join(', ') : plainText(field, context);
    return text === undefined ? [] : [{ name, text, place: context.placeOf(field) }];
  });
}
