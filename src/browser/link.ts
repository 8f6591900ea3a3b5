import { resolveRules } from '../core/design/rules.js';
import { Problem } from '../core/problem.js';
import { readLink } from '../formats/link.js';
import { findGame } from '../games/index.js';
import { type OfferedDesign, offerDesign, offeredDesign, packedDesign } from './design.js';

export interface Followed {
  readonly isOffered: boolean;
  readonly remarks: readonly string[];
}

/** Offers the design in the address. If it has the deck of one that the app holds, it gets that one's pictures. */
export function followLink(fragment: string): Followed {
  const remarks: string[] = [];
  const held = [offeredDesign(), packedDesign()].flatMap((design) => design ?? []);
  try {
    const designs = held.flatMap(({ game, design }) => {
      const rules = resolveRules(game, design);
      return rules.ok ? [rules.value] : [];
    });
    const link = readLink(fragment, { findGame, warn: (warning) => remarks.push(warning), held: designs });
    if (link === undefined) return { isOffered: false, remarks };
    const rows = ({ design }: Pick<OfferedDesign, 'design'>): string =>
      JSON.stringify(design.deck?.map(({ type, value, count }) => [type, value, count]));
    const same = held.find((design) => design.game === link.game && rows(design) === rows(link));
    offerDesign({ cardPlaces: [], pictures: {}, print: [], ...same, ...link, from: 'link' });
    return { isOffered: true, remarks };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { isOffered: false, remarks: [`${error.message} The app is not set to that kit's rules.`] };
  }
}
