import type { Faces } from '../../../print/text/faces.js';

/** The build reads this file to pick the fonts, so it imports nothing but types. */
export const FACES: Faces = {
  logo: 'cinzel-decorative-700Bold',
  logoBorrowsFigures: true,
  heading: 'alegreya-800ExtraBold',
  numerals: 'alegreya-800ExtraBold',
  regular: 'alegreya-400Regular',
  bold: 'alegreya-700Bold',
  italic: 'alegreya-400Regular_Italic',
  boldItalic: 'alegreya-700Bold_Italic',
};
