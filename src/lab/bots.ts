import { type Bot, finished, type TableBots } from '../core/bots.js';
import { at } from '../core/lists.js';
import { BUDGETS, rate } from './planner.js';
import type { Subject } from './study.js';

/** The one bot that every game has. */
export const PLANNER = 'planner';

/** The default comes first. */
export function botNames({ study }: Subject): string[] {
  return [...Object.keys(study.bots), PLANNER];
}

/** A name that this release doesn't know, as from a later one's save, gets the default. */
export function botNamed(subject: Subject, name: string): Bot {
  const { bots } = subject.study;
  if (name === PLANNER)
    return (state, seat, chance) => finished(rate(subject, state, seat, chance, BUDGETS.simulation)).decision;
  return (Object.hasOwn(bots, name) && bots[name]) || at(Object.values(bots), 0);
}

export function tableBots(subject: Subject): TableBots {
  return {
    kinds: botNames(subject),
    best: PLANNER,
    *decide(kind, state, seat, chance) {
      if (kind !== PLANNER) return botNamed(subject, kind)(state, seat, chance);
      return (yield* rate(subject, state, seat, chance, BUDGETS.table)).decision;
    },
    reason: (state, seat, action) => subject.study.reason?.(state, seat, action),
  };
}
