import { err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, quoted } from '../words/text.js';

/** Each edition that a game may have, with its meaning. */
export const EDITIONS = {
  original: 'the game as its author wrote it',
  balanced: 'the one that we recommend, with changes that were tried by bots and not by people',
  tuned: 'an earlier one of ours, which saved designs and printed codes may name',
} as const;

export type Edition = keyof typeof EDITIONS;

/** Those to choose from: the author's game, the one that we recommend, and any other that is in use. */
export function offeredEditions(editions: readonly Edition[], ...inUse: readonly (Edition | undefined)[]): Edition[] {
  return editions.filter((name) => name !== 'tuned' || inUse.includes(name));
}

export const EDITION_NAMES = Object.keys(EDITIONS) as readonly Edition[];

/**
 * Which design some rules are, and how its text is written. No field changes how a game is played.
 * An interface would stop a game's `Rules` from passing as a template's facts.
 */
export type DesignVersion = {
  /** The edition that the design starts from. In `Rules` it is left out for the original. */
  readonly edition?: Edition;
  /** The designer's own name for this draft. */
  readonly version?: string;
  /** Whether card text takes `**bold**`, `*italic*` and `:NAME:` icons. In `Rules` it is left out unless true. */
  readonly markup?: boolean;
};

export function parseEdition(typed: string): Result<Edition, string> {
  const edition = EDITION_NAMES.find((name) => name === fold(typed));
  if (edition) return ok(edition);
  return err(
    `The edition must be ${listed(EDITION_NAMES, 'or')}, not ${quoted(typed)}.${didYouMean(typed, EDITION_NAMES)}`,
  );
}

/** These fields alone, with no field that says nothing. */
export function versionOf({ edition = 'original', version, markup }: DesignVersion): DesignVersion {
  return {
    ...(edition !== 'original' && { edition }),
    ...(version !== undefined && { version }),
    ...(markup && { markup }),
  };
}

/** What tells one kit from another: its version, or failing that its edition. The author's game has none. */
export function stampOf(design: DesignVersion): string | undefined {
  const { version, edition } = versionOf(design);
  return version ?? edition;
}

/** `tuned edition, version 0.3`, or as much of that as there is. */
export function describeVersion(design: DesignVersion): string {
  const { version, edition } = versionOf(design);
  return [edition && `${edition} edition`, version !== undefined && `version ${version}`].filter(Boolean).join(', ');
}

/** A title with what tells this design from others of that name. */
export function fullTitle(rules: DesignVersion & { readonly title: string }): string {
  return [rules.title, describeVersion(rules)].filter(Boolean).join(', ');
}

/** `GAME` or `GAME-STAMP`, with nothing that Windows forbids in a name or that could lead out of a folder. */
export function kitName(game: string, design: DesignVersion): string {
  const stamp = stampOf(design);
  return stamp === undefined ? game : `${game}-${stamp.replace(/[<>:"/\\|?*]|\.$/g, '_')}`;
}
