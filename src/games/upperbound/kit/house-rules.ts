// How a design's house rules are pictured and worded, on every part of the kit.
import type { HouseRule } from '../../../core/design/house-rules.js';
import { listed, signed } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import { die } from '../../../print/art/dice.js';
import { WHITE } from '../../../print/art/ink.js';
import { box } from '../../../print/geometry.js';
import { iconOf } from '../../../print/pictures/rule-icons.js';
import type { Figures } from '../../../print/prose/blocks.js';
import { type Lesson, term } from '../../../print/prose/lessons.js';
import type { Facts } from '../../../print/prose/templates.js';
import type { Studio } from '../../../print/studio.js';
import type { Rules } from '../declarations.js';
import { describeHouseRule, MOST_NAMED, stepsOf } from '../steps.js';
import { ICONS } from './icons.js';
import { lined } from './paint.js';
import { NAVY, SUN } from './palette.js';

export type Rule = HouseRule<number>;

/** Its own, or its moment's, or a fair wind or a storm for a space. A rule that is only words has a page. */
export function pictureOf(studio: Studio, rule: Rule): Art {
  const paint = { fill: studio.ink.line(NAVY) };
  const own = studio.picture(iconOf(rule), { width: 10, height: 10 }, { paint });
  if (own || rule.does === undefined) return own ?? studio.icon(ICONS.paper, paint);
  if (rule.when === 'round' || rule.when === 'win')
    return studio.drawing(rule.when === 'win' ? 'trophy' : 'windmill', paint);
  if (rule.when)
    return rule.when === 'exact' ? studio.icon(ICONS.target, paint) : die(studio, rule.when === 'even' ? 4 : 3);
  return studio.drawing(stepsOf(rule) < 0 ? 'lightning-storm' : 'windsock', paint);
}

/** `+3`, with a `?` if it is not for everybody. A rule that is only words has `!`. */
export function signOf(rule: Rule): string {
  return rule.does === undefined ? '!' : signed(stepsOf(rule)) + (rule.if ? '?' : '');
}

/** A rule's picture in a roundel, 10 across. */
export function roundel(studio: Studio, rule: Rule): Art {
  return studio.once(`roundel ${JSON.stringify(rule)}`, () =>
    studio
      .sketch(10, 10)
      .circle(5, 5, 4.8, lined(studio.ink, rule.does && stepsOf(rule) < 0 ? WHITE : SUN, 0.6, 0.35))
      .frame(pictureOf(studio, rule), box(1.9, 1.9, 6.2, 6.2))
      .done(),
  );
}

export function lessonsOf(studio: Studio, rules: Rules): (Lesson & { readonly rule: Rule })[] {
  return (rules.houseRules ?? []).map((rule, index) => {
    const { name, at = [] } = rule;
    // A narrow space shows only its steps, so the words must say which rule is where.
    const isUnnamed = at.length > (rule.text === undefined ? MOST_NAMED : 0);
    const where = isUnnamed ? ` ${studio.phrase('house-spaces', { spaces: listed(at), count: at.length })}` : '';
    return {
      rule,
      name,
      text: describeHouseRule(rules, rule) + where,
      mark: `mark-${index + 1}`,
      icon: `icon-${index + 1}`,
    };
  });
}

/** For the rule sheet: the value `house` of its template, its figures, and the lessons that it may not leave out. */
export function houseLessons(studio: Studio, rules: Rules): { house: Facts; figures: Figures; lessons: Lesson[] } {
  const all = lessonsOf(studio, rules);
  const [round, spaces] = [all.filter(({ rule }) => rule.when), all.filter(({ rule }) => rule.at)];
  const facts = { swaps: rules.swap !== 'off', losersBack: rules.losers === 'back' };
  const needed = {
    round: round.some(({ rule }) => rule.does),
    spaces: spaces.some(({ rule }) => rule.does),
    rank: all.some(({ rule }) => rule.if === 'leader' || rule.if === 'last'),
    seat: all.some(({ rule }) => rule.if?.startsWith('seat')),
  };
  const terms = Object.entries(needed).flatMap(([key, isNeeded]) => (isNeeded ? term(studio, key, facts) : []));
  const inOrder = [...round, ...spaces, ...all.filter(({ rule }) => !rule.when && !rule.at)];
  const figures = all.flatMap(({ rule, mark, icon }) => [
    [mark, () => roundel(studio, rule)],
    [icon, () => roundel(studio, rule)],
  ]);
  return {
    house: { any: all.length > 0, steps: all.some(({ rule }) => rule.does), all: inOrder, terms },
    figures: Object.fromEntries(figures),
    lessons: [...inOrder, ...terms],
  };
}
