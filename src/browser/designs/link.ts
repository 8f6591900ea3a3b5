import { fullTitle } from '../../core/design/editions.js';
import { completeDesign } from '../../core/design/from-rules.js';
import { type BaseRules, demandRules } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { kindOf } from '../../formats/file-kinds.js';
import { readLink } from '../../formats/link.js';
import { findGame } from '../../games/index.js';
import { gameOf, type KeptDesign } from './design.js';
import { withChanges, writeFolder } from './folders.js';
import { PACKED } from './held.js';
import { createDesign, designs, folderOf, switchTo } from './store.js';

export interface Followed {
  readonly isKept: boolean;
  readonly remarks: readonly string[];
}

interface Sound {
  readonly design: KeptDesign;
  readonly rules: BaseRules;
}

/** A link has no pictures. A design with its title and the same cards lends its own. */
function lenderFor(game: Game, rules: BaseRules, held: readonly Sound[]): KeptDesign | undefined {
  const cards = ({ title, deck }: BaseRules): string =>
    JSON.stringify([title, deck?.map(({ type, value, count }) => [type, value, count])]);
  // The author's own title and cards say nothing of whose kit it is.
  const isPlain = cards(rules) === cards(demandRules(game, { edition: rules.edition }));
  return held.find((one) => cards(one.rules) === cards(rules) && (!isPlain || one.design.id === PACKED?.id))?.design;
}

/** Makes the link's design current. It is kept as a design of its own, unless one with just its rules is here. */
export async function followLink(fragment: string): Promise<Followed> {
  const remarks: string[] = [];
  const held = designs().all.flatMap((design) => {
    const { reading } = design.now;
    return reading ? [{ design, rules: demandRules(gameOf(design), reading.design) }] : [];
  });
  try {
    const warn = (warning: string): number => remarks.push(warning);
    const link = readLink(fragment, { findGame, warn, held: held.map(({ rules }) => rules) });
    if (link === undefined) return { isKept: false, remarks };
    const { game, design } = link;
    const rules = demandRules(game, design);
    const ofGame = held.filter((one) => one.design.now.game === game.id);
    const whole = (some: BaseRules): string => JSON.stringify(completeDesign(game, some));
    const same = ofGame.find((one) => whole(one.rules) === whole(rules));
    if (same) {
      await switchTo(same.design.id);
      return { isKept: true, remarks };
    }
    const lender = lenderFor(game, rules, ofGame);
    const { pictures = {}, print = [] } = lender?.now.reading ?? {};
    const reading = { design, cardPlaces: [], pictures, print };
    const lent = lender
      ? [...(await folderOf(lender)).files].filter(([path]) => !['design', 'deck'].includes(kindOf(path) ?? ''))
      : [];
    const folder = withChanges(writeFolder(game, reading), lent);
    await createDesign(folder, { from: 'link', game: game.id, title: fullTitle(rules), reading });
    return { isKept: true, remarks };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { isKept: false, remarks: [`${error.message} The app is not set to that kit's rules.`] };
  }
}
