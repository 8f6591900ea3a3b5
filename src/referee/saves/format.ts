import * as v from 'valibot';
import type { DeckFormat } from '../../core/design/deck.js';
import { deckSize } from '../../core/design/deck.js';
import { EDITION_NAMES, versionOf } from '../../core/design/editions.js';
import { completeDesign } from '../../core/design/from-rules.js';
import { type Design, resolveRules } from '../../core/design/rules.js';
import { OPEN_NAMES, SCALE_NAMES, TOP_MARK } from '../../core/feedback.js';
import type { Game, Setup } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { checkPlayers } from '../../core/players/names.js';
import { botSchema, type Seated, seatToPlayer } from '../../core/players/seating.js';
import { err, ok, type Result } from '../../core/result.js';
import { wholeSchema } from '../../core/schemas.js';
import { settingsOf } from '../../core/table-options.js';
import type { Row } from '../history/rows.js';

/** Raise this only with a migration from every earlier version, and a fixture for each. */
const FORMAT_VERSION = 3;

export type FindGame = (name: string) => Result<Game, string>;

/** A save's first row: enough to start the game again with no other file and no default. */
export function formatHeader(game: Game, setup: Setup, now: Date): object {
  const { rules, players, bots, seed, revision = game.revision } = setup;
  return {
    formatVersion: FORMAT_VERSION,
    rulesRevision: revision,
    game: game.id,
    time: now.toISOString(),
    players,
    ...(bots?.some(Boolean) && { bots }),
    ...(seed !== undefined && { seed }),
    ...settingsOf(game, setup),
    ...completeDesign(game, rules),
  };
}

export interface Header {
  readonly game: Game;
  readonly setup: Setup;
  readonly time: string;
}

function timeSchema(): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  );
}

function seedSchema(): v.GenericSchema<number | undefined> {
  return v.optional(wholeSchema(0, Number.MAX_SAFE_INTEGER));
}

function deckSchema(format: DeckFormat | undefined): v.GenericSchema<unknown, Design['deck']> {
  if (format === undefined) return v.optional(v.never());
  const row = v.object({
    type: v.picklist(Object.keys(format.types)),
    value: wholeSchema(1, format.highestValue),
    count: wholeSchema(1, LIMITS.cards),
    title: v.optional(v.string()),
    text: v.optional(v.string()),
    does: v.optional(v.string()),
    flavour: v.optional(v.string()),
    cost: v.optional(wholeSchema(0, format.highestValue)),
  });
  return v.pipe(
    v.array(row),
    v.check((deck) => deckSize(deck) <= LIMITS.cards),
  );
}

/** Checks a save's first row. The failure completes a sentence that starts with the file's name. */
export function parseHeader(value: unknown, findGame: FindGame): Result<Header, string> {
  const damaged = (why: string): Result<never, string> => err(`is damaged in row 1: ${why}`);
  const version = v.safeParse(v.looseObject({ formatVersion: v.number() }), value);
  if (!version.success) {
    const hasField = typeof value === 'object' && value !== null && 'formatVersion' in value;
    return hasField
      ? damaged('the field formatVersion must be a number.')
      : err('is not a printplay save, or its row 1 is damaged.');
  }
  if (version.output.formatVersion > FORMAT_VERSION) {
    return err(
      `has the newer save format version ${version.output.formatVersion}, and this printplay reads up to ${FORMAT_VERSION}. Upgrade printplay to open it.`,
    );
  }
  const header = v.safeParse(
    v.object({
      rulesRevision: wholeSchema(1, Number.MAX_SAFE_INTEGER),
      game: v.string(),
      time: timeSchema(),
      players: v.array(v.string()),
      bots: v.optional(v.array(v.nullable(botSchema()))),
      seed: seedSchema(),
      title: v.string(),
      version: v.optional(v.string()),
      markup: v.optional(v.boolean()),
      edition: v.optional(v.picklist(EDITION_NAMES)),
      rules: v.record(v.string(), v.unknown()),
      houseRules: v.optional(v.array(v.unknown())),
      deck: v.optional(v.unknown()),
    }),
    value,
  );
  if (!header.success) return damaged(`the field ${v.getDotPath(header.issues[0])} is missing or wrong.`);
  const { rulesRevision, time, players, bots, seed, title, rules: values } = header.output;
  const found = findGame(header.output.game);
  if (!found.ok) return err(`is of a game that this printplay lacks. ${found.error}`);
  const game = found.value;
  if (rulesRevision > game.revision) {
    return err(
      `has the newer rules revision ${rulesRevision}, and this printplay knows up to ${game.revision}. Upgrade printplay to open it.`,
    );
  }
  const unset = game.table.find(
    ({ name, values }) => !v.is(v.object({ [name]: v.union(values.map((one) => v.literal(one))) }), value),
  );
  if (unset) return damaged(`the field ${unset.name} is missing or wrong.`);
  const deck = v.safeParse(deckSchema(game.rulebook.deck), header.output.deck);
  if (!deck.success) return damaged('the deck is missing or wrong.');
  const rules = resolveRules(game, { title, rules: values, houseRules: header.output.houseRules, deck: deck.output });
  if (!rules.ok) return damaged(rules.error.message);
  const seated = checkPlayers(players, game);
  if (!seated.ok) return damaged(seated.error);
  // The edition is only a name here: what it holds today has no say in a game that began earlier.
  const setup = {
    rules: { ...rules.value, ...versionOf(header.output) },
    players,
    ...(bots && { bots }),
    ...(seed !== undefined && { seed }),
    revision: rulesRevision,
    ...settingsOf(game, version.output),
  };
  return ok({ game, time, setup });
}

/** A save's first row in the latest format, or undefined if it is in that already. */
export function upgradeHeader(value: unknown): object | undefined {
  const isOld = v.is(v.looseObject({ formatVersion: v.pipe(v.number(), v.ltValue(FORMAT_VERSION)) }), value);
  return isOld ? { ...value, formatVersion: FORMAT_VERSION } : undefined;
}

/**
 * A later row in the latest format, given the seating just before it. Format 1 named a player by their seat, and such
 * rows also stand under headers of format 2.
 */
export function upgradeRow(value: unknown, seating: () => readonly Seated[]): unknown {
  const actions = typeof value === 'object' && value !== null && 'actions' in value ? value.actions : undefined;
  if (!Array.isArray(actions) || actions.every((action) => action?.seat === undefined)) return value;
  return { ...Object(value), actions: actions.map((action) => seatToPlayer(action, seating())) };
}

export function rowSchema(game: Game): v.GenericSchema<unknown, Row> {
  const stamp = { time: timeSchema(), id: v.optional(v.string()), seed: seedSchema() };
  const line = { line: v.string(), actions: v.array(game.actionSchema()) };
  const count = wholeSchema(1, Number.MAX_SAFE_INTEGER);
  const replacement = { number: count, ...line };
  const answers = v.object({
    ...v.entriesFromList(SCALE_NAMES, v.optional(wholeSchema(1, TOP_MARK))),
    ...v.entriesFromList(OPEN_NAMES, v.optional(v.string())),
  });
  return v.variant('type', [
    v.object({
      ...stamp,
      type: v.literal('line'),
      ...line,
      by: v.optional(v.picklist(['referee', 'bot'])),
      follows: v.optional(v.literal(true)),
    }),
    v.object({ ...stamp, type: v.literal('fix'), ...replacement, later: v.optional(v.array(v.object(replacement))) }),
    v.object({ ...stamp, type: v.picklist(['undo', 'redo']), count: v.optional(count) }),
    v.object({ ...stamp, type: v.literal('note'), text: v.string() }),
    v.object({ ...stamp, type: v.literal('feedback'), answers }),
  ]);
}
