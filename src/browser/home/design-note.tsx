import type { JSX } from 'preact';
import { deckSize } from '../../core/design/deck.js';
import { formatValue, type RuleValue } from '../../core/design/declarations.js';
import { fullTitle } from '../../core/design/editions.js';
import { leanDesign } from '../../core/design/from-rules.js';
import { demandRules } from '../../core/design/rules.js';
import { counted } from '../../core/words/phrases.js';
import { offerInstead, packedDesign, useOfferedDesign } from '../design.js';

const SOURCES = {
  app: 'This app was made for',
  link: 'The link has set the app to',
  files: 'Your files have set the app to',
} as const;

/** Says which design is in force, and lets a table set it aside. */
export function DesignNote(): JSX.Element | null {
  const offered = useOfferedDesign();
  const design = offered ?? packedDesign();
  if (design === undefined) return null;
  const rules = demandRules(design.game, design.design);
  const { rules: changed = {}, deck } = leanDesign(design.game, rules);
  const changes = [
    ...Object.entries(changed).map(
      ([name, value]) => `${name.replaceAll('-', ' ')} ${formatValue(value as RuleValue)}`,
    ),
    ...(deck ? [`its own deck of ${counted(deckSize(deck), 'card')}`] : []),
  ];
  return (
    <div class="advice offer">
      <p>
        {offered ? SOURCES[design.from] : 'This app also holds'} <b class="changes">{fullTitle(rules)}</b>{' '}
        {offered && changes.length > 0 && <small class="changes">{changes.join(' · ')}</small>}
      </p>
      <button type="button" onClick={() => offerInstead(offered ? undefined : design)}>
        {offered ? 'Set aside' : 'Use it'}
      </button>
    </div>
  );
}
