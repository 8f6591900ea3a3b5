import * as v from 'valibot';
import type { DeckFormat } from '../core/deck.js';
import { deckSize } from '../core/deck.js';
import { type Game, HANDS, type Setup } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { checkPlayers } from '../core/players.js';
import { err, ok, type Result } from '../core/result.js';
import { completeDesign, type Design, resolveRules } from '../core/rules.js';
import { wholeSchema } from '../core/schemas.js';
import type { Row } from './history.js';

/** Raise this only with a migration from every earlier version, and a fixture for each. */
export const FORMAT_VERSION = 1;

export type FindGame = (name: string) => Result<Game, string>;

/** A save's first row: enough to start the game again with no other file and no default. */
export function formatHeader(game: Game, { rules, players, hands = 'hidden', board = true }: Setup, now: Date): object {
  return {
    formatVersion: FORMAT_VERSION,
    rulesRevision: game.revision,
    game: game.id,
    time: now.toISOString(),
    players,
    hands,
    board,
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

function deckSchema(format: DeckFormat | undefined): v.GenericSchema<unknown, Design['deck']> {
  if (format === undefined) return v.optional(v.never());
  const row = v.object({
    type: v.picklist(Object.keys(format.types)),
    value: wholeSchema(1, format.highestValue),
    count: wholeSchema(1, LIMITS.cards),
    title: v.optional(v.string()),
    text: v.optional(v.string()),
  });
  return v.pipe(
    v.array(row),
    v.check((deck) => deckSize(deck) <= LIMITS.cards),
  );
}

/** Checks a save's first row. The failure completes a sentence that starts with the file's name. */
export function parseHeader(value: unknown, findGame: FindGame): Result<Header, string> {
  const version = v.safeParse(v.object({ formatVersion: v.number() }), value);
  if (!version.success) return err('is not a printplay save, or its row 1 is damaged.');
  if (version.output.formatVersion > FORMAT_VERSION) {
    return err(
      `has the newer save format version ${version.output.formatVersion}, and this printplay reads up to ${FORMAT_VERSION}. Upgrade printplay to open it.`,
    );
  }
  const damaged = (why: string): Result<never, string> => err(`is damaged in row 1: ${why}`);
  const header = v.safeParse(
    v.object({
      rulesRevision: v.number(),
      game: v.string(),
      time: timeSchema(),
      players: v.array(v.string()),
      hands: v.picklist(HANDS),
      board: v.boolean(),
      title: v.string(),
      rules: v.record(v.string(), v.unknown()),
      deck: v.optional(v.unknown()),
    }),
    value,
  );
  if (!header.success) return damaged(`the field ${v.getDotPath(header.issues[0])} is missing or wrong.`);
  const { rulesRevision, time, players, hands, board, title, rules: values } = header.output;
  const found = findGame(header.output.game);
  if (!found.ok) return err(`is of a game that this printplay lacks. ${found.error}`);
  const game = found.value;
  if (rulesRevision > game.revision) {
    return err(
      `has the newer rules revision ${rulesRevision}, and this printplay knows up to ${game.revision}. Upgrade printplay to open it.`,
    );
  }
  const deck = v.safeParse(deckSchema(game.rulebook.deck), header.output.deck);
  if (!deck.success) return damaged('the deck is missing or wrong.');
  const rules = resolveRules(game, { title, rules: values, deck: deck.output });
  if (!rules.ok) return damaged(rules.error.message);
  const seated = checkPlayers(players, game);
  return seated.ok ? ok({ game, time, setup: { rules: rules.value, players, hands, board } }) : damaged(seated.error);
}

export function rowSchema(game: Game, seats: number): v.GenericSchema<unknown, Row> {
  const stamp = { time: timeSchema(), id: v.optional(v.string()) };
  return v.variant('type', [
    v.object({ ...stamp, type: v.literal('line'), line: v.string(), actions: v.array(game.actionSchema(seats)) }),
    v.object({ ...stamp, type: v.picklist(['undo', 'redo']) }),
    v.object({ ...stamp, type: v.literal('note'), text: v.string() }),
  ]);
}
