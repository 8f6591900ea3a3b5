// A card with what it asks for: `X4 Ben`, `X3 11,6 13,5`.
import { err, map, ok } from '../../../core/result.js';
import { fold } from '../../../core/words/text.js';
import { type Parsed, parsePlayer } from '../../../referee/grammar.js';
import type { Play } from '../actions.js';
import type { Card } from '../cards.js';
import { asksOf, refereedEffects } from '../effects/carry-out.js';
import type { Cell } from '../map/grid.js';
import type { State } from '../state.js';

const CELL = '\\(?(\\d{1,6}) ?, ?(\\d{1,6})\\)?';
const TWO_CELLS = new RegExp(`^(?:from )?${CELL}(?: to | |/| ?-?> ?)${CELL}(?: |$)`);
/** The longest name has as many words as this. */
const MOST_WORDS = 21;

/** A key's old and new cells, if the text starts with them. */
export function leadingCells(text: string): { from: Cell; to: Cell; rest: string } | undefined {
  const found = TWO_CELLS.exec(text);
  if (found === null) return undefined;
  const [a = 0, b = 0, c = 0, d = 0] = found.slice(1).map(Number);
  return { from: [a, b], to: [c, d], rest: text.slice(found[0].length) };
}

/** The player whom the text starts with, longest name first. A last `e` ends the turn, unless it is somebody's whole name. */
function leadingRival(text: string, { players }: State): { rival: number; rest: string } | undefined {
  for (const typed of [text, text.replace(/^(on|with|from) /, '')]) {
    const words = typed.split(' ');
    for (let count = Math.min(words.length, MOST_WORDS); count > 0; count--) {
      const name = words.slice(0, count).join(' ');
      const isEnd = /(^| )(e|end|done|next)$/.test(name) && players.every((player) => fold(player.name) !== name);
      const player = isEnd ? undefined : parsePlayer(name, players);
      if (player?.ok) return { rival: player.value, rest: words.slice(count).join(' ') };
    }
  }
  return undefined;
}

/** In a run of short forms: takes from the text after a card only what that card asks for. */
export function leadingPlay(card: Card, after: string, state: State): { action: Play; rest: string } {
  const asks = asksOf(refereedEffects(state, card));
  const early = asks.reach ? leadingCells(after) : undefined;
  const named = asks.rival ? leadingRival(early?.rest ?? after, state) : undefined;
  const late = asks.reach && named && !early ? leadingCells(named.rest) : undefined;
  const cells = early ?? late;
  return {
    action: {
      type: 'play',
      card,
      ...(named && { rival: named.rival }),
      ...(cells && { from: cells.from, to: cells.to }),
    },
    rest: (late ?? named ?? early)?.rest ?? after,
  };
}

/** After `play`: all that follows the card is for it, so that the engine can say what is needless. */
export function wholePlay(card: Card, after: string, state: State): Parsed<Play> {
  const split = after.search(/(^| )(from )?\(?\d+ ?, ?\d/);
  const cells = split < 0 ? undefined : leadingCells(after.slice(split).trim());
  const name = (cells ? `${after.slice(0, split)} ${cells.rest}` : after).trim();
  const action: Play = { type: 'play', card, ...(cells && { from: cells.from, to: cells.to }) };
  if (name === '') return ok(action);
  const whole = parsePlayer(name, state.players);
  if (split >= 0 && !cells && !whole.ok) {
    const movesKey = asksOf(refereedEffects(state, card)).reach !== undefined;
    return err(
      movesKey ? `Give the key's cell and then its new one, as in play ${card} 11,6 13,5.` : `${card} takes no cells.`,
    );
  }
  return map(whole.ok ? whole : parsePlayer(name.replace(/^(on|with|from) /, ''), state.players), (rival) => ({
    ...action,
    rival,
  }));
}
