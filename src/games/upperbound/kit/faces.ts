import type { Faces } from '../../../print/text/faces.js';

/** The build reads this file to pick the fonts, so it imports nothing but types. */
export const FACES: Faces = {
  logo: 'limelight-400Regular',
  heading: 'jost-700Bold',
  numerals: 'jost-700Bold',
  regular: 'jost-400Regular',
  bold: 'jost-600SemiBold',
  italic: 'jost-400Regular_Italic',
  boldItalic: 'jost-600SemiBold_Italic',
};
