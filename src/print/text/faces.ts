const STYLES = { regular: 'Regular', bold: 'Bold', italic: 'It', boldItalic: 'BoldIt' } as const;
const DISPLAY_ROLES = ['logo', 'heading', 'numerals'] as const;

/** Emoji as outlines in one colour. It backs every face, and is opened only for a character that the others lack. */
export const SYMBOLS = 'noto-emoji-600SemiBold';

type Role = keyof typeof STYLES | (typeof DISPLAY_ROLES)[number];

/** What a text is for. `plain` is our own narrow sans, whatever the game. */
export type Face = Role | 'plain';

/** A game's fonts by role, each named as the build picks it: `alegreya-700Bold`. A role left out gets our sans. */
export interface Faces extends Readonly<Partial<Record<Role, string>>> {
  /** For a logo face whose figures mislead, as where 1 reads as I: the heading face lends its own. */
  readonly logoBorrowsFigures?: boolean;
}

export function isDisplay(face: Face): face is (typeof DISPLAY_ROLES)[number] {
  return DISPLAY_ROLES.some((role) => role === face);
}

/** The fonts that may set a face, the best first. Our sans has the most characters, so it comes last. */
export function fontsFor(faces: Faces, face: Face): string[] {
  if (face === 'plain') return fontsFor({}, 'regular');
  const rest = isDisplay(face) ? fontsFor(faces, face === 'logo' ? 'heading' : 'bold') : [`sans-${STYLES[face]}`];
  const own = faces[face];
  return own === undefined ? rest : [own, ...rest];
}
