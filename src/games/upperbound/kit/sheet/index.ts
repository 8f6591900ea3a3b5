import { listed } from '../../../../core/words/phrases.js';
import type { KitRequest } from '../../../../print/kit.js';
import { timeFacts } from '../../../../print/playing-time.js';
import { type Prose, readProse } from '../../../../print/prose/blocks.js';
import { teaching } from '../../../../print/prose/lessons.js';
import type { Studio } from '../../../../print/studio.js';
import { PLAYERS, type Rules } from '../../declarations.js';
import { upperBound } from '../../game.js';
import { DRAWINGS } from '../drawings.js';
import { houseLessons } from '../house-rules.js';
import { ruleFacts } from '../moves.js';
import { exampleFacts } from './examples.js';
import { figures } from './figures.js';

export function ruleSheet(studio: Studio, rules: Rules, { players, time }: KitRequest): Prose {
  const most = players ?? PLAYERS.max;
  const { house, lessons, figures: marks } = houseLessons(studio, rules);
  const facts = {
    house,
    ...ruleFacts(rules),
    ...exampleFacts(studio, rules),
    tuned: rules.edition === 'tuned',
    balanced: rules.edition === 'balanced',
    ours: rules.edition !== undefined,
    // The track's length and the harder game are the author's own choices.
    changed: rules.swap !== 'any' || rules.winSteps > 1 || rules.exactSteps > 0 || rules.reroll !== 'off',
    credit: upperBound.credit,
    artists: listed(Object.keys(DRAWINGS)),
    players: { least: PLAYERS.min, most },
    minutes: timeFacts(time),
  };
  const sheet = teaching(studio, studio.markdown('upperbound/rules', facts), lessons);
  return readProse(studio, sheet, { ...figures(studio, rules), ...marks });
}
