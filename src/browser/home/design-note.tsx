import type { JSX } from 'preact';
import { deckSize } from '../../core/design/deck.js';
import { formatValue, type RuleValue } from '../../core/design/declarations.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { demandRules } from '../../core/design/rules.js';
import { counted } from '../../core/words/phrases.js';
import { usePage } from '../../web/page/context.js';
import { gameOf, type KeptDesign } from '../designs/design.js';
import { DesignSelect, Mistake } from '../designs/select.js';
import { useDesigns } from '../designs/store.js';
import { useStoredRoom } from '../games/use-games.js';
import { DesignsScreen } from '../screens.js';

/** What sets a design apart from its edition. */
function changesIn(design: KeptDesign): string {
  if (design.from === 'edition' || design.now.reading === undefined) return '';
  const game = gameOf(design);
  const { rules = {}, deck, houseRules } = leanDesign(game, demandRules(game, design.now.reading.design));
  const changes = [
    ...Object.entries(rules).map(([name, value]) => `${name.replaceAll('-', ' ')} ${formatValue(value as RuleValue)}`),
    ...(deck ? [`its own deck of ${counted(deckSize(deck), 'card')}`] : []),
    ...(houseRules ? [counted(houseRules.length, 'house rule')] : []),
  ];
  return changes.join(' · ');
}

/** Says which design is current, and switches to another. */
export function DesignNote(): JSX.Element {
  const { sheets } = usePage();
  const { current, unread } = useDesigns();
  // The first screen says so already where games can't be read either.
  const { failure } = useStoredRoom().store;
  const changes = changesIn(current);
  return (
    <div class="design-note">
      <div class="offer">
        <DesignSelect chosen={current.id} />
        <button
          type="button"
          class="more"
          aria-label="Open, rename or delete designs"
          onClick={() => sheets.open('Your designs', <DesignsScreen />)}
        >
          <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">
            <path d="M12 5v.1M12 12v.1M12 19v.1" stroke-width="4" />
          </svg>
        </button>
      </div>
      {changes && <small class="hint">{changes}</small>}
      {unread && !failure && <p class="advice">{unread} Any designs that it holds are missing from this list.</p>}
      <Mistake of={current} />
    </div>
  );
}
