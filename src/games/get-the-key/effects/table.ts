// One row for each effect: how it is written, what it asks, how it applies, and how it is told and printed.
import { ANY_AMOUNT, CHOSEN, POSITIVE_AMOUNT, type Syntax } from '../../../core/design/effects.js';
import { at } from '../../../core/lists.js';
import { counted, listed, signed } from '../../../core/words/phrases.js';
import { formatCell, sameCell } from '../map/grid.js';
import type { Event } from '../outcomes.js';
import { type Draft, draftPlayer } from '../play/drafts.js';
import { landingOf, pushUnits } from '../play/push.js';
import type { Rules } from '../rules/declarations.js';
import { playerAt, type State } from '../state.js';
import { type Effect, type Hit, type Obstacle, type Use, WHO } from './effect.js';
import { SHIFT_REASONS, shiftObstacle } from './shifts.js';

/** What a row is given to work on. It changes `draft`, and adds what it did to `hits`. */
export interface Work extends Use {
  readonly draft: Draft;
  /** The seats that the effect's `who` means. */
  readonly seats: readonly number[];
  readonly hits: Hit[];
  readonly events: Event[];
}

/** The players whom a printed clause is about. */
export interface Subject {
  /** `each rival`. */
  readonly name: string;
  /** Given the verb's two forms: `gain` for the reader, and otherwise `each rival gains`. */
  verb(plain: string, third: string): string;
}

export interface Row<Kind extends Effect> {
  /** Absent for an effect that designers can't write. */
  readonly written?: Syntax;
  /** What the player must name, besides any chosen rival. */
  readonly asks?: 'cells';
  readonly needsBoard?: boolean;
  /** For a house rule with no icon of its own: one of the game's signs, or a drawing that kit/drawings.ts lists. */
  readonly drawing: string;
  apply(effect: Kind, work: Work): Obstacle | undefined;
  /** By an obstacle's reason: its sentence, given the name and the cell that it is about. */
  readonly reasons?: Readonly<Record<string, (name: string, cell: string, effect: Kind) => string>>;
  /** What happened, as a clause. */
  tell(effect: Kind, hits: readonly Hit[], state: State, owner: number): string;
  /** What it does, as a clause for a card or a rule sheet. */
  print(effect: Kind, who: Subject, rules: Rules): string;
}

const ANYBODY = { allowed: WHO };
const A_RIVAL = { allowed: [CHOSEN], usual: CHOSEN };

function nameAt(state: State, seat: number): string {
  return playerAt(state, seat).name;
}

/** A clause for each hit, or `otherwise` if the effect came to nothing. */
function each(hits: readonly Hit[], state: State, otherwise: string, tell: (name: string, hit: Hit) => string): string {
  return listed(hits.map((hit) => tell(nameAt(state, hit.seat), hit))) || otherwise;
}

export const EFFECTS: { readonly [Type in Effect['type']]: Row<Extract<Effect, { type: Type }>> } = {
  steps: {
    written: { summary: "Changes this turn's steps", amount: ANY_AMOUNT },
    drawing: 'step',
    apply({ amount }, { draft, seat, hits }) {
      const change = Math.max(amount, -draft.steps);
      draft.steps += change;
      if (change !== 0) hits.push({ seat, change });
      return undefined;
    },
    tell: (_, [hit]) =>
      hit?.change ? `${signed(hit.change)} step${Math.abs(hit.change) > 1 ? 's' : ''}` : 'no steps change',
    print: ({ amount }) =>
      amount < 0 ? `lose ${counted(-amount, 'step')} this turn` : `take ${counted(amount, 'extra step')} this turn`,
  },

  energy: {
    written: { summary: 'Changes energy', amount: ANY_AMOUNT, who: { ...ANYBODY, usual: 'me' } },
    drawing: 'energy',
    apply({ amount }, { draft, seats, hits }) {
      for (const seat of seats) {
        const player = draftPlayer(draft, seat);
        const change = Math.max(amount, -player.energy);
        player.energy += change;
        if (change !== 0) hits.push({ seat, change, total: player.energy });
      }
      return undefined;
    },
    tell: (_, hits, state) =>
      each(hits, state, 'no energy changes', (name, { change = 0, total }) => {
        return `${name} ${change > 0 ? 'gains' : 'loses'} ${Math.abs(change)} energy (now ${total})`;
      }),
    print: ({ amount }, who) =>
      `${amount < 0 ? who.verb('lose', 'loses') : who.verb('gain', 'gains')} ${Math.abs(amount)} energy`,
  },

  skip: {
    written: { summary: 'They miss their next turn', who: ANYBODY },
    drawing: 'night-sleep',
    apply(_, { draft, seats, hits }) {
      for (const seat of seats.filter((one) => !playerAt(draft, one).skips)) {
        draftPlayer(draft, seat).skips = true;
        hits.push({ seat });
      }
      return undefined;
    },
    tell: (_, hits, state) =>
      hits.length > 0
        ? `${listed(hits.map(({ seat }) => nameAt(state, seat)))} will miss their next turn`
        : 'no further turn is missed',
    print: (_, who) => `${who.verb('miss your', 'misses their')} next turn`,
  },

  drop: {
    written: { summary: 'A key that they carry goes back to where it was picked up', who: ANYBODY },
    needsBoard: true,
    drawing: 'falling-leaf',
    apply(_, { draft, seats, hits }) {
      for (const seat of seats) {
        const { key } = playerAt(draft, seat);
        if (key === null) continue;
        draftPlayer(draft, seat).key = null;
        hits.push({ seat, to: key });
      }
      return undefined;
    },
    tell: (_, hits, state) =>
      each(hits, state, 'no key is dropped', (name, { to }) => `${name}'s key goes back to ${to && formatCell(to)}`),
    print: (_, who) => `${who.verb('put any key you carry', 'puts any key they carry')} back where it was picked up`,
  },

  push: {
    written: {
      summary: 'Pushes rivals back, as a push card does',
      amount: POSITIVE_AMOUNT,
      who: { allowed: WHO.filter((who) => who !== 'me'), usual: 'others' },
      onCards: 'last',
    },
    drawing: 'goose',
    apply({ amount }, { draft, seat: owner, card, seats, hits, events }) {
      const victims = seats.includes(owner) ? seats.filter((seat) => seat !== owner) : seats;
      const origins = draft.players.map((player) => player.cell);
      const amounts = origins.map((_, seat) => (victims.includes(seat) ? amount : 0));
      draft.push = card ? { card, size: amount, victims, passed: [], origins, amounts } : null;
      for (const seat of victims) {
        hits.push({ seat });
        const from = at(origins, seat);
        const landing = landingOf(draft, seat, from, amount);
        if (from === null || landing === null) continue;
        draftPlayer(draft, seat).cell = landing.to;
        events.push({ type: 'pushed', seat, from, to: landing.to, stop: landing.stop });
      }
      return undefined;
    },
    tell({ amount, who }, hits, state) {
      const names = `${listed(hits.map(({ seat }) => nameAt(state, seat)))} ${hits.length > 1 ? 'are' : 'is'}`;
      const far = `${pushUnits(state.rules, amount)}${state.board ? '' : ', towards their start or where their key lay'}`;
      return `${who === 'others' || who === 'all' ? 'everyone else is' : names} pushed back ${far}`;
    },
    print: ({ amount, who: whom }, who, rules) =>
      `push ${whom === 'all' ? 'each rival' : who.name} back ${pushUnits(rules, amount)}`,
  },

  swap: {
    written: { summary: 'You and a chosen rival trade cells', who: A_RIVAL, onCards: 'anywhere' },
    needsBoard: true,
    drawing: 'frog',
    apply(_, { draft, seat, seats, hits }) {
      const rival = at(seats, 0);
      const [from, to] = [playerAt(draft, seat).cell, playerAt(draft, rival).cell];
      draftPlayer(draft, seat).cell = to;
      draftPlayer(draft, rival).cell = from;
      hits.push({ seat, from, to }, { seat: rival, from: to, to: from });
      return undefined;
    },
    tell: (_, hits, state) =>
      `they trade places, so ${each(hits, state, '', (name, { to }) => `${name} goes to ${to && formatCell(to)}`)}`,
    print: (_, who) => `trade places with ${who.name}`,
  },

  steal: {
    written: { summary: "You take a chosen rival's key", who: A_RIVAL, onCards: 'anywhere' },
    needsBoard: true,
    drawing: 'fox',
    apply(_, { draft, seat, seats, hits }) {
      const rival = at(seats, 0);
      const { key } = playerAt(draft, rival);
      if (playerAt(draft, seat).key !== null) return { code: 'not-allowed', reason: 'carrying', seat };
      if (key === null) return { code: 'not-allowed', reason: 'empty-handed', seat: rival };
      draftPlayer(draft, rival).key = null;
      draftPlayer(draft, seat).key = key;
      hits.push({ seat: rival, from: key });
      return undefined;
    },
    reasons: {
      carrying: (name) => `${name} already carries a key, and can't take another.`,
      'empty-handed': (name) => `${name} has no key to steal.`,
    },
    tell: (_, hits, state, owner) =>
      each(hits, state, '', (name, { from }) => {
        return `${nameAt(state, owner)} takes ${name}'s key, which came from ${from && formatCell(from)}`;
      }),
    print: (_, who) => `if you have no key, steal one from ${who.name}`,
  },

  shift: {
    written: { summary: 'Moves a key on the map up to so many cells', amount: POSITIVE_AMOUNT, onCards: 'once' },
    asks: 'cells',
    needsBoard: true,
    drawing: 'raven',
    apply({ amount }, { draft, seat, from = [0, 0], to = from, hits }) {
      const obstacle = shiftObstacle(draft, from, to, amount);
      if (obstacle) return obstacle;
      draft.keys = draft.keys.map((key) => (sameCell(key, from) ? to : key));
      hits.push({ seat, from, to });
      return undefined;
    },
    reasons: SHIFT_REASONS,
    tell: (_, hits, state) =>
      each(
        hits,
        state,
        '',
        (_name, { from, to }) => `the key on ${from && formatCell(from)} moves to ${to && formatCell(to)}`,
      ),
    print: ({ amount }) => `move a key that lies on the map ${amount > 1 ? 'up to ' : ''}${counted(amount, 'cell')}`,
  },

  shield: {
    drawing: 'tortoise',
    // The push is worked out again from where the player stood, less all their shields so far.
    apply({ amount }, { draft, seat, hits }) {
      const { push } = draft;
      if (push === null) return undefined;
      const total = Math.max(0, at(push.amounts, seat) - amount);
      const to = landingOf(draft, seat, at(push.origins, seat), total)?.to ?? null;
      draftPlayer(draft, seat).cell = to;
      const { card, size, victims, passed, origins } = push;
      draft.push = { card, size, victims, passed, origins, amounts: push.amounts.with(seat, total) };
      hits.push({ seat, total, to });
      return undefined;
    },
    tell: (_, hits, state) =>
      each(hits, state, 'no effect, but the hand is freed', (name, { total, to }) => {
        const left = total ? `the push is now ${pushUnits(state.rules, total)}` : 'the push is stopped';
        return to ? `${left}. Put ${name} on ${formatCell(to)}` : left;
      }),
    print: ({ amount }, _, rules) => `take ${pushUnits(rules, amount)} off a push against you`,
  },
};

/** An effect's row. The table's type pairs each row with its own kind of effect. */
export function rowFor({ type }: Effect): Row<Effect> {
  return EFFECTS[type] as Row<Effect>;
}
