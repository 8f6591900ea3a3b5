import { listed } from '../../../core/words.js';
import type { Commission } from '../../../print/kit.js';
import { type Prose, readProse } from '../../../print/prose/blocks.js';
import type { Studio } from '../../../print/studio.js';
import { upperBound } from '../game.js';
import { PLAYERS, type Rules } from '../rules.js';
import { DRAWINGS } from './drawings.js';
import { exampleFacts } from './examples.js';
import { figures } from './figures.js';
import { usualMinutes } from './length.js';
import { ruleFacts } from './moves.js';

export function ruleSheet(studio: Studio, rules: Rules, { players }: Commission): Prose {
  const [least, most] = [PLAYERS.min, players ?? PLAYERS.max].map((count) => usualMinutes(rules, count));
  const facts = {
    ...ruleFacts(rules),
    ...exampleFacts(studio, rules),
    tuned: rules.edition === 'tuned',
    // The track's length and the harder game are the author's own choices.
    changed: rules.swap !== 'any' || rules.winSteps > 1 || rules.exactSteps > 0 || rules.reroll !== 'off',
    credit: upperBound.credit,
    artists: listed(Object.keys(DRAWINGS)),
    players: { least: PLAYERS.min, most: players ?? PLAYERS.max },
    minutes: least !== undefined && { least, most },
  };
  return readProse(studio, studio.markdown('upperbound/rules', facts), figures(studio, rules));
}
