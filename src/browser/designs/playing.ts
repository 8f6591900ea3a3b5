// Which design a new game is played with.
import type { Edition } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import type { BaseRules, Design } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import type { Journal } from '../games/journal.js';
import { editionId, type KeptDesign, nameOf, type PlayedWith } from './design.js';
import { currentDesign, findDesign, latestOf, notePlayed, switchTo } from './store.js';

/** The game's latest design, unless another edition than its own is asked for. */
function keptFor(game: Game, edition: Edition | undefined): KeptDesign {
  const latest = latestOf(game);
  const { reading } = latest.now;
  const isAsked = edition === undefined || reading === undefined || edition === (reading.design.edition ?? 'original');
  return (isAsked ? undefined : findDesign(editionId(game, edition))) ?? latest;
}

/** An edition keeps the variants with which it was last played. Any other design is played as it stands. */
export function designToPlay(game: Game, last: Journal | undefined, edition?: Edition): Design {
  const { id, from, now } = keptFor(game, edition);
  const design = now.reading?.design ?? {};
  if (from !== 'edition' || last?.playthrough.game !== game) return design;
  const played = leanDesign(game, last.playthrough.setup.rules);
  const { title, version, deck, houseRules } = played;
  const isSame = (last.design?.id ?? editionId(game, played.edition)) === id;
  return isSame && !(title ?? version ?? deck ?? houseRules) ? played : design;
}

/** What a game that starts with these rules should remember. Throws a `Problem` if the design has a mistake. */
export function startingWith(game: Game, { edition = 'original' }: BaseRules): PlayedWith {
  const design = keptFor(game, edition);
  if (design.now.mistake !== undefined)
    throw new Problem(`${nameOf(design)} has a mistake, so no game was started. ${design.now.mistake}`);
  if (design === latestOf(game) && design.id !== currentDesign().id) void switchTo(design.id);
  return notePlayed(design);
}
