import { type HouseRule, type HouseRuleFormat, meets } from '../../../core/design/house-rules.js';
import { LIMITS } from '../../../core/limits.js';
import { withOne } from '../../../core/lists.js';
import { remembered } from '../../../core/remembered.js';
import { type Cell, formatCell } from '../map/grid.js';
import type { Event } from '../outcomes.js';
import type { Draft } from '../play/drafts.js';
import { PLAYERS, type Rules } from '../rules/declarations.js';
import { everybodysStepsToGo, playerAt, type State } from '../state.js';
import { carryOut, effectsOf, needBoard } from './carry-out.js';
import type { Effect } from './effect.js';
import { EFFECTS } from './table.js';

/** The values of `when`. `cue` opens the printed rule, and `told` says why it fired. */
export const MOMENTS = {
  roll: { summary: 'After any roll has paid', cue: 'after you roll', told: undefined },
  'no-match': { summary: 'After a roll with no match', cue: 'when you roll no match', told: 'rolled no match' },
  key: { summary: 'When a move picks up a key', cue: 'when you pick up a key', told: 'picked up a key' },
} as const;

export type Moment = keyof typeof MOMENTS;

export function momentOf({ when }: HouseRule): (typeof MOMENTS)[Moment] | undefined {
  return Object.entries(MOMENTS).find(([moment]) => moment === when)?.[1];
}

export const HOUSE_RULE_FORMAT: HouseRuleFormat = {
  effects: EFFECTS,
  moments: MOMENTS,
  conditions: ['carrying'],
  seats: PLAYERS.max,
  places: { kind: 'cells', summary: 'The marked cells', min: 1, max: LIMITS.mapSide },
  highestCost: 9,
  examples: [
    { name: 'Mud', at: '6,4/6,5', cost: 2 },
    { name: 'Spring', at: '4,2', does: 'energy 3' },
    { name: 'Second wind', when: 'no-match', does: 'energy 1' },
    { name: 'Catch up', when: 'roll', if: 'last', does: 'steps 3' },
    { name: 'Cunning', when: 'key', if: 'seat 1', does: 'energy -2 others' },
    { name: 'Teams', text: 'Players who sit opposite each other win together.' },
  ],
};

/** A house rule that can fire. */
export interface Trigger {
  /** Its place in the design's list. */
  readonly index: number;
  readonly rule: HouseRule<Cell>;
  readonly cells: ReadonlySet<string>;
  readonly effects: readonly Effect[];
  readonly needsBoard: boolean;
}

export const triggersOf = remembered(({ houseRules = [] }: Rules): readonly Trigger[] =>
  houseRules.flatMap((rule, index) => {
    const { when, at = [], cost, does } = rule;
    if (does === undefined && (cost !== undefined || (when === undefined && at.length === 0))) return [];
    const effects = effectsOf(does, 'rule');
    const isPlaced = at.length > 0 || when === 'key' || ['leader', 'last', 'carrying'].includes(rule.if ?? '');
    return [{ index, rule, cells: new Set(at.map(formatCell)), effects, needsBoard: isPlaced || needBoard(effects) }];
  }),
);

/** Without the board: the house rules that the table must carry out itself. */
export function leftToTheTable({ rules, board }: State): HouseRule<Cell>[] {
  const refereed = triggersOf(rules).filter(({ needsBoard }) => !needsBoard);
  const isRefereed = (rule: HouseRule<Cell>): boolean => refereed.some((trigger) => trigger.rule === rule);
  return board ? [] : (rules.houseRules ?? []).filter((rule) => (rule.does || rule.cost) && !isRefereed(rule));
}

/** Fires the rules for some moments and for a cell that was just reached, in the order that the design lists them. */
export function fireRules(draft: Draft, moments: readonly Moment[], reached: Cell | null, events: Event[]): void {
  const seat = draft.mover;
  const place = reached && formatCell(reached);
  for (const { index, rule, cells, effects, needsBoard } of triggersOf(draft.rules)) {
    const isOnCell = place !== null && cells.has(place) && !draft.fired.includes(index);
    if ((!isOnCell && !moments.some((moment) => moment === rule.when)) || (needsBoard && !draft.board)) continue;
    const holds =
      rule.if === 'carrying'
        ? playerAt(draft, seat).key !== null
        : meets(rule.if, seat, () => everybodysStepsToGo(draft));
    if (!holds) continue;
    if (isOnCell) draft.fired = withOne(draft.fired, index);
    events.push({ type: 'fired', seat, rule: index });
    // Only effects that ask for a rival or a cell can be refused, and a house rule has none.
    carryOut(draft, effects, { seat }, events);
  }
}
