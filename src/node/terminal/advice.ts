// The command that tries a piece of advice.
import { formatValue, type RuleValue } from '../../core/design/declarations.js';
import { ruleName } from '../../core/design/rules.js';
import type { Advice } from '../../lab/findings/advice.js';
import type { Settings } from '../../lab/simulation/experiment.js';
import type { ChosenArm } from '../flags/arms.js';
import type { RuleFlags } from '../flags/rules.js';
import { shellPath } from './shell.js';

/** The flags of a run that its next run should keep. */
export type KeptFlags = Pick<RuleFlags, 'edition' | 'rule'> & Settings;

/** Only a house rule's name, or spaces that the user typed, need quotes. */
function assignment(text: string): string {
  return /^[\w.=,/-]+$/.test(text) ? text : shellPath(text);
}

/** In `--compare`, commas part the values. */
function listItem(value: RuleValue): string {
  return formatValue(value).replaceAll(',', '/');
}

/** One change is set beside the rules as they are. Several are tried together, since `--compare` would try every mix of them. */
function changeFlags({ rules, now }: Advice): string[] {
  const changes = Object.entries(rules);
  return changes.map(([name, value]) =>
    changes.length === 1
      ? `--compare ${assignment(`${name}=${listItem(now[name] ?? '')},${listItem(value)}`)}`
      : `--rule ${assignment(`${name}=${formatValue(value)}`)}`,
  );
}

/** What follows `printplay`, to run the advice's trial again with its change. */
export function argumentsToTry(game: string, advice: Advice, { source, setup }: ChosenArm, flags: KeptFlags): string {
  const { design, edition = flags.edition, values } = source;
  const given = new Map([
    ...(flags.rule ?? []).map((typed) => [ruleName(typed.split('=')[0] ?? ''), typed] as const),
    ...Object.entries(values).map(([name, value]) => [name, `${name}=${formatValue(value)}`] as const),
  ]);
  const { games, seed, maxRounds, bots, pace } = flags;
  const settings = { games, seed, 'max-rounds': maxRounds, bots: bots?.join(), pace };
  const words = [
    'simulate',
    design === undefined ? game : `--design ${shellPath(design)}`,
    edition && `--edition ${edition}`,
    ...[...given].map(([name, typed]) => !(name in advice.rules) && `--rule ${assignment(typed)}`),
    ...changeFlags(advice),
    (setup.players.length !== 4 || bots) && `--players ${setup.players.length}`,
    ...Object.entries(settings).map(([name, value]) => value !== undefined && `--${name} ${value}`),
    flags.ladder && '--ladder',
  ];
  return words.filter(Boolean).join(' ');
}
