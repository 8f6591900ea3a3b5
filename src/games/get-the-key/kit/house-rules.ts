// What a design's effects and house rules add to the printed rules.
import type { HouseRule } from '../../../core/design/house-rules.js';
import { listed } from '../../../core/words/phrases.js';
import { forAid, type Lesson, term } from '../../../print/prose/lessons.js';
import type { Facts } from '../../../print/prose/templates.js';
import type { Studio } from '../../../print/studio.js';
import { hasType } from '../cards.js';
import { effectsOf } from '../effects/carry-out.js';
import type { Effect } from '../effects/effect.js';
import { describeHouseRule, describeMark } from '../effects/sentences.js';
import type { Rules } from '../rules/declarations.js';
import { MOST_SIGNS, markedCells } from './board/marks.js';

function effectsIn({ deck, houseRules = [] }: Rules): Effect[] {
  return [
    ...deck.flatMap(({ does }) => effectsOf(does, 'card')),
    ...houseRules.flatMap(({ does }) => effectsOf(does, 'rule')),
  ];
}

export function usesEffect(rules: Rules, type: Effect['type']): boolean {
  return effectsIn(rules).some((effect) => effect.type === type);
}

/** Whether anybody can be pushed, and whether a key can lie anywhere but on its keyhole. */
export function effectFacts(rules: Rules): { readonly pushes: boolean; readonly keysMove: boolean } {
  return { pushes: hasType(rules.deck, 'push') || usesEffect(rules, 'push'), keysMove: usesEffect(rules, 'shift') };
}

/** Where in a turn a rule is taught. Rules that can fire together share a part, so that they keep their order. */
function partOf({ when, at }: HouseRule): 'roll' | 'move' | 'other' {
  if (at || when === 'key') return 'move';
  return when ? 'roll' : 'other';
}

/** The rulings that players need for this design, and no others. */
function termsOf(studio: Studio, rules: Rules): Lesson[] {
  const { houseRules = [] } = rules;
  const effects = effectsIn(rules);
  const uses = (type: Effect['type']): boolean => effects.some((effect) => effect.type === type);
  const isRank = (word: string | undefined): boolean => word === 'leader' || word === 'last';
  const loses = (type: Effect['type']): boolean =>
    effects.some((effect) => effect.type === type && 'amount' in effect && effect.amount < 0);
  const marked = [...markedCells(rules)];
  const crowded = marked.filter(([, { signs }]) => signs.length > MOST_SIGNS);
  const facts = {
    ...effectFacts(rules),
    ofRivals: effects.some((effect) => 'who' in effect && isRank(effect.who)),
    ofAll: houseRules.some((rule) => isRank(rule.if)),
    costs: houseRules.some(({ cost }) => cost !== undefined),
    stops: houseRules.some(({ at, does }) => at && does),
    overlaps: marked.some(([, cell]) => cell.rules.filter(({ cost }) => cost).length > 1),
    swaps: uses('swap'),
    shields: hasType(rules.deck, 'shield'),
    energy: loses('energy'),
    steps: loses('steps'),
    cells: crowded.map(([cell, here]) => `${cell}: ${listed(here.rules.map(({ name }) => name))}`).join('; '),
  };
  const needed = {
    rank: facts.ofRivals || facts.ofAll,
    marks: facts.costs || facts.stops,
    crowded: crowded.length > 0,
    loss: facts.energy || facts.steps,
    skip: uses('skip'),
    push: uses('push'),
    swap: uses('swap'),
    steal: uses('steal'),
    drop: uses('drop'),
    shift: uses('shift'),
  };
  return Object.entries(needed).flatMap(([key, isNeeded]) => (isNeeded ? term(studio, key, facts) : []));
}

/** For a sheet: the value `house` of its template, and the lessons that it may not leave out. */
export function houseLessons(
  studio: Studio,
  rules: Rules,
  sheet: 'rules' | 'aid',
): { house: Facts; lessons: Lesson[] } {
  const every = (rules.houseRules ?? []).map((rule, index) => ({
    name: rule.name,
    text: (sheet === 'aid' && rule.at ? describeMark : describeHouseRule)(rules, rule),
    mark: `mark-${index + 1}`,
    icon: `icon-${index + 1}`,
    part: partOf(rule),
  }));
  const { kept, more } = sheet === 'aid' ? forAid(studio, every) : { kept: every, more: [] };
  const terms = sheet === 'aid' ? more : termsOf(studio, rules);
  const keys = sheet === 'rules' && rules.keys !== 'players' && term(studio, 'keys', { keys: rules.keys });
  const [roll, move, other] = ['roll', 'move', 'other'].map((one) => kept.filter(({ part }) => part === one));
  return {
    house: { any: kept.length + terms.length > 0, all: kept, roll, move, other, terms, keys },
    lessons: [...(keys ? [keys] : []), ...kept, ...terms],
  };
}
