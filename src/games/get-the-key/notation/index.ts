import { type Choice, listedActions } from '../../../core/choices.js';
import { at, groupedBy } from '../../../core/lists.js';
import { map } from '../../../core/result.js';
import { capitalised, counted, listed } from '../../../core/words/phrases.js';
import type { CommandHelp, Notation, Recommendation } from '../../../referee/notation.js';
import { nameOf } from '../../../referee/seating.js';
import type { Action } from '../actions.js';
import { cardType, cardValue, deckCards, distinctCards } from '../cards.js';
import { freeStarts } from '../choices.js';
import { DICE_IN_ROLL, resolveRoll } from '../dice.js';
import { asksOf, refereedEffects } from '../effects/carry-out.js';
import { describeHouseRule } from '../effects/sentences.js';
import type { GetTheKey } from '../game.js';
import { awaitedSeats } from '../play/cards.js';
import { orderGroup } from '../play/setup.js';
import { cardCost, recommendsCorners } from '../rules/rulebook.js';
import { dueSeat, mayDiscard, playerAt, type State } from '../state.js';
import { differences } from './differences.js';
import { board, scores, status } from './display.js';
import { due, possibleShielders, prompt } from './due.js';
import { explain, hint } from './explain.js';
import { format } from './format.js';
import { narrate } from './narrate.js';
import { parse } from './parse.js';
import { parseSeenRoll } from './values.js';
import { vocabulary } from './vocabulary.js';
import { cardLabel, describeRoll, specialText } from './wording.js';

const CORNER_STARTS: Recommendation = {
  name: 'start',
  value: 'corners',
  question: 'As written, a start near the key column wins within a few turns. Use the corner starts (recommended)?',
};

function commands(state: State): (CommandHelp & { possible: boolean })[] {
  const { phase } = state;
  const live = phase !== 'over';
  const { name } = playerAt(state, possibleShielders(state)[0] ?? (state.mover + 1) % state.players.length);
  const key = `${state.rules.keyColumn},${state.rules.keyRows[0]}`;
  const asked = distinctCards(deckCards(state.rules.deck)).map((card) => asksOf(refereedEffects(state, card)));
  const rows: readonly (readonly [string, string, boolean])[] = [
    ['place 5,1', 'take a start cell', phase === 'place'],
    ['draw A7 P3', 'the cards drawn, with open hands', phase === 'draw'],
    ['roll 4 4 2 2 3', "the movement die last; x matches nothing; roll alone is the referee's", phase === 'roll'],
    ['order 17 21 9', 'five-dice totals for turn order', orderGroup(state) !== undefined],
    [`shield ${name} S3`, 'answer the latest push', state.push !== null],
    ['pass', "decline to shield against a bot's push", awaitedSeats(state).length > 0],
    ['play A7', 'pay for a card and play it', phase === 'act'],
    [`play X4 ${name}`, 'a card with a chosen rival', phase === 'act' && asked.some(({ rival }) => rival)],
    [
      `play X3 ${key} 13,5`,
      "a card that moves a key: the key's old and new cells",
      phase === 'act' && asked.some(({ reach }) => reach),
    ],
    ['discard S9', 'be rid of a card for nothing, under discard=one', mayDiscard(state)],
    [`move ${key}`, 'spend steps; also move key, move home', phase === 'act' && state.board],
    ['end', 'end the turn; also e, done, next', phase === 'act'],
    [`win ${name}`, 'end the game, naming one or more winners', live],
    [`set ${name} energy 5`, "a player's energy", live],
    [`set ${name} cell 4,3`, 'where a pawn stands', live],
    [`set ${name} key ${key}`, 'the key a player carries, or none', live],
    [`set key ${key} 13,5`, 'move a key that lies on the map', live],
    [`set ${name} start 3,1`, "a player's start cell", live],
    [`set ${name} hand A7 P3`, "a player's cards, or with hidden hands how many", live],
    ['set discard A1 S2', 'the discard pile', live],
    ['set steps 3', 'the steps left in this turn', live],
    [`set turn ${name}`, 'who rolls next', live],
    ['reshuffle', 'the discards went into the draw pile', live],
  ];
  return rows.map(([usage, meaning, possible]) => ({
    usage,
    meaning,
    possible,
    corrects: /^(set|reshuffle)/.test(usage) || (state.board && usage.startsWith('win')),
  }));
}

/** Each card once, with one example of what it asks for. */
function summarisePlays(actions: readonly Action[], state: State): string {
  const plays = actions.filter((action) => action.type === 'play');
  const cards = groupedBy(plays, ({ card }) => card).map((ways) => {
    const first = at(ways, 0);
    const rivals = [...new Set(ways.flatMap(({ rival }) => (rival === undefined ? [] : nameOf(state.players, rival))))];
    const example = first.from ? `, as in ${format(first, state)}` : '';
    const asked = [rivals.length > 0 && `on ${listed(rivals, 'or')}`, first.from && "with a key's old and new cells"];
    return asked.some(Boolean) ? `${first.card} (${asked.filter(Boolean).join(', ')}${example})` : first.card;
  });
  return `play ${listed(cards, 'or')}`;
}

function summarise(choice: Choice<Action>, state: State): string | undefined {
  const { type } = choice;
  if (type === 'play') return summarisePlays(listedActions([choice]), state);
  if (type === 'place')
    return `place on any free cell of row 1 or row ${state.rules.rows}, as in place ${freeStarts(state, dueSeat(state) ?? 0)[0]}`;
  if (type !== 'move') return undefined;
  const { cell, key } = playerAt(state, state.mover);
  if (state.steps === 0) return `move ${cell} (staying put, with no steps left)`;
  return `move to any cell within ${counted(state.steps, 'step')} of ${cell}, or move ${key ? 'home' : 'key'}`;
}

export const notation: Notation<GetTheKey> = {
  parse,
  format,
  throws: ['roll', 'order', 'draw'],
  describeCard(rules, id) {
    const card = deckCards(rules.deck).find((one) => one === id);
    if (card === undefined) return id;
    const [cost, label] = [cardCost(rules, card), cardLabel(rules, card)];
    const price = cost === cardValue(card) ? '' : ` for ${cost} energy`;
    return `${label}${price}${cardType(card) === 'special' ? `: ${specialText(rules, card)}` : ''}`;
  },
  isCorrection: ({ type }) => type.startsWith('set-') || type === 'reshuffle',
  narrate,
  explain,
  hint,
  differences,
  summarise,
  lateness: ({ why }) => (why === 'no-push' ? { wasDue: (earlier) => earlier.push !== null } : undefined),
  due,
  prompt,
  scores,
  status,
  board,
  commands,
  vocabulary,
  shortForms: ['Short forms: 44223 rolls, a7 plays, 11,6 moves and e ends. They fit on one line.'],
  describeHouseRule,
  recommend: (rules) => (recommendsCorners(rules) ? CORNER_STARTS : undefined),
  rolls: [
    { name: 'A roll', throws: [{ label: 'Five dice, the movement die last', count: DICE_IN_ROLL, apart: 'Move' }] },
  ],
  settleRoll: (rules, typed) =>
    map(parseSeenRoll(typed), (dice) => {
      const outcome = resolveRoll(rules, dice);
      const { energy, steps, matches } = outcome;
      const due = (rules.houseRules ?? []).filter(
        ({ when }) => when === 'roll' || (when === 'no-match' && matches.length === 0),
      );
      const say = [
        capitalised(describeRoll(rules, dice, outcome)),
        ...due.map((rule) => `${rule.name}: ${describeHouseRule(rules, rule)}`),
      ];
      return {
        energy,
        steps,
        dice,
        matches,
        ...(due.length > 0 && { houseRules: due.map(({ name }) => name) }),
        say: say.join(' '),
      };
    }),
};
