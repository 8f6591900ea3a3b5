// What a card or a house rule does, as it is printed and read out.
import { conditionWords, type HouseRule, seatIn } from '../../../core/design/house-rules.js';
import { capitalised, counted, listed } from '../../../core/words/phrases.js';
import { type Cell, formatCell } from '../map/grid.js';
import type { Rules } from '../rules/declarations.js';
import { effectsOf } from './carry-out.js';
import type { Effect, Who } from './effect.js';
import { momentOf } from './house-rules.js';
import { rowFor, type Subject } from './table.js';

const NAMES: Readonly<Record<Who, string>> = {
  me: 'you',
  others: 'each rival',
  all: 'everybody',
  leader: 'the leading rival',
  last: 'the rival furthest behind',
  chosen: 'a rival of your choice',
};

/** Of more cells than this, a sentence names none, and leaves them to the map. */
const MOST_CELLS = 2;

function clauses(rules: Rules, effects: readonly Effect[]): string[] {
  const whoOf = (effect: Effect | undefined): Who => (effect && 'who' in effect ? effect.who : 'me');
  return effects.map((effect, index) => {
    const who = whoOf(effect);
    const isNamed = who === 'chosen' && effects.slice(0, index).some((earlier) => whoOf(earlier) === who);
    const name = isNamed ? 'that rival' : NAMES[who];
    const subject: Subject = { name, verb: (plain, third) => (who === 'me' ? plain : `${name} ${third}`) };
    return rowFor(effect).print(effect, subject, rules);
  });
}

/** A sentence for each effect: `Gain 2 energy. Then push each rival back 3 columns.` */
export function describeEffects(rules: Rules, effects: readonly Effect[]): string {
  const all = clauses(rules, effects);
  const isLast = (index: number): boolean => index > 0 && index === all.length - 1;
  return all
    .map(
      (clause, index) =>
        `${isLast(index) ? `Then${clause.startsWith('if') ? ',' : ''} ${clause}` : capitalised(clause)}.`,
    )
    .join(' ');
}

/** What follows "is" or "are". */
export function ifWords(condition: string): string {
  return condition === 'carrying' ? 'carrying a key' : conditionWords(condition);
}

/** A rule in few words, for beside its picture: `2 steps to enter.` That shows its cells, or its seat. */
export function describeMark(rules: Rules, rule: HouseRule<Cell>): string {
  const { text, cost, does, if: condition } = rule;
  const isShown = !rule.at && seatIn(condition) !== undefined;
  const cue =
    capitalised(momentOf(rule)?.cue ?? 'stop here') + (condition && !isShown ? ` if ${ifWords(condition)}` : '');
  const sentences = [
    cost && `${counted(cost, 'step')} to enter.`,
    does && `${cue}: ${clauses(rules, effectsOf(does, 'rule')).join(', then ').replaceAll(' this turn', '')}.`,
  ];
  return text ?? sentences.filter(Boolean).join(' ');
}

/** The designer's own text, or else a sentence written from the rule. */
export function describeHouseRule(rules: Rules, rule: HouseRule<Cell>): string {
  if (rule.text !== undefined) return rule.text;
  const { at = [], cost, does } = rule;
  const where = at.length > MOST_CELLS ? `any ${rule.name} cell` : listed(at.map(formatCell), 'or');
  const cue = momentOf(rule)?.cue ?? `once a turn, when you end a move ${cost ? 'there' : `on ${where}`}`;
  const condition = rule.if ? `, if you are ${ifWords(rule.if)}` : '';
  const sentences = [
    cost && `Entering ${where} takes ${counted(cost, 'step')}.`,
    does && `${capitalised(cue)}${condition}, ${clauses(rules, effectsOf(does, 'rule')).join(', then ')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
