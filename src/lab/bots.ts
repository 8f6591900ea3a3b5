import type { Bot, TableBots } from '../core/bots.js';
import { at } from '../core/lists.js';
import type { Subject } from './study.js';

/** The default comes first. */
export function botNames({ study }: Subject): string[] {
  return Object.keys(study.bots);
}

/** A name that this release doesn't know, as from a later one's save, gets the default. */
export function botNamed({ study }: Subject, name: string): Bot {
  return (Object.hasOwn(study.bots, name) && study.bots[name]) || at(Object.values(study.bots), 0);
}

export function tableBots(subject: Subject): TableBots {
  const kinds = botNames(subject);
  return {
    kinds,
    best: at(kinds, 0),
    *decide(kind, state, seat, chance) {
      yield;
      return botNamed(subject, kind)(state, seat, chance);
    },
    reason: (state, seat, action) => subject.study.reason?.(state, seat, action),
  };
}
