import { looksLikeDice, parseDice } from '../../../core/dice.js';
import { err, map, ok } from '../../../core/result.js';
import { quoted } from '../../../core/words/text.js';
import type { Action } from '../actions.js';
import { type Card, cardType } from '../cards.js';
import { DICE_IN_ROLL } from '../dice.js';
import { refereedEffects } from '../effects/carry-out.js';
import { awaitedSeats } from '../play/cards.js';
import { playerAt, type State } from '../state.js';
import { leadingCard } from './card-names.js';
import { leadingPlay } from './plays.js';
import { type Actions, CELL, parseCell, parseOrder, parseRollAction, ROLL_NEEDS, someCards } from './values.js';

const END = /^(e|end|done|next)$/;
/** Dice with an `x` among them, run together or each apart. A special card, such as `x4`, is too short to be them. */
const SEEN_DICE = /^(?=.*x)(?!x\d\d?$)([\dx]{3,}|[\dx]([ ,+/-]+[\dx]){2,})$/;

/** Whether another player could still answer a push, once the line so far is played. */
function shieldsOpen(state: State, earlier: readonly Action[]): boolean {
  const last = earlier.at(-1);
  if (last === undefined) return state.push !== null;
  return last.type === 'play' && refereedEffects(state, last.card).some(({ type }) => type === 'push');
}

function unclearShield(state: State, card: Card): string {
  const mover = playerAt(state, state.mover);
  const other = state.players.find((player) => player !== mover && !player.away)?.name;
  return `Whose ${card} is unclear while the push can still be answered. Type "shield ${other} ${card}" for a pushed player, or "play ${card}" for ${mover.name}'s own.`;
}

/** Short forms in a row, up to a whole turn: `44223 a7 11,6 e`. */
function parseRun(line: string, state: State): Actions | undefined {
  const actions: Action[] = [];
  for (let text = line.replace(/((?:^| )\d{1,3}) ?, ?(?=\d)/g, '$1,'); text !== ''; ) {
    const word = text.split(' ', 1)[0] ?? '';
    const isEnd = END.test(word);
    const isRoll = actions.length === 0 && (/^\d{3,}$/.test(word) || SEEN_DICE.test(word));
    // A card titled Next or Done needs `play`.
    const card = (isEnd && text === word) || SEEN_DICE.test(word) ? undefined : leadingCard(text, state.rules.deck);
    let next: Actions;
    let rest = text.slice(word.length + 1);
    if (card) {
      if (!card.ok) return card;
      if (cardType(card.value.card) === 'shield' && shieldsOpen(state, actions))
        return err(unclearShield(state, card.value.card));
      const played = leadingPlay(card.value.card, card.value.rest, state);
      [next, rest] = [ok([played.action]), played.rest];
    } else if (isEnd) next = ok([{ type: 'end' }]);
    else if (/^\d+,\d+$/.test(word)) next = map(parseCell(word), (cell) => [{ type: 'move', cell }]);
    else if (isRoll) next = parseRollAction(word);
    else return actions.length === 0 ? undefined : err(`${quoted(word)} is not a card, a cell or e for end.`);
    if (!next.ok) return next;
    actions.push(...next.value);
    text = rest;
  }
  return actions.length > 0 ? ok(actions) : undefined;
}

/** Bare dice, cards and cells mean whatever is due. */
export function parseBare(line: string, state: State): Actions | undefined {
  const { phase } = state;
  if (phase === 'order' && looksLikeDice(line)) return parseOrder(line);
  // While a bot waits for one person alone, a bare shield can only be theirs.
  const [awaited, another] = awaitedSeats(state);
  const cards = awaited !== undefined && another === undefined ? someCards(line, state) : undefined;
  if (cards?.ok && awaited !== undefined)
    return ok(cards.value.map((card) => ({ type: 'shield', player: playerAt(state, awaited).id, card })));
  if (SEEN_DICE.test(line)) return parseRollAction(line);
  const dice = parseDice(line);
  const isCell = CELL.test(line) && (line.includes(',') || phase !== 'roll');
  const isRoll = dice.ok && dice.value.length === DICE_IN_ROLL;
  if (isCell && !(isRoll && (phase === 'roll' || !line.includes(',')))) {
    return map(parseCell(line), (cell) => [{ type: phase === 'place' ? 'place' : 'move', cell }]);
  }
  if (!isRoll && state.untouched && /\d\d \d/.test(line) && parseOrder(line).ok) {
    return err(`${ROLL_NEEDS}. If those are the totals for turn order, type: order ${line}`);
  }
  if (isRoll || (looksLikeDice(line) && !/^\d{5} \d+,\d+/.test(line))) return parseRollAction(line);
  if (phase === 'draw' && leadingCard(line, state.rules.deck))
    return map(someCards(line, state), (cards) => [{ type: 'draw', cards }]);
  return parseRun(line, state);
}
