// Everything that moves a pawn at the end of a round. The author's steps and a designer's are rules of one kind.
import { ANY_AMOUNT, parseEffects, type Syntax } from '../../core/design/effects.js';
import { conditionWords, type HouseRule, type HouseRuleFormat } from '../../core/design/house-rules.js';
import { sum } from '../../core/lists.js';
import { demand } from '../../core/problem.js';
import { remembered } from '../../core/remembered.js';
import { capitalised, counted, listed } from '../../core/words/phrases.js';
import { MOST_SPACES, PLAYERS, type Rules } from './declarations.js';
import type { Roll } from './dice.js';

export type Effect = { readonly type: 'steps'; readonly amount: number };

interface Row<Kind extends Effect> {
  readonly written: Syntax;
  /** The spaces that it moves its player. */
  apply(effect: Kind): number;
}

export const EFFECTS: { readonly [Type in Effect['type']]: Row<Extract<Effect, { type: Type }>> } = {
  steps: { written: { summary: 'Moves the player on, or back', amount: ANY_AMOUNT }, apply: ({ amount }) => amount },
};

/** How one player's round went. */
export interface Showing {
  readonly roll: Roll;
  readonly target: number;
  readonly hasWon: boolean;
  readonly isBust: boolean;
}

interface MomentRow {
  readonly summary: string;
  /** Follows "+1 for". */
  readonly told: string;
  /** Opens a printed rule. */
  readonly cue: string;
  happens(showing: Showing): boolean;
}

/** The values of a house rule's `when`. */
const OPEN_MOMENTS = {
  round: { summary: 'Everybody, each round', told: 'the round', cue: 'each round', happens: () => true },
  win: {
    summary: "The round's winner",
    told: 'winning the round',
    cue: 'when you win a round',
    happens: ({ hasWon }) => hasWon,
  },
  triple: {
    summary: 'Three of a kind',
    told: 'three of a kind',
    cue: 'when you roll three of a kind',
    happens: ({ roll }) => roll.triple,
  },
  even: {
    summary: 'All even',
    told: 'all even',
    cue: 'when your dice are all even',
    happens: ({ roll }) => roll.allEven,
  },
  odd: {
    summary: 'All odd, but not three of a kind',
    told: 'all odd',
    cue: 'when your dice are all odd but not three of a kind',
    happens: ({ roll }) => roll.allOdd,
  },
  exact: {
    summary: 'Three dice that sum to the target',
    told: 'an exact sum',
    cue: 'when your three dice sum to the target',
    happens: ({ roll, target }) => roll.sum === target,
  },
} satisfies Record<string, MomentRow>;

export type Moment = keyof typeof OPEN_MOMENTS | 'bust' | 'lost';

export const MOMENTS: Readonly<Record<Moment, MomentRow>> = {
  ...OPEN_MOMENTS,
  bust: {
    summary: 'Going bust in a tie',
    told: 'going bust',
    cue: 'when you go bust',
    happens: ({ isBust }) => isBust,
  },
  // It applies only where none of the author's other steps does, which the round sees to.
  lost: { summary: 'Losing the round', told: 'losing the round', cue: 'when you lose a round', happens: () => true },
};

export const HOUSE_RULE_FORMAT: HouseRuleFormat = {
  effects: EFFECTS,
  moments: OPEN_MOMENTS,
  conditions: [],
  seats: PLAYERS.max,
  places: { kind: 'list', summary: 'The marked spaces', min: 1, max: MOST_SPACES - 1, default: () => [] },
  examples: [
    { name: 'Thermal', at: '2', does: 'steps 2' },
    { name: 'Bullseye', when: 'exact', does: 'steps 1' },
    { name: 'Tailwind', when: 'round', if: 'last', does: 'steps 1' },
    { name: 'Teams', text: 'Players who sit opposite each other win together.' },
  ],
};

/** A reason to step. One of a designer's has its `house` rule, and that rule's place in the list. */
export interface StepRule {
  /** Absent for a marked space. */
  readonly when: Moment | undefined;
  readonly happens: MomentRow['happens'];
  readonly steps: number;
  readonly house: (HouseRule<number> & { readonly index: number }) | undefined;
}

export function stepsOf({ does }: HouseRule): number {
  const effects = does === undefined ? [] : demand(parseEffects<Effect>(EFFECTS, does, 'rule'));
  return sum(effects.map((effect) => EFFECTS[effect.type].apply(effect)));
}

function stepRule(when: Moment | undefined, steps: number, house?: StepRule['house']): StepRule {
  return { when, happens: when ? MOMENTS[when].happens : () => false, steps, house };
}

function momentOf({ when }: HouseRule): Moment | undefined {
  return (Object.keys(OPEN_MOMENTS) as Moment[]).find((moment) => moment === when);
}

/** The rules in force, each list in the order that its reasons are told. */
export const stepRules = remembered((rules: Rules) => {
  const own = {
    win: rules.winSteps,
    exact: rules.exactSteps,
    triple: 1,
    odd: -1,
    bust: -1,
    lost: rules.losers === 'back' ? -1 : 0,
  };
  const house = (rules.houseRules ?? []).map((rule, index) =>
    stepRule(momentOf(rule), stepsOf(rule), { ...rule, index }),
  );
  const authors = (Object.entries(own) as [Moment, number][]).flatMap(([when, steps]) =>
    steps === 0 ? [] : stepRule(when, steps),
  );
  return { round: [...authors, ...house.filter(({ when }) => when)], spaces: house.filter((rule) => rule.house?.at) };
});

/** The author's steps for a moment, under the variants in force. */
export function stepsFor(rules: Rules, moment: Moment): number {
  return stepRules(rules).round.find(({ when, house }) => when === moment && !house)?.steps ?? 0;
}

/** Of more spaces than this, a sentence names none, and leaves them to the track. */
export const MOST_NAMED = 6;

/** The designer's own text, or else a sentence written from the rule. */
export function describeHouseRule(_: Rules, rule: HouseRule<number>): string {
  if (rule.text !== undefined) return rule.text;
  const { at = [] } = rule;
  const [moment, steps] = [momentOf(rule), stepsOf(rule)];
  const where = at.length > MOST_NAMED ? `any ${rule.name} space` : `space ${listed(at, 'or')}`;
  const cue = moment ? MOMENTS[moment].cue : `when your steps bring you to ${where}`;
  const condition = rule.if ? `, if you ${moment ? 'are' : 'were'} ${conditionWords(rule.if)}` : '';
  const move = steps < 0 ? `go back ${counted(-steps, 'space')}` : `go on ${counted(steps, 'more space')}`;
  return `${capitalised(cue)}${condition}, ${move}.`;
}
